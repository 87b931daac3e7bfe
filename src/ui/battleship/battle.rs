//! The twin grids.

use icondata_lu::LuSmartphone;
use yew::prelude::*;

use super::sea::{Sea, roster};
use crate::coach::battleship::Survey;
use crate::rules::battleship::{Battleship, Move};
use crate::rules::{Game, Seat};
use crate::ui::game::{Control, SceneProps};
use crate::ui::hooks::{Job, use_job};
use crate::ui::route::Mode;
use crate::ui::widgets::{paragraph, percent, row};

#[component]
pub(super) fn Battle(SceneProps { scene }: &SceneProps<Battleship>) -> Html {
    let (cx, game) = (&scene.cx, scene.played.game());
    // When a match between two people ends, the grids stay the way round that the winner saw them.
    let winner =
        game.last_shot().map(|(shooter, _)| shooter).filter(|_| cx.live.is_some() && cx.mode() == Mode::TwoPlayers);
    let seat = cx.viewer.or(winner).unwrap_or(Seat::One);
    let view = game.view(seat);
    let all_shown = !cx.is_playing() || cx.live.is_none() || cx.mode() == Mode::Watch;
    let enemy_fleet = if all_shown { game.view(seat.other()).fleet } else { None };
    let waters = view.enemy.clone();
    let survey = Job::new(move |_| {
        let mut survey = Survey::new(&waters);
        move |_: &_| survey.advance()
    });
    let heat = use_job(cx.steps.to_string(), cx.playback.hint.then_some(survey));
    let advice = heat.as_ref().and_then(|heat| {
        let (cell, caveat) = (heat.suggestion?, "This assumes a randomly placed fleet, which Expert's is not.");
        let chance = heat.chance[cell.index()];
        let outshone = heat.chance.iter().any(|other| *other > chance + 0.02);
        let why = if outshone { ": not the likeliest, but it speeds the search" } else { "" };
        Some(paragraph("hint", &format!("Try {cell} ({}){why}. {caveat}", percent(chance))))
    });
    let passing_to = cx.awaited_person.filter(|next| cx.is_seated() && *next != seat);
    let pass = passing_to.map(|next| {
        row(
            "actions",
            vec![
                cx.button(&format!("Pass to {}", cx.cast.name(next)), Control::Pass)
                    .icon(LuSmartphone)
                    .primary()
                    .key('n'),
            ],
        )
    });
    let pick = (cx.is_seated() && passing_to.is_none()).then(|| scene.play.reform(Move::Fire));
    let target =
        Sea { fleet: enemy_fleet.as_ref(), heat: heat.as_deref(), pick, ..Sea::new("Enemy waters", &view.enemy) };
    html! {
        <div class={classes!("battle", all_shown.then_some("roomy"))}>
            <div class="target">{target.html()}</div>
            <div class="passing">{pass}</div>
            <div class="home">{Sea { fleet: view.fleet.as_ref(), ..Sea::new("Your fleet", &view.home) }.html()}</div>
            {roster(&format!("{} fleet", cx.cast.whose(seat)), &view.home)}
            {roster(&format!("{} fleet", cx.cast.whose(seat.other())), &view.enemy)}
            <div class="advice" aria-live="polite">{advice}</div>
        </div>
    }
}
