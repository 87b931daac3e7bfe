//! Battleship in words.

use super::ships::ship_name;
use crate::games::battleship::{Battle, Cell, FleetDraft, Handling, Report, Shot};
use crate::games::{AnyDraft, AnyMove};
use crate::matches::Status;
use crate::rules::{Outcome, Seat, Turn};
use crate::ui::games::{Scene, ToldMove};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Line, Tone};

pub fn shot_in_words(Shot { cell, report }: Shot) -> String {
    match report {
        Report::Miss => t!(battleship.shot.miss, cell),
        Report::Hit => t!(battleship.shot.hit, cell),
        Report::Sunk(ship) => t!(battleship.shot.sunk, cell, ship = ship_name(ship.length())),
    }
}

/// The viewer's shot, while the other side has yet to answer it.
pub fn aimed(scene: &Scene) -> Option<Cell> {
    if let Some(AnyMove::Battleship(chosen)) = &scene.pending_move { chosen.cell() } else { None }
}

pub fn lines(battle: &Battle, scene: &Scene) -> Vec<Line> {
    if let Some(cell) = aimed(scene) {
        return vec![scene.line(t!(battleship.aimed, cell))];
    }
    let Some((shooter, _)) = battle.last_shot() else {
        let draft = if let Some(AnyDraft::Battleship(draft)) = &scene.draft { Some(draft) } else { None };
        return vec![scene.line(before_battle(battle.turn(), draft, scene))];
    };
    // These lines have no event number, so one that is still up after the next shot is not read out again.
    let fired = |seat: Seat| {
        let turn = battle.latest_turn(seat);
        // Whoever is looking saw their own shots land, and must be told all of the other side's.
        let is_incoming = !scene.shares_screen && scene.viewer == Some(seat.other());
        let shots = if is_incoming { turn } else { &turn[turn.len().saturating_sub(1)..] };
        let told = shots.iter().map(|shot| shot_in_words(*shot)).collect::<Vec<_>>().join(" ");
        let line = Line::plain(t!(battleship.fired, who = scene.names[seat], shots = told));
        let tone = match is_incoming && !scene.is_over() {
            // It must not pass for the answer to the viewer's new shot.
            true if seat != shooter => Tone::Past,
            true if has_hit(shots) => Tone::Alarm,
            _ => Tone::Plain,
        };
        (!shots.is_empty()).then_some(Line { tone, ..line })
    };
    let lines = match (scene.shown_status(), scene.awaited_person) {
        (Status::Finished(Outcome::Win(seat)), _) => {
            let count = battle.waters(seat.other()).shots().len();
            [Some(Line::plain(t!(battleship.win, who = scene.names[seat], count))), fired(shooter)]
        }
        // Two people who share the screen must be told whose shot is next.
        (_, Some(next)) if scene.shares_screen => {
            let turn = || Line::plain(t!(battleship.turn, who = scene.names[next]));
            [fired(shooter), (scene.viewer == Some(next)).then(turn)]
        }
        // The viewer's own shot is the headline, whoever fired last.
        _ => [scene.viewer.unwrap_or_default(), scene.viewer.unwrap_or_default().other()].map(fired),
    };
    lines.into_iter().flatten().collect()
}

pub fn has_hit(shots: &[Shot]) -> bool {
    shots.iter().any(|shot| shot.report != Report::Miss)
}

pub fn shots_in_words(battle: &Battle, scene: &Scene, latest: usize) -> Vec<ToldMove> {
    let told = |seat: Seat| {
        let tell =
            |_, shot: &Shot| (Some(seat), t!(battleship.fired, who = scene.names[seat], shots = shot_in_words(*shot)));
        let shots = ToldMove::latest(battle.waters(seat.other()).shots(), latest, tell);
        shots.into_iter().map(move |shot| ToldMove { number: battle.steps_before(seat, shot.number - 1), ..shot })
    };
    let mut shots: Vec<_> = Seat::BOTH.into_iter().flat_map(told).collect();
    shots.sort_by_key(|shot| shot.number);
    shots.split_off(shots.len().saturating_sub(latest))
}

pub fn before_battle(turn: Turn, draft: Option<&FleetDraft>, scene: &Scene) -> String {
    match (draft.and_then(|draft| draft.handling), turn, scene.viewer) {
        (Some(Handling::Dealt), ..) => t!(battleship.placing.dealt).to_string(),
        (Some(Handling::NothingChosen), ..) => t!(battleship.placing.choose).to_string(),
        (Some(Handling::Chosen(ship)), ..) => t!(battleship.placing.chosen, ship = ship_name(ship.length())),
        (Some(Handling::Moved(cells)), ..) => t!(battleship.placing.moved, ship = ship_name(cells.length()), cells),
        (Some(Handling::Refused(clash)), ..) => t!(battleship.placing.no_room, cause = clash.cause.explain()),
        (None, Turn::Seat(seat), _) => t!(battleship.fires_first, who = scene.names[seat]),
        (None, _, Some(seat)) if scene.draft.is_some() => t!(battleship.placing.prompt, who = scene.names[seat]),
        _ if scene.pending_move.is_some() => t!(battleship.placing.sealed).to_string(),
        _ => t!(battleship.placing.waiting).to_string(),
    }
}
