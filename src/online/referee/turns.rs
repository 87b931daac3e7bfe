//! A game whose moves are all known by the end of their step.

use super::{Due, OnlineMatch, Ruling, Sides};
use crate::matches::EarlyEnd;
use crate::online::player_moves::{MAX_MOVES, Violation};
use crate::rules::{BySeat, Seat, Step, Turn};

pub(super) fn judge(online: &mut OnlineMatch, sides: Sides) -> Ruling {
    let mut used = BySeat(0, 0);
    while online.played.steps().len() < MAX_MOVES {
        let next = BySeat::from_fn(|seat| sides[seat].public.get(used[seat]));
        let (step, movers) = match (online.played.game().turn(), next) {
            (Turn::Both, BySeat(Some(one), Some(two))) => {
                (Step::Both(BySeat(one.clone(), two.clone())), Seat::BOTH.to_vec())
            }
            (Turn::Both, _) => {
                let is_sealed =
                    BySeat::from_fn(|seat| sides[seat].sealed.is_some_and(|sealed| sealed.step == used[seat]));
                let is_fixed = BySeat::from_fn(|seat| is_sealed[seat] || next[seat].is_some());
                online.due = BySeat::from_fn(|seat| match (is_fixed[seat], is_fixed[seat.other()]) {
                    (false, false) => Some(Due::Secret),
                    (false, true) => Some(Due::Move),
                    (true, other_is_fixed) => (other_is_fixed && is_sealed[seat]).then_some(Due::Reveal),
                });
                return Ok(());
            }
            (Turn::Seat(seat), _) => {
                let Some(chosen) = next[seat] else {
                    online.due[seat] = Some(Due::Move);
                    return Ok(());
                };
                (Step::One(chosen.clone()), vec![seat])
            }
            (Turn::Chance | Turn::Over(_), _) => return Ok(()),
        };
        if let Err(cause) = online.played.play(step) {
            let is_legal = |seat: Seat| next[seat].is_some_and(|chosen| online.played.game().check(chosen).is_ok());
            let offender = movers.iter().copied().find(|seat| !is_legal(*seat)).unwrap_or(movers[0]);
            return Err((offender, Violation::IllegalMove(Some(cause))));
        }
        for seat in movers {
            used[seat] += 1;
        }
    }
    online.played.close(EarlyEnd::Stopped);
    Ok(())
}
