//! Battleship, played on each side's word and checked against both fleets at the end.

use super::{Due, OnlineMatch, Ruling, Sides, Stage};
use crate::matches::bits::Reader;
use crate::matches::notation::Notation;
use crate::matches::{AnyMove, EarlyEnd};
use crate::online::player_moves::Violation;
use crate::rules::battleship::{Battle, Fleet, Move, Options, Shot, Waters};
use crate::rules::{Seat, Step, Turn};

pub(super) fn judge(
    online: &mut OnlineMatch,
    options: Options,
    sides: Sides,
    early_end: Option<EarlyEnd>,
    passed: [bool; 2],
) -> Ruling {
    if !sides.iter().all(|moves| moves.is_fixed()) {
        online.due = sides.map(|moves| (!moves.is_fixed()).then_some(Due::Secret));
        return Ok(());
    }
    let battle = online.battle.insert(Battle::new(options));
    battle.begin();
    let shots = fire(battle, sides, &mut online.due)?;
    if let Some(seat) = Seat::BOTH.into_iter().find(|seat| !battle.waters(*seat).is_possible()) {
        return Err((seat, Violation::ImpossibleAnswer));
    }
    let sunk = if let Turn::Over(outcome) = battle.turn() { outcome.winner().map(Seat::other) } else { None };
    // With no shot answered, there is nothing to check.
    if shots.is_empty() || (early_end.is_none() && sunk.is_none()) {
        return Ok(());
    }
    let mut fleets = [None, None];
    for seat in Seat::BOTH {
        let Some(secret) = &sides[seat.index()].opened else { continue };
        let Some(AnyMove::Battleship(Move::Place(fleet))) =
            online.played.game().read_move(&mut Reader::new(&secret.text))
        else {
            return Err((seat, Violation::IllegalFleet));
        };
        if !answered_truly(&fleet, battle.waters(seat)) {
            return Err((seat, Violation::FalseAnswer));
        }
        fleets[seat.index()] = Some(AnyMove::Battleship(Move::Place(fleet)));
    }
    if let [Some(one), Some(two)] = fleets {
        for step in [Step::Both([one, two])].into_iter().chain(shots.into_iter().map(Step::One)) {
            // Each was legal against these very answers.
            let _ = online.played.play(step);
        }
        return Ok(());
    }
    let resigned = if let Some(EarlyEnd::Resigned(seat)) = early_end { Some(seat) } else { None };
    let withholds = |seat: Seat| passed[seat.index()] && fleets[seat.index()].is_none();
    match (sunk, sunk.or(resigned)) {
        // A winner who goes on without showing their fleet may have lied about it.
        (_, Some(loser)) if withholds(loser.other()) => online.played.close(EarlyEnd::PutAway),
        (Some(loser), _) if resigned == Some(loser) || withholds(loser) => {
            online.played.close(EarlyEnd::Resigned(loser))
        }
        (Some(_), _) => online.stage = Stage::Checking,
        (None, _) => {}
    }
    online.due = fleets.map(|fleet| fleet.is_none().then_some(Due::Reveal));
    Ok(())
}

/// Records every shot that has its answer, and gives them in order.
fn fire(battle: &mut Battle, sides: Sides, due: &mut [Option<Due>; 2]) -> Result<Vec<AnyMove>, (Seat, Violation)> {
    let mut shots = Vec::new();
    while let Turn::Seat(shooter) = battle.turn() {
        let target = shooter.other();
        let fired = battle.waters(target).shots().len();
        let Some(shot @ &AnyMove::Battleship(Move::Fire(cell))) = sides[shooter.index()].public.get(fired) else {
            due[shooter.index()] = Some(Due::Move);
            break;
        };
        battle.waters(target).check(cell).map_err(|_| (shooter, Violation::IllegalMove))?;
        let Some(&report) = sides[target.index()].answers.get(fired) else {
            due[target.index()] = Some(Due::Answer(cell));
            break;
        };
        battle.record(Shot { cell, report }).map_err(|_| (target, Violation::ImpossibleAnswer))?;
        shots.push(shot.clone());
    }
    Ok(shots)
}

fn answered_truly(fleet: &Fleet, told: &Waters) -> bool {
    let mut waters = Waters::new(told.variant());
    told.shots().iter().all(|shot| waters.fire(fleet, shot.cell) == Ok(shot.report))
}
