//! Games whose moves are all known by the end of their step.

use super::{Due, OnlineMatch, Ruling, Sides};
use crate::matches::EarlyEnd;
use crate::online::player_moves::{MAX_MOVES, Violation};
use crate::rules::{Game, Seat, Step, Turn};

pub(super) fn judge(online: &mut OnlineMatch, sides: Sides) -> Ruling {
    let mut used = [0; 2];
    while online.played.steps().len() < MAX_MOVES {
        let next = Seat::BOTH.map(|seat| sides[seat.index()].public.get(used[seat.index()]));
        let (step, movers) = match (online.played.game().turn(), next) {
            (Turn::Both, [Some(one), Some(two)]) => (Step::Both([one.clone(), two.clone()]), &Seat::BOTH[..]),
            (Turn::Both, _) => {
                let is_sealed = sides.map(|moves| moves.sealed.is_some_and(|sealed| sealed.step == used[0]));
                let is_fixed = [0, 1].map(|nth| is_sealed[nth] || next[nth].is_some());
                online.due = [0, 1].map(|nth| match (is_fixed[nth], is_fixed[1 - nth]) {
                    (false, false) => Some(Due::Secret),
                    (false, true) => Some(Due::Move),
                    (true, other_is_fixed) => (other_is_fixed && is_sealed[nth]).then_some(Due::Reveal),
                });
                return Ok(());
            }
            (Turn::Seat(seat), _) => {
                let Some(chosen) = next[seat.index()] else {
                    online.due[seat.index()] = Some(Due::Move);
                    return Ok(());
                };
                (Step::One(chosen.clone()), &Seat::BOTH[seat.index()..][..1])
            }
            (Turn::Chance | Turn::Over(_), _) => return Ok(()),
        };
        if online.played.play(step).is_err() {
            let is_legal = |seat: &&Seat| next[seat.index()].is_some_and(|it| online.played.game().check(it).is_ok());
            return Err((*movers.iter().find(|seat| !is_legal(seat)).unwrap_or(&movers[0]), Violation::IllegalMove));
        }
        movers.iter().for_each(|seat| used[seat.index()] += 1);
    }
    online.played.close(EarlyEnd::Stopped);
    Ok(())
}
