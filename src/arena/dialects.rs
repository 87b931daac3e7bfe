//! Each game's words in the protocol.

use super::protocol::{Dialect, Refusal};
use crate::games::battleship::{self, Battleship, Cell, Cells, Fleet, Move, Report, Ship, Shot};
use crate::games::rpsls::{self, Gesture, GestureNotInPlay, Rpsls};
use crate::games::tic_tac_toe::{self, TicTacToe};
use crate::games::x99::{Plan, X99};
use crate::rules::{Dice, Game, Seat, Turn};

impl Dialect for Rpsls {
    fn opening(options: &rpsls::Options) -> rpsls::View {
        Self::new(options).view(Seat::One)
    }

    fn is_over(_: &rpsls::View) -> bool {
        false
    }

    fn say(gesture: &Gesture) -> String {
        gesture.noun().to_lowercase()
    }

    fn saw(view: &mut rpsls::View, words: &[&str]) -> Result<(), Refusal> {
        let [own, theirs] = words else { return Err("Name two throws, as in `saw rock paper`.".into()) };
        let in_play = |gesture: &Gesture| Self::new(&view.options).check(gesture).is_ok();
        let read = |name| Gesture::from_name(name).filter(in_play).ok_or(GestureNotInPlay);
        let round = [read(own)?, read(theirs)?];
        view.rounds.push(round);
        Ok(())
    }

    fn noticed(view: &rpsls::View) -> Vec<[Gesture; 2]> {
        view.rounds.clone()
    }
}

impl Dialect for X99 {
    fn opening((): &()) -> Option<[Plan; 2]> {
        None
    }

    fn is_over(view: &Option<[Plan; 2]>) -> bool {
        view.is_some()
    }

    fn say(plan: &Plan) -> String {
        plan.to_string()
    }

    fn saw(view: &mut Option<[Plan; 2]>, words: &[&str]) -> Result<(), Refusal> {
        let [own, theirs] = words else { return Err("Give two plans, each like rock30,rock60,paper9.".into()) };
        *view = Some([own.parse()?, theirs.parse()?]);
        Ok(())
    }

    fn noticed(view: &Option<[Plan; 2]>) -> Vec<[Plan; 2]> {
        Vec::from_iter(*view)
    }
}

impl Dialect for TicTacToe {
    fn opening(options: &tic_tac_toe::Options) -> Self {
        Self::new(options)
    }

    fn is_over(board: &Self) -> bool {
        matches!(board.turn(), Turn::Over(_))
    }

    fn say(cell: &tic_tac_toe::Cell) -> String {
        cell.to_string()
    }

    fn saw(board: &mut Self, words: &[&str]) -> Result<(), Refusal> {
        let [cell] = words else { return Err("Name one cell, as in `saw B2`.".into()) };
        *board = board.after(cell.parse()?)?;
        Ok(())
    }
}

impl Dialect for Battleship {
    /// Nobody shoots back here, so any fleet will do to mark the placing as done.
    fn opening(options: &battleship::Options) -> battleship::View {
        let fleet = Some(Fleet::random(options.variant, &mut Dice::new(0)));
        battleship::View { fleet, ..Self::new(options).view(Seat::One) }
    }

    fn is_over(view: &battleship::View) -> bool {
        // Reports that fit no fleet can use up the board with ships still afloat.
        view.enemy.all_sunk() || view.enemy.open().is_empty()
    }

    fn say(chosen: &Move) -> String {
        match chosen {
            Move::Place(fleet) => fleet.to_string(),
            Move::Fire(cell) => cell.to_string(),
        }
    }

    fn saw(view: &mut battleship::View, words: &[&str]) -> Result<(), Refusal> {
        let (cell, report) = match words {
            [cell, "miss"] => (cell, Report::Miss),
            [cell, "hit"] => (cell, Report::Hit),
            [cell, "sunk", wreck @ ..] => (cell, Report::Sunk(read_ship(wreck)?)),
            _ => return Err("Give a cell, then `miss`, `hit`, or `sunk` and the ship's cells.".into()),
        };
        Ok(view.enemy.record(Shot { cell: cell.parse()?, report })?)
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

fn read_ship(names: &[&str]) -> Result<Ship, Refusal> {
    let cells = names.iter().map(|name| name.parse::<Cell>()).collect::<Result<Cells, _>>()?;
    let ship = Ship::from_cells(cells).filter(|ship| ship.length() == names.len());
    Ok(ship.ok_or("A sunk ship is one to five cells in a line, each named once.")?)
}
