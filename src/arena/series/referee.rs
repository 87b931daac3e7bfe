//! One match between two speakers of the protocol. The referee keeps the secrets and applies the rules.

use crate::arena::protocol::{Dialect, Refusal};
use crate::games::battleship::{Battleship, Cell, Cells, Fleet, Move, Report, Ship};
use crate::games::rpsls::{Gesture, GestureNotInPlay, Rpsls};
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::x99::X99;
use crate::games::{AnyMove, AnyOptions};
use crate::matches::{Match, Status};
use crate::rules::{Game, Seat, Secrets, Step, Turn};

/// The referee's half of a game's dialect.
pub(super) trait Refereed: Dialect {
    /// These wrap the game's own types for the match's record.
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions;
    const ANY_MOVE: fn(Self::Move) -> AnyMove;
    fn question(&self) -> &'static str {
        "move"
    }

    /// The answer is in lower case.
    fn hear(&self, answer: &str) -> Result<Self::Move, Refusal>;

    /// What follows `saw` for a seat, if it is told of the step that `mover` has just played.
    fn tell(&self, step: &Step<Self::Move>, _mover: Seat, seat: Seat) -> Option<String> {
        Some(match step {
            Step::One(chosen) => Self::say(chosen),
            Step::Both(moves) => moves.as_ref().own_first(seat).map(Self::say).join(" "),
        })
    }
}

impl Refereed for Rpsls {
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions = AnyOptions::Rpsls;
    const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::Rpsls;

    fn hear(&self, answer: &str) -> Result<Gesture, Refusal> {
        Ok(Gesture::from_name(answer).ok_or(GestureNotInPlay)?)
    }
}

impl Refereed for X99 {
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions = AnyOptions::X99;
    const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::X99;

    fn hear(&self, answer: &str) -> Result<Self::Move, Refusal> {
        Ok(answer.parse()?)
    }
}

impl Refereed for TicTacToe {
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions = AnyOptions::TicTacToe;
    const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::TicTacToe;

    fn hear(&self, answer: &str) -> Result<Self::Move, Refusal> {
        Ok(answer.parse()?)
    }
}

impl Refereed for Battleship {
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions = AnyOptions::Battleship;
    const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::Battleship;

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
        let (_, shot) = self.board(Secrets::Hidden).battle.last_shot().filter(|_| seat == mover)?;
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
pub(super) fn play<G: Refereed>(mut game: G, played: &mut Match, ask: Ask) -> Result<(), (Seat, String)> {
    let mut exchange = |seat: Seat, line: &str, take: &mut dyn FnMut(&str) -> Result<(), Refusal>| {
        let answer = ask(seat, line).map_err(|cause| (seat, format!("It was sent `{line}`. {cause}")))?;
        take(&answer.to_ascii_lowercase())
            .map_err(|cause| (seat, format!("It answered `{line}` with {answer:?}. {cause}")))
    };
    let mut expect_ok = |answer: &str| if answer == "ok" { Ok(()) } else { Err("The answer to that is `ok`.".into()) };
    Seat::BOTH.into_iter().try_for_each(|seat| exchange(seat, "new", &mut expect_ok))?;
    while played.status() == Status::Playing {
        let mut moves = Vec::new();
        let movers = if let Turn::Seat(seat) = game.turn() { vec![seat] } else { Seat::BOTH.into() };
        for seat in &movers {
            exchange(*seat, game.question(), &mut |answer| {
                let chosen = game.hear(answer)?;
                game.check(&chosen)?;
                moves.push(chosen);
                Ok(())
            })?;
        }
        let step = match <[_; 2]>::try_from(moves) {
            Ok(both) => Step::Both(both.into()),
            Err(mut one) => Step::One(one.remove(0)),
        };
        let recorded = match step.clone() {
            Step::One(chosen) => Step::One(G::ANY_MOVE(chosen)),
            Step::Both(moves) => Step::Both(moves.map(G::ANY_MOVE)),
        };
        played.play(recorded).map_err(|cause| (movers[0], cause.to_string()))?;
        game.apply(&step);
        for seat in Seat::BOTH {
            if let Some(seen) = game.tell(&step, movers[0], seat) {
                exchange(seat, &format!("saw {seen}"), &mut expect_ok)?;
            }
        }
    }
    Ok(())
}
