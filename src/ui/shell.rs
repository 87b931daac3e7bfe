//! Chooses the screen for the address.

use gloo_events::EventListener;
use icondata_lu::{LuCompass, LuUnlink};
use yew::prelude::*;

use super::app::app;
use super::daily::Daily;
use super::game::{self, Arrival};
use super::history::History;
use super::home::Home;
use super::hooks::use_local;
use super::notices::Notices;
use super::overlays::Overlays;
use super::route::Route;
use super::settings::SettingsScreen;
use super::widgets::{Button, empty_state, screen};
use crate::browser::{focus, page};
use crate::play::{RecordError, game_of, with_game};

#[derive(Clone)]
struct Visit {
    route: Route,
    /// Counts navigations. Each one mounts its screen afresh, so nothing pending can land on the next.
    number: u32,
    arrival: Arrival,
    /// Where Home was left, to come back to.
    home_scroll: f64,
}

impl Visit {
    fn begin(previous: Option<&Self>) -> Self {
        let route = Route::parse(&page::path());
        let arrival = match (&route, previous.map(|visit| &visit.route)) {
            (Route::Game(_, Some(mode)), _) => Arrival::InMode(*mode),
            (_, None | Some(Route::Rules(_) | Route::Replay(_))) => Arrival::Returning,
            _ => Arrival::ToPlay,
        };
        if let Arrival::InMode(_) = arrival {
            // A reload must not start the mode over.
            page::rewrite_address(&route.href());
        }
        let home_scroll =
            previous.map_or(0.0, |left| if left.route == Route::Home { page::scrolled() } else { left.home_scroll });
        Self { route, home_scroll, number: previous.map_or(0, |visit| visit.number + 1), arrival }
    }
}

#[component]
pub(super) fn Shell() -> Html {
    let visit = use_local(|| {
        app().reload();
        Visit::begin(None)
    });
    let navigate = visit.on(|visit, ()| *visit = Visit::begin(Some(visit)));
    use_memo((), |()| {
        EventListener::new(&page::window(), "hashchange", move |_| {
            app().show(|shown| (shown.toast, shown.dialog) = (None, None));
            navigate.emit(());
        })
    });
    let Visit { route, number, arrival, home_scroll } = visit.get();
    let (title, scroll) = (route.page_title(), if route == Route::Home { home_scroll } else { 0.0 });
    use_effect_with(number, move |number| {
        page::document().set_title(&title);
        if *number == 0 {
            page::mark("state", "ready");
        } else {
            page::scroll_to(scroll);
            focus::put("h1");
            focus::reveal("[data-arrive] h2");
        }
    });
    let in_match = matches!(route, Route::Game(..) | Route::Daily);
    let content = match route {
        Route::Home => html! { <Home /> },
        Route::Game(kind, _) => with_game!(kind, G => game::play::<G>(arrival)),
        Route::Rules(kind) => with_game!(kind, G => game::rules::<G>()),
        Route::Replay(record) => {
            game_of(&record).and_then(|kind| with_game!(kind, G => game::replay::<G>(&record))).unwrap_or_else(bad_link)
        }
        Route::History => html! { <History /> },
        Route::Daily => html! { <Daily /> },
        Route::Settings => html! { <SettingsScreen /> },
        Route::NotFound => dead_end("Page not found", LuCompass, "Off the map", "There is no screen at this address."),
    };
    html! {
        <>
            <Notices {in_match} />
            <div class="visit"><div key={number} class="screen">{content}</div></div>
            <Overlays />
        </>
    }
}

fn bad_link(cause: RecordError) -> Html {
    let advice = match cause {
        RecordError::CutShort => "Chat apps sometimes shorten long links. Ask for it again, and copy all of it.",
        RecordError::Newer => "Go online, accept the update, and open the link again.",
        _ => "Ask for the link again.",
    };
    dead_end("Replay", LuUnlink, "This link cannot be opened", &format!("{cause} {advice}"))
}

fn dead_end(title: &str, picture: icondata_core::Icon, heading: &str, text: &str) -> Html {
    screen(
        title,
        "page",
        empty_state(picture, heading, text, Button::link("Back to the games", &Route::Home).primary()),
    )
}
