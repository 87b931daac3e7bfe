//! A fight that two people contest: one sets both fighters, and the other picks a corner.

use yew::prelude::*;

use super::presets::{Figure, called};
use crate::games::fight::{Fight, Stat};
use crate::rules::{BySeat, Game, Seat};
use crate::session::{Command, SetAndPick};
use crate::ui::games::Scene;
use crate::ui::games::game_ui::StageProps;
use crate::ui::text::t;
use crate::ui::widgets::{Button, Tile};

/// The two fighters that one side has set, for the other to pick from.
#[component]
pub fn Corners(StageProps { board: fight, scene }: &StageProps<Fight>) -> Html {
    if scene.set_and_pick == Some(SetAndPick::FriendSets) || !scene.is_playing() {
        return html! { <div class="cards unset">{for Seat::BOTH.map(|seat| html! { <Figure {seat} /> })}</div> };
    }
    let may_pick = matches!(scene.set_and_pick, Some(SetAndPick::Picks(_) | SetAndPick::YouPick));
    let card = |seat: Seat| {
        let fighter = fight.options().fighter(seat);
        let (name, stat) = (called(fighter.name().as_str()), |stat| fighter.stat(stat).to_string());
        html! {
            <div class="card">
                <Figure {seat} fighter={fighter.clone()} />
                <h2><bdi>{name}</bdi></h2>
                <p class="note">{BySeat(t!(fight.strikes_first), t!(fight.strikes_second))[seat]}</p>
                <dl class="tiles">
                    <Tile caption={t!(fight.caption.health)} figure={stat(Stat::Health)} />
                    <Tile caption={t!(fight.caption.attack)} figure={stat(Stat::Attack)} />
                    <Tile caption={t!(fight.caption.defense)} figure={stat(Stat::Defense)} />
                </dl>
                if may_pick {
                    <Button
                        label={t!(fight.back, name)}
                        onclick={scene.sending(Command::PickCorner(seat))}
                        class="primary"
                    />
                }
            </div>
        }
    };
    html! { <div class="cards contenders">{for Seat::BOTH.map(card)}</div> }
}

/// What is to be done before the first blow.
pub fn prompt(scene: &Scene) -> String {
    let people = &scene.people;
    let text = match scene.set_and_pick {
        Some(SetAndPick::Sets) => return t!(fight.sets, setter = people[Seat::One], picker = people[Seat::Two]),
        Some(SetAndPick::Picks(seat)) => return t!(fight.picks, who = people[seat]),
        Some(SetAndPick::YouSet) => t!(fight.set_up_fairly),
        Some(SetAndPick::YouPick) => t!(fight.pick),
        Some(SetAndPick::FriendSets) => t!(fight.friend_sets),
        Some(SetAndPick::FriendPicks) => t!(fight.friend_picks),
        None if scene.draft.is_some() => t!(fight.set_up),
        None | Some(SetAndPick::Fighting) => t!(fight.square_up),
    };
    text.to_string()
}
