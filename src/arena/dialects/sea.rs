//! Battleship and Salvo. A bot is told only of its own shots.

use crate::arena::protocol::{Dialect, Refusal};
use crate::games::battleship::{self, Battleship, Cell, Cells, Fleet, Report, Ship, Shot, Variant, Waters};
use crate::games::salvo::{self, Salvo, VOLLEY};
use crate::games::{AnyMove, AnyOptions};
use crate::rules::{Dice, Game, Seat, Secrets, Step, Turn};

impl Dialect for Battleship {
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions = AnyOptions::Battleship;
    const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::Battleship;

    /// Nobody shoots back here, so any fleet will do to mark the placing as done.
    fn opening(options: &battleship::Options) -> battleship::View {
        let fleet = Some(Fleet::random(options.variant, &mut Dice::new(0)));
        battleship::View { fleet, ..Self::new(options).view(Seat::One) }
    }

    fn is_over(view: &battleship::View) -> bool {
        is_used_up(&view.enemy)
    }

    fn say(chosen: &battleship::Move) -> String {
        match chosen {
            battleship::Move::Place(fleet) => fleet.to_string(),
            battleship::Move::Fire(cell) => cell.to_string(),
        }
    }

    fn question(&self) -> String {
        if self.turn() == Turn::Both { "fleet" } else { "move" }.to_owned()
    }

    fn hear(&self, answer: &str) -> Result<battleship::Move, Refusal> {
        Ok(match self.turn() {
            Turn::Both => battleship::Move::Place(read_fleet(self.options().variant, answer)?),
            _ => battleship::Move::Fire(answer.parse()?),
        })
    }

    fn tell(&self, _: &Step<battleship::Move>, seat: Seat) -> Vec<String> {
        let own = self.board(Secrets::Hidden).battle.last_shot().filter(|(shooter, _)| *shooter == seat);
        own.iter().map(|(_, shot)| say_shot(shot)).collect()
    }

    fn saw(view: &mut battleship::View, words: &[&str]) -> Result<(), Refusal> {
        Ok(view.enemy.record(read_shot(words)?)?)
    }

    fn noticed(view: &battleship::View) -> Vec<Vec<Ship>> {
        let mut sunk: Vec<_> = view.enemy.sunk().collect();
        sunk.sort_by_key(|ship| std::cmp::Reverse(ship.length()));
        if sunk.is_empty() { Vec::new() } else { vec![sunk] }
    }

    fn placing(options: &battleship::Options) -> Option<battleship::View> {
        Some(Self::new(options).view(Seat::One))
    }
}

impl Dialect for Salvo {
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions = AnyOptions::Salvo;
    const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::Salvo;

    fn opening(options: &salvo::Options) -> salvo::View {
        salvo::View { shots: Some(VOLLEY), ..Self::new(options).view(Seat::One) }
    }

    fn is_over(view: &salvo::View) -> bool {
        is_used_up(&view.enemy)
    }

    fn say(chosen: &salvo::Move) -> String {
        match chosen {
            salvo::Move::Place(fleet) => fleet.to_string(),
            salvo::Move::Fire(cells) => cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "),
        }
    }

    fn question(&self) -> String {
        match self.turn() {
            Turn::Seat(Seat::One) if self.view(Seat::One).enemy.shots().is_empty() => {
                format!("move {}", self.view(Seat::One).shots.unwrap_or(VOLLEY))
            }
            Turn::Seat(_) => "move".to_owned(),
            _ => "fleet".to_owned(),
        }
    }

    fn hear(&self, answer: &str) -> Result<salvo::Move, Refusal> {
        Ok(match self.turn() {
            Turn::Both => salvo::Move::Place(read_fleet(self.options().variant, answer)?),
            _ => salvo::Move::Fire(answer.split_whitespace().map(str::parse).collect::<Result<_, _>>()?),
        })
    }

    fn tell(&self, _: &Step<salvo::Move>, seat: Seat) -> Vec<String> {
        let board = self.board(Secrets::Hidden);
        let own = board.battle.volleys().last().filter(|(shooter, _)| *shooter == seat);
        own.iter().flat_map(|(_, shots)| *shots).map(say_shot).collect()
    }

    fn asked(view: &salvo::View, words: &[&str]) -> Result<salvo::View, Refusal> {
        let count = words.join(" ").parse().ok().filter(|count| (1..=VOLLEY).contains(count));
        let count: usize = count.ok_or("A volley is one to five shots, as in `move 3`.")?;
        Ok(salvo::View { shots: view.shots.min(Some(count)), ..view.clone() })
    }

    fn saw(view: &mut salvo::View, words: &[&str]) -> Result<(), Refusal> {
        view.enemy.record_in_volley(read_shot(words)?)?;
        view.shots = Some(VOLLEY.min(view.enemy.open().len()));
        Ok(())
    }

    fn placing(options: &salvo::Options) -> Option<salvo::View> {
        Some(Self::new(options).view(Seat::One))
    }
}

/// Reports that fit no fleet can use up the board with ships still afloat.
fn is_used_up(waters: &Waters) -> bool {
    waters.all_sunk() || waters.open().is_empty()
}

fn say_shot(Shot { cell, report }: &Shot) -> String {
    match report {
        Report::Miss => format!("{cell} miss"),
        Report::Hit => format!("{cell} hit"),
        Report::Sunk(ship) => ship.cells().iter().fold(format!("{cell} sunk"), |told, cell| format!("{told} {cell}")),
    }
}

fn read_shot(words: &[&str]) -> Result<Shot, Refusal> {
    let (cell, report) = match words {
        [cell, "miss"] => (cell, Report::Miss),
        [cell, "hit"] => (cell, Report::Hit),
        [cell, "sunk", wreck @ ..] => (cell, Report::Sunk(read_ship(wreck)?)),
        _ => return Err("Give a cell, then `miss`, `hit`, or `sunk` and the ship's cells.".into()),
    };
    Ok(Shot { cell: cell.parse()?, report })
}

fn read_ship(names: &[&str]) -> Result<Ship, Refusal> {
    let cells = names.iter().map(|name| name.parse::<Cell>()).collect::<Result<Cells, _>>()?;
    let ship = Ship::from_cells(cells).filter(|ship| ship.length() == names.len());
    Ok(ship.ok_or("A sunk ship is one to five cells in a line, each named once.")?)
}

fn read_fleet(variant: Variant, spans: &str) -> Result<Fleet, Refusal> {
    Ok(Fleet::new(variant, spans.split_whitespace().map(read_span).collect::<Result<_, _>>()?)?)
}

/// "A1-A4", or "J10".
fn read_span(span: &str) -> Result<Ship, Refusal> {
    let (first, last) = span.split_once('-').unwrap_or((span, span));
    let ends: Cells = [first.parse::<Cell>()?, last.parse()?].into_iter().collect();
    let ship = (1..=5).flat_map(Ship::placements).find(|ship| ship.cells().covers(ends));
    Ok(ship.ok_or(format!("{span} is not one to five cells in a line."))?)
}
