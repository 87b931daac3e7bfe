//! Salvo in words.

use crate::games::battleship::{Cell, Report, Shot};
use crate::games::salvo::{Battle, SalvoDraft};
use crate::games::{AnyDraft, AnyMove};
use crate::matches::Status;
use crate::rules::{Outcome, Seat};
use crate::ui::games::Scene;
use crate::ui::games::battleship::{before_battle, ship_name, shot_in_words};
use crate::ui::text::{listed, t};
use crate::ui::widgets::Line;

/// The viewer's volley, while the other side has yet to answer it.
pub fn aimed(scene: &Scene) -> Option<&[Cell]> {
    if let Some(AnyMove::Salvo(chosen)) = &scene.pending_move { chosen.cells() } else { None }
}

pub fn lines(battle: &Battle, scene: &Scene) -> Vec<Line> {
    if aimed(scene).is_some() {
        return vec![scene.line(t!(salvo.aimed))];
    }
    let Some((shooter, [.., last_shot])) = battle.volleys().last() else {
        let draft = if let Some(AnyDraft::Salvo(SalvoDraft::Fleet(draft))) = &scene.draft { Some(draft) } else { None };
        return vec![scene.line(before_battle(battle.turn(), draft, scene))];
    };
    let fired = |seat: Seat| {
        let volleys = battle.volleys_by(seat).count();
        let shots = summary(battle.volleys_by(seat).last()?);
        Some(Line { event: volleys, text: t!(battleship.fired, who = scene.names[seat], shots) })
    };
    let lines = match (scene.status, scene.awaited_person) {
        _ if scene.playback.stages_left > 0 => {
            let shot = t!(battleship.fired, who = scene.names[shooter], shots = shot_in_words(*last_shot));
            [fired(shooter.other()), Some(Line::plain(shot))]
        }
        (Status::Finished(Outcome::Win(seat)), _) => {
            let result = t!(salvo.win, who = scene.names[seat], count = battle.volleys_by(seat).count());
            [Some(Line::plain(result)), fired(shooter)]
        }
        // Two people who share the screen must be told whose volley is next.
        (_, Some(next)) if scene.shares_screen => {
            let turn = (scene.viewer == Some(next)).then(|| Line::plain(t!(salvo.turn, who = scene.names[next])));
            [fired(shooter), turn]
        }
        _ => [fired(shooter.other()), fired(shooter)],
    };
    lines.into_iter().flatten().collect()
}

/// The cells that were hit, or else the ships that were sunk, which matter more.
fn summary(shots: &[Shot]) -> String {
    let hits: Vec<_> =
        shots.iter().filter(|shot| shot.report != Report::Miss).map(|shot| shot.cell.to_string()).collect();
    let sunk = shots.iter().filter_map(|shot| if let Report::Sunk(ship) = shot.report { Some(ship) } else { None });
    let ships = listed(sunk.map(|ship| ship_name(ship.length()).to_string()));
    match hits.len() {
        0 => t!(salvo.missed).to_string(),
        count if ships.is_empty() => t!(salvo.hits, count, cells = listed(hits.into_iter())),
        count => t!(salvo.sunk, count, ships),
    }
}
