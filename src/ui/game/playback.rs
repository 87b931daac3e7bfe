//! What live and replayed stages share: the box round them, and the controls for watching.

use icondata_lu::{LuPause, LuPlay};
use yew::prelude::*;

use crate::browser::page;
use crate::session::{Pace, Playback};
use crate::ui::hooks::when_some;
use crate::ui::scene::Scene;
use crate::ui::text::{Text, t};
use crate::ui::widgets::Button;

/// Where a stage is `paced`, that is its class, and its animations follow the pace.
pub(super) fn stage(scene: &Scene, paced: Option<&'static str>, ended: bool, parts: Vec<Html>) -> Html {
    let Playback { fresh, pace, .. } = scene.playback;
    let class = classes!("stage", paced, scene.kind.slug(), fresh.then_some("fresh"), ended.then_some("ended"));
    let style = paced.map(|_| format!("--pace:calc({}/100)", pace.scale(100)));
    html! { <div {class} {style}>{for parts}</div> }
}

pub(super) fn run_button(running: bool, run: Callback<bool>) -> Button {
    let (label, picture) = if running { (t!(watch.pause), LuPause) } else { (t!(watch.play), LuPlay) };
    Button::new(label, run.reform(move |()| !running)).icon(picture).primary()
}

pub(super) fn pace_picker(chosen: Pace, pick: Callback<Pace>) -> Html {
    const LABELS: [Text; Pace::ALL.len()] =
        [t!(pace.half), t!(pace.normal), t!(pace.double), t!(pace.quadruple), t!(pace.max)];
    let option = |pace: Pace| {
        html! { <option value={(pace as usize).to_string()} selected={pace == chosen}>{LABELS[pace as usize].wording()}</option> }
    };
    let onchange =
        when_some(&pick, |event: Event| Pace::ALL.get(page::value_of(&event).parse::<usize>().ok()?).copied());
    html! { <select aria-label={t!(watch.speed).wording()} {onchange}>{for Pace::ALL.map(option)}</select> }
}
