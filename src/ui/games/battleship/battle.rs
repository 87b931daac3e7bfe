use std::rc::Rc;

use yew::prelude::*;

use super::narration::aimed;
use super::seas::{TwinSeas, own_seat};
use crate::games::AnyMove;
use crate::games::battleship::coach::{HeatMap, Survey};
use crate::games::battleship::{Board, Cells, Move, Waters};
use crate::rules::{BySeat, Level};
use crate::session::Command;
use crate::ui::games::game_ui::StageProps;
use crate::ui::hooks::use_optional_job;
use crate::ui::text::{Text, percent, t};

/// A battle of single shots.
#[component]
pub fn BattleStage(StageProps { board, scene }: &StageProps<Board>) -> Html {
    let Board { battle, fleets } = board;
    let own = own_seat(scene, battle.last_shot().map(|(shooter, _)| shooter));
    let heat = use_heat_map(scene.playback.hint.then(|| battle.waters(own.other()).clone()));
    let fire =
        use_callback(scene.send.clone(), |cell, send| send.emit(Command::Play(AnyMove::Battleship(Move::Fire(cell)))));
    html! {
        <TwinSeas
            {scene}
            {own}
            waters={BySeat::from_fn(|seat| battle.waters(seat).clone())}
            fleets={fleets.clone()}
            latest={BySeat::from_fn(|seat| battle.latest_turn(seat.other()).len())}
            last_shot={battle.last_shot()}
            aimed={aimed(scene).into_iter().collect::<Cells>()}
            suggested={heat.iter().filter_map(|heat| heat.suggestion).collect::<Cells>()}
            heat={heat.clone()}
            onpick={scene.may_play.then_some(fire)}
        >
            if let Some(advice) = heat.and_then(|heat| advice(&heat, scene.players[own.other()].level)) {
                <p class="hint">{advice}</p>
            }
        </TwinSeas>
    }
}

/// The heat map of these waters, once it has been worked out.
#[hook]
pub fn use_heat_map(waters: Option<Waters>) -> Option<Rc<HeatMap>> {
    use_optional_job(waters, |waters, _| {
        let mut survey = Survey::new(waters);
        move |_: &_| survey.advance()
    })
}

/// How far a heat map's chances can be trusted against this rival.
pub fn caveat(rival: Option<Level>) -> Text {
    if rival == Some(Level::Expert) { t!(battleship.hint.against_expert) } else { t!(battleship.hint.caveat) }
}

fn advice(heat: &HeatMap, rival: Option<Level>) -> Option<String> {
    let cell = heat.suggestion?;
    let is_outshone = heat.chance.iter().any(|other| *other > heat.chance[cell.index()] + 0.02);
    let (chance, caveat) = (percent(heat.chance[cell.index()]), caveat(rival));
    Some(match is_outshone {
        true => t!(battleship.hint.searching, cell, chance, caveat),
        false => t!(battleship.hint.likeliest, cell, chance, caveat),
    })
}
