//! Home's hand, which runs through the gestures.

use yew::prelude::*;

use super::hooks::{use_local, use_ticker};
use super::text::{Names, t};
use super::widgets::{hand, mounted};
use crate::browser::page;
use crate::rules::rpsls::Gesture;

const LOGO_MILLIS: u32 = 800;

pub(super) fn logo() -> Html {
    mounted("logo", use_logo)
}

#[hook]
fn use_logo() -> Html {
    let state = use_local(|| (Gesture::ROCK, false));
    let (gesture, paused) = state.get();
    let advance = state.on(|(gesture, _), ()| {
        if !page::prefers_still() {
            *gesture = Gesture::from_index(gesture.index() + 1).unwrap_or(Gesture::ROCK);
        }
    });
    use_ticker((!paused && !page::prefers_still()).then_some(LOGO_MILLIS), advance);
    let onclick = state.on(|(_, paused), _| *paused = !*paused);
    html! {
        <>
            <button CLASS="logo-disc" aria-label={t!(home.pause_logo).wording()} aria-pressed={paused.to_string()} {onclick}>
                {hand(gesture)}
            </button>
            <span key={gesture.index()} CLASS="logo-name">{Names::gesture(gesture).wording()}</span>
        </>
    }
}
