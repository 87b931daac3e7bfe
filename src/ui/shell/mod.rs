//! The root component: the screen for the address, with the banners above it and the overlays over it.

mod banners;
mod key_list;
mod navigation;
mod overlays;

pub use navigation::Navigator;

use icondata_lu::LuCompass;
use yew::prelude::*;

use super::app::{App, use_observed};
use super::games::about;
use super::parts::DeadEnd;
use super::route::{LinkKind, Route};
use super::screens::{self, StaticHome};
use super::text::t;
use crate::browser::{focus, page, title};
use banners::Banners;
use overlays::Overlays;

#[derive(Properties, PartialEq)]
pub struct ShellProps {
    pub app: App,
    pub navigator: Navigator,
    pub home: StaticHome,
}

#[component]
pub fn Shell(ShellProps { app, navigator, home }: &ShellProps) -> Html {
    html! {
        <ContextProvider<App> context={app.clone()}>
            <CurrentScreen navigator={navigator.clone()} home={home.clone()} />
            <Overlays />
        </ContextProvider<App>>
    }
}

#[derive(Properties, PartialEq)]
struct CurrentScreenProps {
    navigator: Navigator,
    home: StaticHome,
}

#[component]
fn CurrentScreen(CurrentScreenProps { navigator, home }: &CurrentScreenProps) -> Html {
    let visit = use_observed(navigator.visit());
    let (title, scroll) = (page_title(&visit.route), visit.scroll);
    use_effect_with(visit.number, move |&number| {
        title::set(title);
        if number == 0 {
            page::mark("state", "ready");
        } else {
            page::scroll_to(scroll);
            focus::put("h1");
            focus::reveal("[data-arrive] h2");
        }
    });

    let screen = match visit.route.clone() {
        Route::Home => html! { <screens::Home page={home.clone()} /> },
        Route::Game(kind, opening) => html! { <screens::LocalGame {kind} {opening} /> },
        Route::Rules(kind) => html! { <screens::RulesScreen {kind} /> },
        Route::Replay(link) => html! { <screens::ReplayScreen {link} /> },
        Route::Ways(family) => html! { <screens::Ways {family} /> },
        Route::History => html! { <screens::History /> },
        Route::Progress => html! { <screens::ProgressScreen /> },
        Route::Players => html! { <screens::PlayersScreen /> },
        Route::Daily => html! { <screens::Daily /> },
        Route::PastDaily(day) => html! { <screens::Daily {day} /> },
        // The navigator has already turned an open rung into its match.
        Route::Ladder | Route::Rung(_) => html! { <screens::LadderScreen /> },
        Route::Cup => html! { <screens::CupScreen /> },
        Route::Habits => html! { <screens::Habits /> },
        Route::Settings => html! { <screens::SettingsScreen /> },
        Route::Friends => html! { <screens::Friends /> },
        Route::Room(id) => html! { <screens::RoomScreen {id} /> },
        Route::Invite(game) => html! { <screens::Inviting {game} /> },
        Route::NewParty(daily) => html! { <screens::NewParty {daily} /> },
        Route::Party(id, page) => html! { <screens::PartyScreen {id} {page} /> },
        Route::Link(kind, text) => html! { <screens::LinkScreen {kind} {text} ignored={visit.ignored} /> },
        // The navigator has already named the form.
        Route::NotFound | Route::InLastForm(..) => html! {
            <DeadEnd title={t!(lost.title)} icon={LuCompass} heading={t!(lost.heading)} text={t!(lost.text)} />
        },
    };
    html! {
        <>
            <Banners in_match={matches!(visit.route, Route::Game(..) | Route::Daily | Route::PastDaily(_))} />
            <div class="visit"><div key={visit.number} class="screen">{screen}</div></div>
        </>
    }
}

fn page_title(route: &Route) -> String {
    let screen = match route {
        Route::Home => return t!(app.name).to_string(),
        Route::Game(kind, _) => about(*kind).title.to_string(),
        Route::Rules(kind) => t!(rules.title, game = about(*kind).title),
        Route::Replay(_) => t!(replay.name).to_string(),
        Route::Ways(family) => about(family.default_form()).title.to_string(),
        Route::History => t!(history.title).to_string(),
        Route::Progress => t!(progress.title).to_string(),
        Route::Players => t!(players.title).to_string(),
        Route::Daily | Route::PastDaily(_) => t!(daily.title).to_string(),
        Route::Ladder | Route::Rung(_) => t!(ladder.title).to_string(),
        Route::Cup => t!(cup.title).to_string(),
        Route::Habits => t!(memory.title).to_string(),
        Route::Settings => t!(settings.title).to_string(),
        Route::NewParty(_) | Route::Party(..) | Route::Link(LinkKind::Party, _) => t!(party.title).to_string(),
        Route::Friends | Route::Room(_) | Route::Invite(_) | Route::Link(..) => t!(friends.title).to_string(),
        Route::NotFound | Route::InLastForm(..) => t!(lost.title).to_string(),
    };
    t!(app.title, screen)
}
