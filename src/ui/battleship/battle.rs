//! The twin grids.

use std::rc::Rc;

use yew::prelude::*;

use super::{Sea, roster};
use crate::coach::battleship::{HeatMap, Survey};
use crate::local::Mode;
use crate::matches::{AnyMove, Level};
use crate::rules::battleship::{BattleView, Cell, Move};
use crate::rules::{Seat, Turn};
use crate::session::Command;
use crate::ui::jobs::Job;
use crate::ui::scene::Scene;
use crate::ui::text::{percent, t};
use crate::ui::widgets::{block, paragraph, polite, when_ready};

pub(super) fn render(seen: &BattleView, scene: &Rc<Scene>) -> Html {
    // When a match between two people ends, the grids stay the way round that the winner saw them.
    let winner = seen.battle.last_shot().filter(|_| scene.live.is_some() && scene.mode() == Mode::TwoPlayers);
    let holder = scene.viewer.or(winner.map(|(shooter, _)| shooter));
    let reader = Seat::BOTH.into_iter().find(|seat| scene.names[*seat].is_you);
    let person = Seat::BOTH.into_iter().find(|seat| scene.players[seat.index()].is_person());
    let seat = holder.or(reader).or(person).unwrap_or_default();
    let survey = scene.playback.hint.then(|| {
        let waters = seen.battle.waters(seat.other()).clone();
        Job::new(move |_| {
            let mut survey = Survey::new(&waters);
            move |_: &_| survey.advance()
        })
    });
    let (seen, scene, is_readers) = (seen.clone(), Rc::clone(scene), holder.is_some() || scene.names[seat].is_you);
    when_ready(scene.steps.to_string(), survey, move |heat| grids(&seen, &scene, seat, is_readers, heat))
}

fn grids(seen: &BattleView, scene: &Scene, seat: Seat, is_readers: bool, heat: Option<&HeatMap>) -> Html {
    let [own, theirs] = [seat, seat.other()].map(|seat| t!(battleship.fleet_of, who = scene.names[seat]));
    let labels = if is_readers {
        [t!(battleship.your_fleet), t!(battleship.enemy_waters)].map(|label| label.to_string())
    } else {
        [own.clone(), theirs.clone()]
    };
    let sea = |owner: Seat| Sea {
        fleet: seen.fleets[owner.index()].as_ref(),
        is_bare: seen.battle.last_shot().is_none() && aimed(scene).is_none(),
        latest: seen.battle.latest_turn(owner.other()).len(),
        ..Sea::new(&labels[usize::from(owner != seat)], seen.battle.waters(owner))
    };
    let pick = scene.may_play.then(|| scene.send.reform(|cell| Command::Play(AnyMove::Battleship(Move::Fire(cell)))));
    let parts = vec![
        block("target", vec![Sea { heat, pick, aimed: aimed(scene), ..sea(seat.other()) }.html()]),
        block("home", vec![sea(seat).html()]),
        roster(&own, seen.battle.waters(seat)),
        roster(&theirs, seen.battle.waters(seat.other())),
        polite("advice", heat.and_then(|heat| advice(heat, scene.players[seat.other().index()].level))),
    ];
    let class = match seat {
        _ if !scene.is_seated() || matches!(seen.battle.turn(), Turn::Over(_)) => "battle roomy",
        Seat::Two if scene.live.is_some() => "battle turned",
        _ => "battle",
    };
    block(class, parts)
}

/// The viewer's shot, while a friend's device has yet to answer it.
pub(super) fn aimed(scene: &Scene) -> Option<Cell> {
    if let Some(AnyMove::Battleship(Move::Fire(cell))) = scene.remote.as_ref()?.pending { Some(cell) } else { None }
}

fn advice(heat: &HeatMap, rival: Option<Level>) -> Option<Html> {
    let cell = heat.suggestion?;
    let outshone = heat.chance.iter().any(|other| *other > heat.chance[cell.index()] + 0.02);
    let chance = percent(heat.chance[cell.index()]);
    let caveat =
        if rival == Some(Level::Expert) { t!(battleship.hint.against_expert) } else { t!(battleship.hint.caveat) };
    let text = if outshone {
        t!(battleship.hint.searching, cell, chance, caveat)
    } else {
        t!(battleship.hint.likeliest, cell, chance, caveat)
    };
    Some(paragraph("hint", &text))
}
