use yew::prelude::*;

use super::narration::aimed;
use super::sea::Sea;
use super::ships::Roster;
use crate::games::AnyMove;
use crate::games::battleship::coach::{HeatMap, Survey};
use crate::games::battleship::{Board, Move};
use crate::rules::{BySeat, Level, Seat};
use crate::session::Command;
use crate::ui::games::game_ui::StageProps;
use crate::ui::hooks::use_optional_job;
use crate::ui::text::{percent, t};

/// The enemy's waters, the viewer's own, and both rosters.
#[component]
pub fn TwinSeas(StageProps { board, scene }: &StageProps<Board>) -> Html {
    let Board { battle, fleets } = board;
    // When a match between two people ends, the grids stay the way round that the winner saw them.
    let holder = scene.viewer.or(battle.last_shot().filter(|_| scene.shares_screen).map(|(shooter, _)| shooter));
    let reader = Seat::BOTH.into_iter().find(|seat| scene.names[*seat].is_you);
    let person = Seat::BOTH.into_iter().find(|seat| scene.players[*seat].is_person());
    let own = holder.or(reader).or(person).unwrap_or_default();
    let enemy = own.other();

    let heat = use_optional_job(scene.playback.hint.then(|| battle.waters(enemy).clone()), |waters, _| {
        let mut survey = Survey::new(waters);
        move |_: &_| survey.advance()
    });
    let fire =
        use_callback(scene.send.clone(), |cell, send| send.emit(Command::Play(AnyMove::Battleship(Move::Fire(cell)))));

    let captions = BySeat::from_fn(|seat| t!(battleship.fleet_of, who = scene.names[seat]));
    let [own_label, enemy_label] = match holder.is_some() || scene.names[own].is_you {
        true => [t!(battleship.your_fleet), t!(battleship.enemy_waters)].map(|label| label.to_string()),
        false => captions.clone().own_first(own),
    };
    let is_bare = battle.last_shot().is_none() && aimed(scene).is_none();
    let roster = |seat: Seat| {
        let waters = battle.waters(seat);
        html! {
            <Roster caption={captions[seat].clone()} variant={waters.variant()} afloat={waters.afloat().to_vec()} />
        }
    };
    let layout = match own {
        _ if !scene.is_seated() => Some("roomy"),
        Seat::Two if scene.shares_screen => Some("turned"),
        _ => None,
    };
    html! {
        <div class={classes!("battle", layout)}>
            <div class="target">
                <Sea
                    label={enemy_label}
                    waters={battle.waters(enemy).clone()}
                    fleet={fleets[enemy].clone()}
                    latest={battle.latest_turn(own).len()}
                    aimed={aimed(scene)}
                    heat={heat.clone()}
                    {is_bare}
                    onpick={scene.may_play.then_some(fire)}
                />
            </div>
            <div class="home">
                <Sea
                    label={own_label}
                    waters={battle.waters(own).clone()}
                    fleet={fleets[own].clone()}
                    latest={battle.latest_turn(enemy).len()}
                    {is_bare}
                />
            </div>
            {for [own, enemy].map(roster)}
            <div class="advice" aria-live="polite">
                if let Some(advice) = heat.and_then(|heat| advice(&heat, scene.players[enemy].level)) {
                    <p class="hint">{advice}</p>
                }
            </div>
        </div>
    }
}

fn advice(heat: &HeatMap, rival: Option<Level>) -> Option<String> {
    let cell = heat.suggestion?;
    let is_outshone = heat.chance.iter().any(|other| *other > heat.chance[cell.index()] + 0.02);
    let chance = percent(heat.chance[cell.index()]);
    let caveat =
        if rival == Some(Level::Expert) { t!(battleship.hint.against_expert) } else { t!(battleship.hint.caveat) };
    Some(match is_outshone {
        true => t!(battleship.hint.searching, cell, chance, caveat),
        false => t!(battleship.hint.likeliest, cell, chance, caveat),
    })
}
