//! Battleship, played on each side's word and checked against both fleets at the end.

use super::{Due, Duel, Halves, Stage, Verdict};
use crate::friends::half::Lie;
use crate::play::bits::Reader;
use crate::play::notation::Notation;
use crate::play::{AnyMove, Closing};
use crate::rules::battleship::{Battle, Fleet, Move, Options, Shot, Waters};
use crate::rules::{Seat, Step, Turn};

pub(super) fn judge(
    duel: &mut Duel,
    options: Options,
    halves: Halves,
    closing: Option<Closing>,
    passed: [bool; 2],
) -> Verdict {
    if !halves.iter().all(|half| half.is_fixed()) {
        duel.due = halves.map(|half| (!half.is_fixed()).then_some(Due::Secret));
        return Ok(());
    }
    let battle = duel.battle.insert(Battle::new(options));
    battle.begin();
    let shots = fire(battle, halves, &mut duel.due)?;
    if let Some(seat) = Seat::BOTH.into_iter().find(|seat| !battle.waters(*seat).is_possible()) {
        return Err((seat, Lie::ImpossibleAnswer));
    }
    let sunk = if let Turn::Over(outcome) = battle.turn() { outcome.winner().map(Seat::other) } else { None };
    // With no shot answered, there is nothing to check.
    if shots.is_empty() || (closing.is_none() && sunk.is_none()) {
        return Ok(());
    }
    let mut fleets = [None, None];
    for seat in Seat::BOTH {
        let Some(secret) = &halves[seat.index()].opened else { continue };
        let Some(AnyMove::Battleship(Move::Place(fleet))) =
            duel.played.game().read_move(&mut Reader::new(&secret.text))
        else {
            return Err((seat, Lie::IllegalFleet));
        };
        if !answered_truly(&fleet, battle.waters(seat)) {
            return Err((seat, Lie::FalseAnswer));
        }
        fleets[seat.index()] = Some(AnyMove::Battleship(Move::Place(fleet)));
    }
    if let [Some(one), Some(two)] = fleets {
        for step in [Step::Both([one, two])].into_iter().chain(shots.into_iter().map(Step::One)) {
            // Each was legal against these very answers.
            let _ = duel.played.play(step);
        }
        return Ok(());
    }
    let resigned = if let Some(Closing::Resigned(seat)) = closing { Some(seat) } else { None };
    let withholds = |seat: Seat| passed[seat.index()] && fleets[seat.index()].is_none();
    match (sunk, sunk.or(resigned)) {
        // A winner who goes on without showing their fleet may have lied about it.
        (_, Some(loser)) if withholds(loser.other()) => duel.played.close(Closing::PutAway),
        (Some(loser), _) if resigned == Some(loser) || withholds(loser) => duel.played.close(Closing::Resigned(loser)),
        (Some(_), _) => duel.stage = Stage::Checking,
        (None, _) => {}
    }
    duel.due = fleets.map(|fleet| fleet.is_none().then_some(Due::Reveal));
    Ok(())
}

/// Records every shot that has its answer, and gives them in order.
fn fire(battle: &mut Battle, halves: Halves, due: &mut [Option<Due>; 2]) -> Result<Vec<AnyMove>, (Seat, Lie)> {
    let mut shots = Vec::new();
    while let Turn::Seat(shooter) = battle.turn() {
        let target = shooter.other();
        let fired = battle.waters(target).shots().len();
        let Some(shot @ &AnyMove::Battleship(Move::Fire(cell))) = halves[shooter.index()].moves.get(fired) else {
            due[shooter.index()] = Some(Due::Move);
            break;
        };
        battle.waters(target).check(cell).map_err(|_| (shooter, Lie::IllegalMove))?;
        let Some(&report) = halves[target.index()].answers.get(fired) else {
            due[target.index()] = Some(Due::Answer(cell));
            break;
        };
        battle.record(Shot { cell, report }).map_err(|_| (target, Lie::ImpossibleAnswer))?;
        shots.push(shot.clone());
    }
    Ok(shots)
}

fn answered_truly(fleet: &Fleet, told: &Waters) -> bool {
    let mut waters = Waters::new(told.variant());
    told.shots().iter().all(|shot| waters.fire(fleet, shot.cell) == Ok(shot.report))
}
