//! Home is static HTML in `index.html`, painted before the wasm arrives. This adopts it and fills in the live parts.

use std::cell::OnceCell;

use web_sys::Element;
use yew::prelude::*;

use super::app::app;
use super::hooks::{use_local, use_ticker};
use super::widgets::{Mute, counted, hand};
use crate::browser::{clock, page};
use crate::rules::GameKind;
use crate::rules::rpsls::Gesture;

const LOGO_MILLIS: u32 = 800;

thread_local!(static PAGE: OnceCell<Element> = const { OnceCell::new() });

/// Takes hold of the static Home before Yew clears its root.
pub(super) fn adopt() {
    if let Some(home) = page::find("#home") {
        PAGE.with(|page| drop(page.set(home.into())));
    }
}

#[component]
pub(super) fn Home() -> Html {
    let portals = use_memo((), |()| {
        let Some(home) = PAGE.with(|page| page.get().cloned()) else { return Html::default() };
        let slot = |name: &str, text: &str| {
            let slot = home.query_selector(&format!("[data-slot={name}]")).ok()??;
            slot.set_text_content(Some(text));
            Some(slot)
        };
        for kind in GameKind::ALL {
            slot(kind.slug(), if app().journal.in_progress(*kind) { "In progress" } else { "" });
        }
        slot("daily", &daily_status());
        let live = [("logo", html! { <Logo /> }), ("mute", html! { <Mute /> })];
        let portals: Html =
            live.into_iter().filter_map(|(name, part)| Some(create_portal(part, slot(name, "")?))).collect();
        html! { <>{Html::VRef(home.into())}{portals}</> }
    });
    (*portals).clone()
}

fn daily_status() -> String {
    let (journal, today) = (&app().journal, clock::today());
    let streak = journal.daily_streak(today);
    match journal.daily_progress(today) {
        Some(true) => format!("Done · {} in a row", counted(streak, "day", "days")),
        Some(false) => "In progress".to_owned(),
        None if streak > 0 => format!("{} in a row", counted(streak, "day", "days")),
        None => String::new(),
    }
}

#[component]
pub(super) fn Logo() -> Html {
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
            <button class="logo-disc" aria-label="Pause the logo" aria-pressed={paused.to_string()} {onclick}>
                {hand(gesture)}
            </button>
            <span key={gesture.index()} class="logo-name">{gesture.name()}</span>
        </>
    }
}
