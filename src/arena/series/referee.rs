//! One match between two speakers of the protocol. The referee keeps the secrets and applies the rules.

use crate::arena::protocol::{Dialect, Refusal};
use crate::matches::{Match, Recorded, Status};
use crate::rules::battleship::{Battleship, Cell, Cells, Fleet, Move, Report, Ship};
use crate::rules::rpsls::{Gesture, Rpsls};
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::x99::X99;
use crate::rules::{Game, Illegal, Seat, Step, Turn};

/// The referee's half of a game's dialect.
pub(super) trait Refereed: Dialect + Recorded {
    fn question(&self) -> &'static str {
        "move"
    }

    /// The answer is in lower case.
    fn hear(&self, answer: &str) -> Result<Self::Move, Refusal>;

    /// What follows `saw` for a seat, if it is told of the step that `mover` has just played.
    fn tell(&self, step: &Step<Self::Move>, _mover: Seat, seat: Seat) -> Option<String> {
        Some(match step {
            Step::One(chosen) => Self::say(chosen),
            Step::Both(moves) => [seat, seat.other()].map(|seat| Self::say(&moves[seat.index()])).join(" "),
        })
    }
}

impl Refereed for Rpsls {
    fn hear(&self, answer: &str) -> Result<Gesture, Refusal> {
        Ok(Gesture::from_name(answer).ok_or(Illegal::GestureNotInPlay)?)
    }
}

impl Refereed for X99 {
    fn hear(&self, answer: &str) -> Result<Self::Move, Refusal> {
        Ok(answer.parse()?)
    }
}

impl Refereed for TicTacToe {
    fn hear(&self, answer: &str) -> Result<Self::Move, Refusal> {
        Ok(answer.parse()?)
    }
}

impl Refereed for Battleship {
    fn question(&self) -> &'static str {
        if self.turn() == Turn::Both { "fleet" } else { "move" }
    }

    fn hear(&self, answer: &str) -> Result<Move, Refusal> {
        if self.turn() != Turn::Both {
            return Ok(Move::Fire(answer.parse()?));
        }
        let ships = answer.split_whitespace().map(read_span).collect::<Result<_, _>>()?;
        Ok(Move::Place(Fleet::new(self.options().variant, ships)?))
    }

    fn tell(&self, _: &Step<Move>, mover: Seat, seat: Seat) -> Option<String> {
        let (_, shot) = self.last_shot().filter(|_| seat == mover)?;
        Some(match shot.report {
            Report::Miss => format!("{} miss", shot.cell),
            Report::Hit => format!("{} hit", shot.cell),
            Report::Sunk(ship) => {
                ship.cells().iter().fold(format!("{} sunk", shot.cell), |told, cell| format!("{told} {cell}"))
            }
        })
    }
}

/// "A1-A4", or "J10".
fn read_span(span: &str) -> Result<Ship, Refusal> {
    let (first, last) = span.split_once('-').unwrap_or((span, span));
    let ends: Cells = [first.parse::<Cell>()?, last.parse()?].into_iter().collect();
    let ship = (1..=5).flat_map(Ship::placements).find(|ship| ship.cells().covers(ends));
    Ok(ship.ok_or(format!("{span} is not one to five cells in a line."))?)
}

/// Sends a line to a seat, and gives its answer or why there is none.
pub(super) type Ask<'a> = &'a mut dyn FnMut(Seat, &str) -> Result<String, String>;

/// Fails with the seat that forfeits, and the cause.
pub(super) fn play<G: Refereed>(played: &mut Match<G>, ask: Ask) -> Result<(), (Seat, String)> {
    let mut exchange = |seat: Seat, line: &str, take: &mut dyn FnMut(&str) -> Result<(), Refusal>| {
        let answer = ask(seat, line).map_err(|cause| (seat, format!("It was sent `{line}`. {cause}")))?;
        take(&answer.to_ascii_lowercase())
            .map_err(|cause| (seat, format!("It answered `{line}` with {answer:?}. {cause}")))
    };
    let mut expect_ok = |answer: &str| if answer == "ok" { Ok(()) } else { Err("The answer to that is `ok`.".into()) };
    Seat::BOTH.into_iter().try_for_each(|seat| exchange(seat, "new", &mut expect_ok))?;
    while played.status() == Status::Playing {
        let (game, mut moves) = (played.game(), Vec::new());
        let movers = if let Turn::Seat(seat) = game.turn() { vec![seat] } else { Seat::BOTH.into() };
        for seat in &movers {
            exchange(*seat, game.question(), &mut |answer| {
                let chosen = game.hear(answer)?;
                game.check(&chosen)?;
                moves.push(chosen);
                Ok(())
            })?;
        }
        let step = <[_; 2]>::try_from(moves).map_or_else(|mut one: Vec<_>| Step::One(one.remove(0)), Step::Both);
        played.play(step.clone()).map_err(|cause| (movers[0], cause.to_string()))?;
        for seat in Seat::BOTH {
            if let Some(seen) = played.game().tell(&step, movers[0], seat) {
                exchange(seat, &format!("saw {seen}"), &mut expect_ok)?;
            }
        }
    }
    Ok(())
}
