//! Home is static HTML in `index.html`, painted before the wasm arrives. This adopts it and fills in the live parts.

use std::cell::OnceCell;

use web_sys::Element;
use yew::prelude::*;

use super::app::app;
use super::friends;
use super::hooks::{use_local, use_ticker, use_today};
use super::text::{Names, t};
use super::widgets::{hand, mounted, mute};
use crate::browser::page;
use crate::journal::Day;
use crate::journal::daily::Progress;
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

/// Sets the text of one of Home's live parts.
fn fill(name: &str, text: &str) -> Option<Element> {
    let slot = PAGE.with(|page| page.get()?.query_selector(&format!("[data-slot={name}]")).ok()?)?;
    slot.set_text_content(Some(text));
    Some(slot)
}

pub(super) fn home() -> Html {
    mounted("home", use_home)
}

#[hook]
fn use_home() -> Html {
    let today = use_today();
    use_memo(today, |today| fill("daily", &daily_status(*today)));
    let portals = use_memo((), |()| {
        let Some(home) = PAGE.with(|page| page.get().cloned()) else { return Html::default() };
        for kind in GameKind::ALL {
            fill(kind.slug(), app().journal.under_way(*kind).map_or("", |_| t!(home.in_progress).wording()));
        }
        let live = [("logo", logo()), ("mute", mute()), ("friends", friends::awaiting())];
        let portals = live.into_iter().filter_map(|(name, part)| Some(create_portal(part, fill(name, "")?)));
        [Html::VRef(home.into())].into_iter().chain(portals).collect()
    });
    (*portals).clone()
}

fn daily_status(today: Day) -> String {
    let count = app().journal.daily_streak(today);
    match app().journal.daily_progress(today) {
        Progress::Finished | Progress::FinishedLate => t!(home.daily_done, count),
        Progress::Begun => t!(home.in_progress).to_string(),
        Progress::Unplayed if count > 0 => t!(home.streak, count),
        Progress::Unplayed => String::new(),
    }
}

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
            <button class="logo-disc" aria-label={t!(home.pause_logo).wording()} aria-pressed={paused.to_string()} {onclick}>
                {hand(gesture)}
            </button>
            <span key={gesture.index()} class="logo-name">{Names::gesture(gesture).wording()}</span>
        </>
    }
}
