//! A game with secret setups, which is played on each side's word and checked against both setups at the end.

use super::{Due, MatchPhase, OnlineMatch, Ruling, Sides};
use crate::games::{AnyBlindPlay, AnyMove};
use crate::matches::EarlyEnd;
use crate::online::player_moves::Violation;
use crate::rules::bits::Reader;
use crate::rules::{BySeat, Seat, Step, Turn};

/// `passed` tells who has gone on to another match, and so will never add to this one.
pub(super) fn judge(
    online: &mut OnlineMatch,
    mut blind: AnyBlindPlay,
    sides: Sides,
    early_end: Option<EarlyEnd>,
    passed: BySeat<bool>,
) -> Ruling {
    if !sides.iter().all(|moves| moves.is_fixed()) {
        online.due = sides.map(|moves| (!moves.is_fixed()).then_some(Due::Secret));
        return Ok(());
    }
    blind.begin();
    let blind = online.blind.insert(blind);
    record_answers(blind, sides, &mut online.answered, &mut online.due)?;
    if let Some(seat) = Seat::BOTH.into_iter().find(|seat| !blind.is_possible(*seat)) {
        return Err((seat, Violation::ImpossibleAnswer));
    }
    let beaten = if let Turn::Over(outcome) = blind.turn() { outcome.winner().map(Seat::other) } else { None };
    // With no move answered, there is nothing to check.
    if online.answered.is_empty() || (early_end.is_none() && beaten.is_none()) {
        return Ok(());
    }

    let mut setups = BySeat(None, None);
    for seat in Seat::BOTH {
        let Some(secret) = &sides[seat].opened else { continue };
        let setup =
            online.played.game().read_move(&mut Reader::new(&secret.text)).ok_or((seat, Violation::IllegalSetup))?;
        if !blind.agrees_with(seat, &setup) {
            return Err((seat, Violation::FalseAnswer));
        }
        setups[seat] = Some(setup);
    }
    if let BySeat(Some(one), Some(two)) = setups {
        let later_steps = online.answered.iter().map(|(_, chosen)| Step::One(chosen.clone()));
        for step in [Step::Both(BySeat(one, two))].into_iter().chain(later_steps) {
            // Each move was legal against these very answers.
            let _ = online.played.play(step);
        }
        return Ok(());
    }

    let resigned = if let Some(EarlyEnd::Resigned(seat)) = early_end { Some(seat) } else { None };
    let withholds = |seat: Seat| passed[seat] && setups[seat].is_none();
    match (beaten, beaten.or(resigned)) {
        // A winner who goes on without showing their setup may have lied about it.
        (_, Some(loser)) if withholds(loser.other()) => online.played.close(EarlyEnd::PutAway),
        (Some(loser), _) if resigned == Some(loser) || withholds(loser) => {
            online.played.close(EarlyEnd::Resigned(loser))
        }
        (Some(_), _) => online.phase = MatchPhase::Checking,
        (None, _) => {}
    }
    online.due = setups.map(|setup| setup.is_none().then_some(Due::Reveal));
    Ok(())
}

/// Records every move that has its answer, and notes who is to move or to answer next.
fn record_answers(
    blind: &mut AnyBlindPlay,
    sides: Sides,
    answered: &mut Vec<(Seat, AnyMove)>,
    due: &mut BySeat<Option<Due>>,
) -> Ruling {
    let mut used = BySeat(0, 0);
    while let Turn::Seat(mover) = blind.turn() {
        let Some(chosen) = sides[mover].public.get(used[mover]) else {
            due[mover] = Some(Due::Move);
            break;
        };
        blind.check(chosen).map_err(|cause| (mover, Violation::IllegalMove(Some(cause))))?;
        let Some(answer) = sides[mover.other()].answers.get(used[mover]) else {
            due[mover.other()] = Some(Due::Answer);
            break;
        };
        blind.record(chosen, answer).map_err(|_| (mover.other(), Violation::ImpossibleAnswer))?;
        answered.push((mover, chosen.clone()));
        used[mover] += 1;
    }
    Ok(())
}
