//! The two fighters that one side has set, for the other to pick from.

use yew::prelude::*;

use super::presets::{called, figure};
use crate::online::Due;
use crate::rules::fight::{Fight, Stat};
use crate::rules::{Game, Seat};
use crate::session::Command;
use crate::ui::scene::Scene;
use crate::ui::text::t;
use crate::ui::widgets::{Button, block, element, isolated, paragraph, tiles};

/// Whether the friend has yet to set them.
pub(super) fn is_unset(scene: &Scene) -> bool {
    scene.remote.as_ref().is_some_and(|remote| remote.due[1] == Some(Due::Fighters))
}

pub(super) fn render(fight: &Fight, scene: &Scene) -> Html {
    if is_unset(scene) || !scene.is_playing() {
        return block("cards unset", Seat::BOTH.map(|seat| figure(seat, None)).into());
    }
    let card = |seat: Seat| {
        let set = fight.options().fighter(seat);
        let [health, attack, defense] = Stat::ALL.map(|stat| set.stat(stat));
        let pick = Button::worded(
            t!(fight.back, name = called(set.name().as_str())),
            scene.sending(Command::PickCorner(seat)),
        );
        let parts = vec![
            figure(seat, Some(set)),
            element("h2", "", vec![isolated(&called(set.name().as_str()))]),
            paragraph("note", &[t!(fight.strikes_first), t!(fight.strikes_second)][seat.index()]),
            tiles(&[
                (t!(fight.caption.health), &health),
                (t!(fight.caption.attack), &attack),
                (t!(fight.caption.defense), &defense),
            ]),
            if scene.may_play || scene.live.is_some() { pick.look("primary").html() } else { Html::default() },
        ];
        block("card", parts)
    };
    block("cards contenders", Seat::BOTH.map(card).into())
}
