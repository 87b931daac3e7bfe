//! Battleship in words and sounds.

use super::battle::aimed;
use crate::browser::sound::Sound;
use crate::local::Mode;
use crate::local::draft::{Draft, Handling};
use crate::matches::Status;
use crate::rules::battleship::{Battle, Report, Shot};
use crate::rules::{Outcome, Seat, Turn};
use crate::ui::scene::Scene;
use crate::ui::text::{Explain, Text, t};
use crate::ui::widgets::Line;

pub(super) fn ship_name(length: usize) -> Text {
    [t!(ship.patrol_boat), t!(ship.submarine), t!(ship.destroyer), t!(ship.battleship), t!(ship.carrier)]
        [length.clamp(1, 5) - 1]
}

pub(in crate::ui) fn shot_in_words(Shot { cell, report }: Shot) -> String {
    match report {
        Report::Miss => t!(battleship.shot.miss, cell),
        Report::Hit => t!(battleship.shot.hit, cell),
        Report::Sunk(ship) => t!(battleship.shot.sunk, cell, ship = ship_name(ship.length())),
    }
}

pub(in crate::ui) fn shot_sound(shot: Shot) -> Sound {
    match shot.report {
        Report::Miss => Sound::Splash,
        Report::Hit => Sound::Hit,
        Report::Sunk(_) => Sound::Sink,
    }
}

pub(super) fn lines(battle: &Battle, scene: &Scene) -> Vec<Line> {
    if let Some(cell) = aimed(scene) {
        return vec![scene.line(&t!(battleship.aimed, cell))];
    }
    let Some((shooter, _)) = battle.last_shot() else { return vec![scene.line(&before_battle(battle, scene))] };
    // These lines have no number, so that one which is still up after the next shot is not read out again.
    let told = |seat: Seat, is_latest: bool| {
        let turn = battle.latest_turn(seat);
        // Whoever is looking saw their own shots land, and must be told all of the other side's.
        let is_news = is_latest && scene.viewer.is_some_and(|viewer| viewer != seat);
        let shots = if is_news { turn } else { &turn[turn.len().checked_sub(1)?..] };
        let shots = shots.iter().map(|shot| shot_in_words(*shot)).collect::<Vec<_>>().join(" ");
        Some((0, t!(battleship.fired, who = scene.names[seat], shots)))
    };
    let first = match scene.status {
        Status::Finished(Outcome::Win(seat)) => {
            Some((0, t!(battleship.win, who = scene.names[seat], count = battle.waters(seat.other()).shots().len())))
        }
        // Two people share the screen, so it must say whose shot is next.
        _ if let Some(next) =
            scene.awaited_person.filter(|_| scene.live.is_some() && scene.mode() == Mode::TwoPlayers) =>
        {
            let turn = (scene.viewer == Some(next)).then(|| (0, t!(battleship.turn, who = scene.names[next])));
            return told(shooter, false).into_iter().chain(turn).collect();
        }
        _ => told(shooter.other(), false),
    };
    first.into_iter().chain(told(shooter, true)).collect()
}

fn before_battle(battle: &Battle, scene: &Scene) -> String {
    let handling = if let Some(Draft::Fleet(arranged)) = &scene.draft { arranged.handling } else { None };
    match (handling, battle.turn(), scene.viewer) {
        (Some(Handling::Dealt), ..) => t!(battleship.placing.dealt).to_string(),
        (Some(Handling::NothingChosen), ..) => t!(battleship.placing.choose).to_string(),
        (Some(Handling::Chosen(ship)), ..) => t!(battleship.placing.chosen, ship = ship_name(ship.length())),
        (Some(Handling::Moved(cells)), ..) => t!(battleship.placing.moved, ship = ship_name(cells.length()), cells),
        (Some(Handling::Refused(clash)), ..) => t!(battleship.placing.no_room, cause = clash.cause.explain()),
        (None, Turn::Seat(seat), _) => t!(battleship.fires_first, who = scene.names[seat]),
        (None, _, Some(seat)) if scene.draft.is_some() => t!(battleship.placing.prompt, who = scene.names[seat]),
        _ if scene.remote.is_some() => t!(battleship.placing.sealed).to_string(),
        _ => t!(battleship.placing.waiting).to_string(),
    }
}
