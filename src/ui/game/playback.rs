//! What all stages share: the box round them, their sounds, and the controls for watching.

use icondata_lu::{LuPause, LuPlay};
use yew::prelude::*;

use super::ending::mood;
use crate::browser::sound::Sound;
use crate::session::{Pace, Playback, SeatView, SoundCue};
use crate::ui::app::app;
use crate::ui::scene::Scene;
use crate::ui::screens::screen_of;
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Button, class_list, menu};

/// Where a stage is `paced`, that is its class, and its animations follow the pace.
pub(in crate::ui) fn stage(scene: &Scene, paced: Option<&'static str>, ended: bool, parts: Vec<Html>) -> Html {
    let Playback { fresh, pace, .. } = scene.playback;
    let (fresh, ended, remote) =
        (fresh.then_some("fresh"), ended.then_some("ended"), scene.remote.as_ref().map(|_| "remote"));
    let class = class_list(&[Some("stage"), paced, Some(scene.kind.slug()), fresh, ended, remote, mood(scene)]);
    let style = paced.map(|_| format!("--pace:calc({}/100)", pace.scale(100)));
    html! { <div CLASS={class} {style}>{for parts}</div> }
}

pub(in crate::ui) fn sound(cue: SoundCue, view: &dyn Fn() -> SeatView) {
    if app().settings().sound {
        app().sound(match cue {
            SoundCue::Step => {
                let view = view();
                let own = view.remote.and(view.viewer).unwrap_or_default();
                view.board.map_or(Sound::Tap, |board| screen_of(&board).sound(own))
            }
            SoundCue::Beat => Sound::Tap,
            SoundCue::Won => Sound::Win,
            SoundCue::Lost => Sound::Lose,
        });
    }
}

pub(super) fn run_button(running: bool, run: Callback<bool>) -> Button {
    let (label, picture) = if running { (t!(watch.pause), LuPause) } else { (t!(watch.play), LuPlay) };
    Button::new(label, run.reform(move |()| !running)).icon(picture).primary()
}

pub(super) fn pace_picker(chosen: Pace, pick: Callback<Pace>) -> Html {
    const LABELS: [Text; Pace::ALL.len()] =
        [t!(pace.half), t!(pace.normal), t!(pace.double), t!(pace.quadruple), t!(pace.max)];
    menu(t!(watch.speed), &LABELS, chosen as usize, pick.reform(|nth| Pace::ALL[nth]))
}
