//! One match between two speakers of the protocol. The referee keeps the secrets and applies the rules.

use crate::arena::protocol::{Dialect, Refusal};
use crate::matches::{Match, Status};
use crate::rules::{Dice, Seat, Step, Turn};

/// Sends a line to a seat, and gives its answer or why there is none.
pub(super) type Ask<'a> = &'a mut dyn FnMut(Seat, &str) -> Result<String, String>;

/// Fails with the seat that forfeits, and the cause.
pub(super) fn play<G: Dialect>(
    mut game: G,
    played: &mut Match,
    dice: &mut Dice,
    ask: Ask,
) -> Result<(), (Seat, String)> {
    let mut exchange = |seat: Seat, line: &str, take: &mut dyn FnMut(&str) -> Result<(), Refusal>| {
        let answer = ask(seat, line).map_err(|cause| (seat, format!("It was sent `{line}`. {cause}")))?;
        take(&answer.to_ascii_lowercase())
            .map_err(|cause| (seat, format!("It answered `{line}` with {answer:?}. {cause}")))
    };
    let mut expect_ok = |answer: &str| if answer == "ok" { Ok(()) } else { Err("The answer to that is `ok`.".into()) };
    Seat::BOTH.into_iter().try_for_each(|seat| exchange(seat, "new", &mut expect_ok))?;
    while played.status() == Status::Playing {
        if let Some(roll) = game.roll(dice) {
            played.play(Step::One(G::ANY_MOVE(roll.clone()))).expect("a game's own roll is legal");
            game.apply(&Step::One(roll));
            continue;
        }
        let mut moves = Vec::new();
        let movers = if let Turn::Seat(seat) = game.turn() { vec![seat] } else { Seat::BOTH.into() };
        for seat in &movers {
            exchange(*seat, &game.question(), &mut |answer| {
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
            for seen in game.tell(&step, seat) {
                exchange(seat, &format!("saw {seen}"), &mut expect_ok)?;
            }
        }
    }
    Ok(())
}
