//! Home is static HTML in `index.html`, painted before the wasm arrives. This adopts it and fills in its live parts.

mod logo;
mod under_way;

use web_sys::Element;
use yew::prelude::*;

use super::friends::RoomList;
use super::party::PartyList;
use crate::browser::{clock, offline, page};
use crate::contests::{Day, Rival};
use crate::rules::Seat;
use crate::storage::Storage;
use crate::storage::daily::DayStatus;
use crate::storage::progress::{Ladder, Rung};
use crate::ui::app::{App, use_app};
use crate::ui::hooks::use_today;
use crate::ui::parts::use_ladder;
use crate::ui::route::Route;
use crate::ui::text::{Opponent, rival_name, t};
use crate::ui::widgets::{Face, GamePicture, Mood, MuteButton};
use logo::Logo;
use under_way::UnderWay;

const MATCHES_BEFORE_INSTALL: usize = 3;

/// The page that `index.html` holds.
#[derive(Clone, PartialEq)]
pub struct StaticHome(Element);

impl StaticHome {
    /// Takes hold of the page before Yew clears its root, and empties the slots that components will fill.
    pub fn adopt() -> Option<Self> {
        let home = Element::from(page::find("#home")?);
        let slots = home.query_selector_all("[data-slot]").ok()?;
        for slot in (0..slots.length()).filter_map(|index| slots.get(index)) {
            slot.set_text_content(None);
        }
        Some(Self(home))
    }

    fn fill(&self, slot: &str, content: Html) -> Option<Html> {
        Some(create_portal(content, self.0.query_selector(&format!("[data-slot={slot}]")).ok()??))
    }
}

#[derive(Properties, PartialEq)]
pub struct HomeProps {
    pub page: StaticHome,
}

#[component]
pub fn Home(HomeProps { page }: &HomeProps) -> Html {
    let (app, today) = (use_app(), use_today());
    use_effect_with(app.clone(), offer_install);
    let UnderWay { games, latest } = UnderWay::read(&app.storage, &app.people());
    let ladder = use_ladder();
    let invitation = match latest {
        Some((title, family, route)) => html! {
            <a class="resume" href={route.href()}>
                <GamePicture {family} />
                <p><b>{t!(home.resume)}</b>{" "}<span>{title}</span></p>
            </a>
        },
        None => ladder.as_deref().map(next_rival).unwrap_or_default(),
    };
    let ladder_status = ladder.map_or(t!(ladder.pitch).to_string(), |ladder| {
        t!(ladder.beaten, beaten = ladder.beaten(), all = Rival::ALL.len())
    });
    html! {
        <>
            {Html::VRef(page.0.clone().into())}
            {page.fill("logo", html! { <Logo /> })}
            {page.fill("mute", html! { <MuteButton /> })}
            {page.fill("friends", html! { <><RoomList only_awaiting=true /><PartyList only_current=true /></> })}
            {page.fill("continue", invitation)}
            {page.fill("daily", daily_status(&app.storage, today).into())}
            // Centred text that changed in place would count as a layout shift.
            {page.fill("ladder", html! { <span key={ladder_status.clone()}>{ladder_status}</span> })}
            {page.fill("cup", cup_status(&app.storage).into())}
            {for games.iter().filter_map(|family| page.fill(family.slug(), html! { {t!(home.in_progress)} }))}
        </>
    }
}

fn next_rival(ladder: &Ladder) -> Html {
    let (rival, route, heading, text) = match ladder.next() {
        Some(rival) => {
            let greeting = Opponent::Rival(rival).greeting().to_string();
            (rival, Route::Rung(rival), t!(home.challenge, name = rival_name(rival)), greeting)
        }
        None => {
            let stars = t!(ladder.stars.total, stars = ladder.stars(), all = Rival::ALL.len() * Rung::MOST_STARS);
            (Rival::ALL[Rival::ALL.len() - 1], Route::Ladder, t!(ladder.top).to_string(), stars)
        }
    };
    let mood = if ladder.next().is_some() { Mood::Calm } else { Mood::Sad };
    html! {
        <a href={route.href()}>
            <Face opponent={Opponent::Rival(rival)} {mood} />
            <p><b>{heading}</b>{" "}<span>{text}</span></p>
        </a>
    }
}

fn daily_status(storage: &Storage, today: Day) -> String {
    let count = storage.daily_streak(today, clock::now());
    match storage.day_status(storage.current_day(today, clock::now())) {
        DayStatus::Finished | DayStatus::FinishedLate => t!(home.daily_done, count),
        _ if count > 0 => t!(home.streak, count),
        DayStatus::Begun => t!(home.in_progress).to_string(),
        DayStatus::Unplayed => t!(home.start_streak).to_string(),
    }
}

fn cup_status(storage: &Storage) -> String {
    match storage.cup().map(|cup| cup.score()).filter(|score| score.winner().is_none()) {
        Some(score) => t!(home.cup_score, one = score.wins()[Seat::One], two = score.wins()[Seat::Two]),
        None => t!(home.cup).to_string(),
    }
}

fn offer_install(app: &App) {
    let way = offline::installing().filter(|_| !app.settings().install_offered);
    if way.is_some() && app.storage.match_ids().len() >= MATCHES_BEFORE_INSTALL {
        app.edit_settings(|settings| settings.install_offered = true);
        app.banners.update(|banners| banners.install = way);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::ui::tests::Mounted;

    #[wasm_bindgen_test]
    async fn the_logo_cycles_with_its_name_in_step() {
        let logo = Mounted::new(html! { <Logo /> }).await;
        let mut pictures = Vec::new();
        for name in ["Rock", "Paper", "Scissors", "Lizard", "Spock", "Rock"] {
            logo.shows(".logo-name", name).await;
            pictures.push(logo.find("svg").await.inner_html());
        }
        assert_eq!(pictures.pop().as_ref(), pictures.first());
        assert_eq!(BTreeSet::from_iter(pictures).len(), 5);
    }
}
