//! Home is static HTML in `index.html`, painted before the wasm arrives. This adopts it and fills in the live parts.

use std::cell::OnceCell;

use web_sys::Element;
use yew::prelude::*;

use super::app::app;
use super::friends;
use super::hooks::{use_kept, use_today};
use super::ladder::with_ladder;
use super::logo::logo;
use super::rivals::{self, face};
use super::route::Route;
use super::screens::about;
use super::text::t;
use super::widgets::{link, mounted, mute, paragraph, words};
use crate::bots::Rival;
use crate::browser::{clock, offline, page};
use crate::local::Track;
use crate::rules::{GameKind, Seat};
use crate::storage::daily::DayStatus;
use crate::storage::history::Summary;
use crate::storage::progress::Ladder;
use crate::storage::{Day, Place};

const MATCHES_BEFORE_INSTALL: usize = 3;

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
    use_kept(today.0.into(), || fill("daily", &daily_status(today)));
    let portals = use_kept(0, || {
        let Some(home) = PAGE.with(|page| page.get().cloned()) else { return Html::default() };
        fill("cup", &cup_status());
        offer_install();
        let live = [
            ("logo", logo()),
            ("mute", mute()),
            ("friends", friends::awaiting()),
            ("continue", matches_under_way()),
            ("ladder", with_ladder(next_rival)),
        ];
        let portals = live.into_iter().filter_map(|(name, part)| Some(create_portal(part, fill(name, "")?)));
        [Html::VRef(home.into())].into_iter().chain(portals).collect()
    });
    (*portals).clone()
}

fn daily_status(today: Day) -> String {
    let count = app().storage.daily_streak(today, clock::now());
    match app().storage.day_status(app().storage.day_in_hand(today, clock::now())) {
        DayStatus::Finished | DayStatus::FinishedLate => t!(home.daily_done, count),
        _ if count > 0 => t!(home.streak, count),
        DayStatus::Begun => t!(home.in_progress).to_string(),
        DayStatus::Unplayed => t!(home.start_streak).to_string(),
    }
}

fn cup_status() -> String {
    let standing = app().storage.cup().map(|cup| cup.score()).filter(|standing| standing.winner().is_none());
    standing.map(|standing| standing.wins()).map_or(t!(home.cup).to_string(), |[one, two]| t!(home.cup_score, one, two))
}

fn next_rival(ladder: Option<&Ladder>) -> Html {
    let (rival, text) = match ladder.map(Ladder::next) {
        None => return Html::default(),
        Some(Some(rival)) => (rival, t!(ladder.next, name = rivals::name(rival))),
        Some(None) => (Rival::ALL[Rival::ALL.len() - 1], t!(home.ladder_done).to_string()),
    };
    Html::from_iter([face(rival), paragraph("", &text)])
}

/// Marks the tiles of the first player's matches, and gives a way into whatever they played last, a cup included.
fn matches_under_way() -> Html {
    let (storage, people) = (&app().storage, app().people());
    let player = people.seated(Seat::One).id;
    let own_match = |id| storage.summary(id, &people).filter(|summary| summary.seat_of(player).is_some());
    let mut ways = Vec::new();
    for kind in GameKind::ALL {
        let [free, rung] =
            [Track::Free, Track::Ladder].map(|track| own_match(storage.under_way(*kind, track)?.bookmark.id?));
        fill(kind.slug(), free.as_ref().map_or("", |_| t!(home.in_progress).wording()));
        let way = |own: Summary| (own.played_at, about(*kind).title, Route::game(*kind, Place::History(own.id)));
        ways.extend([free, rung].into_iter().flatten().map(way));
    }
    if let Some(cup) = storage.cup().filter(|cup| cup.is_under_way() && cup.has_player(player, &people)) {
        let is_mid_match = cup.local.turn().is_some();
        let route = if is_mid_match { Route::game(cup.local.kind(), Place::Current(Track::Cup)) } else { Route::Cup };
        ways.push((cup.played_at, t!(cup.title), route));
    }
    let Some((_, title, route)) = ways.into_iter().max_by_key(|(played_at, ..)| *played_at) else {
        return Html::default();
    };
    link("resume", &route, vec![words("b", "", &t!(home.resume)), " ".into(), words("span", "", &title)])
}

fn offer_install() {
    let way = offline::installing().filter(|_| !app().settings().install_offered);
    if way.is_some() && app().storage.match_ids().len() >= MATCHES_BEFORE_INSTALL {
        app().edit_settings(&|settings| settings.install_offered = true);
        app().show(|shown| shown.install = way);
    }
}
