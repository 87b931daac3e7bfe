//! Salvo in words.

use crate::games::battleship::{Cell, Report, Shot};
use crate::games::salvo::{Battle, SalvoDraft};
use crate::games::{AnyDraft, AnyMove};
use crate::matches::Status;
use crate::rules::{Outcome, Seat};
use crate::ui::games::Scene;
use crate::ui::games::battleship::{before_battle, has_hit, ship_name, shot_in_words};
use crate::ui::text::{listed, t};
use crate::ui::widgets::{Line, Tone};

/// The viewer's volley, while the other side has yet to answer it.
pub fn aimed(scene: &Scene) -> Option<&[Cell]> {
    if let Some(AnyMove::Salvo(chosen)) = &scene.pending_move { chosen.cells() } else { None }
}

pub fn last_shot(battle: &Battle) -> Option<(Seat, Shot)> {
    let (shooter, shots) = battle.volleys().last()?;
    Some((shooter, *shots.last()?))
}

pub fn lines(battle: &Battle, scene: &Scene) -> Vec<Line> {
    if aimed(scene).is_some() {
        return vec![scene.line(t!(salvo.aimed))];
    }
    let Some((shooter, last_shot)) = last_shot(battle) else {
        let draft = if let Some(AnyDraft::Salvo(SalvoDraft::Fleet(draft))) = &scene.draft { Some(draft) } else { None };
        return vec![scene.line(before_battle(battle.turn(), draft, scene))];
    };
    let fired = |seat: Seat| {
        let (volleys, shots) = (battle.volleys_by(seat).count(), battle.volleys_by(seat).last()?);
        let is_landing = scene.playback.stages_left > 0 && seat == shooter;
        let told = if is_landing { shot_in_words(last_shot) } else { summary(shots) };
        let is_incoming = !scene.shares_screen && scene.viewer == Some(seat.other());
        let line = Line::new(volleys, t!(battleship.fired, who = scene.names[seat], shots = told));
        let is_alarm = is_incoming && scene.is_playing() && !is_landing && has_hit(shots);
        Some(Line { tone: if is_alarm { Tone::Alarm } else { Tone::Plain }, ..line })
    };
    // The viewer's own volley is the headline, whoever fired last.
    let first = if scene.shares_screen { shooter } else { scene.viewer.unwrap_or_default() };
    let lines = match (scene.status, scene.awaited_person) {
        _ if scene.playback.stages_left > 0 => [first, first.other()].map(fired),
        (Status::Finished(Outcome::Win(seat)), _) => {
            let result = t!(salvo.win, who = scene.names[seat], count = battle.volleys_by(seat).count());
            [Some(Line::plain(result)), fired(shooter)]
        }
        // Two people who share the screen must be told whose volley is next.
        (_, Some(next)) if scene.shares_screen => {
            let turn = (scene.viewer == Some(next)).then(|| Line::plain(t!(salvo.turn, who = scene.names[next])));
            [fired(shooter), turn]
        }
        _ => [first, first.other()].map(fired),
    };
    lines.into_iter().flatten().collect()
}

/// The cells that were hit, or else the ships that were sunk, which matter more.
pub fn summary(shots: &[Shot]) -> String {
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
