//! Chooses the screen for the address.

use std::rc::Rc;

use icondata_lu::LuCompass;
use yew::prelude::*;

use super::app::app;
use super::daily::daily;
use super::dead_end::{bad_link, dead_end};
use super::habits::habits;
use super::history::history;
use super::home::home;
use super::hooks::{use_kept, use_local, use_on_draw};
use super::notices::notices;
use super::overlays::overlays;
use super::route::Route;
use super::screens::about;
use super::settings::settings;
use super::text::t;
use super::widgets::mounted;
use super::{cup, friends, game, ladder};
use crate::browser::address::{self, Navigation};
use crate::browser::{focus, page, title};

#[derive(Clone)]
struct Visit {
    route: Route,
    /// Counts navigations. Each one mounts its screen afresh, so nothing pending can land on the next.
    number: u32,
    is_return: bool,
    /// Where Home and History were left, to come back to.
    scrolls: [f64; 2],
}

impl Visit {
    fn scroll(&mut self) -> Option<&mut f64> {
        match self.route {
            Route::Home => Some(&mut self.scrolls[0]),
            Route::History => Some(&mut self.scrolls[1]),
            _ => None,
        }
    }

    fn follow(&mut self, navigation: Navigation) {
        app().show(|shown| {
            shown.toast = None;
            shown.dialog = None;
            shown.install = None;
        });
        self.scroll().into_iter().for_each(|scroll| *scroll = page::scrolled());
        self.route = Route::parse(&address::path());
        self.number += 1;
        self.is_return = navigation == Navigation::Return;
    }
}

pub(super) fn shell() -> Html {
    mounted("shell", use_shell)
}

#[hook]
fn use_shell() -> Html {
    let local = use_local(|| {
        app().reload();
        Visit { route: Route::parse(&address::path()), number: 0, is_return: false, scrolls: [0.0; 2] }
    });
    let follow = local.on(Visit::follow);
    use_kept(0, || address::on_navigation(Rc::new(move |navigation| follow.emit(navigation))));
    let mut visit = local.get();
    let scroll = visit.scroll().copied().filter(|_| visit.is_return).unwrap_or(0.0);
    let Visit { route, number, is_return, .. } = visit;
    let title = page_title(&route);
    let arrive = move || {
        title::set(title);
        if number == 0 {
            page::mark("state", "ready");
        } else {
            page::scroll_to(scroll);
            focus::put("h1");
            focus::reveal("[data-arrive] h2");
        }
    };
    use_on_draw(number, Box::new(arrive));
    let in_match = matches!(route, Route::Game(..) | Route::Rung(_) | Route::Daily | Route::PastDaily(_));
    let content = match route {
        Route::Home => home(),
        Route::Game(kind, opening) => game::play(kind, opening),
        Route::Rules(kind) => game::rules(kind),
        Route::Replay(link) => game::replay(link).unwrap_or_else(|fault| bad_link(t!(replay.name), &fault)),
        Route::History => history(is_return),
        Route::Daily => daily(None),
        Route::PastDaily(day) => daily(Some(day)),
        Route::Ladder => ladder::ladder(),
        Route::Rung(rival) => ladder::enter(rival),
        Route::Cup => cup::cup(),
        Route::Habits => habits(),
        Route::Settings => settings(),
        Route::Friends => friends::list(),
        Route::Room(id) => friends::room(id),
        Route::Invite(kind) => friends::invite(kind),
        Route::Link(parcel, text) => friends::open(parcel, &text),
        Route::NotFound => dead_end(t!(lost.title), LuCompass, t!(lost.heading), &t!(lost.text)),
    };
    html! {
        <>
            {notices(in_match)}
            <div CLASS="visit"><div key={number} CLASS="screen">{content}</div></div>
            {overlays()}
        </>
    }
}

fn page_title(route: &Route) -> String {
    let screen = match route {
        Route::Home => return t!(app.name).to_string(),
        Route::Game(kind, _) => about(*kind).title.to_string(),
        Route::Rules(kind) => t!(rules.title, game = about(*kind).title),
        Route::Replay(_) => t!(replay.name).to_string(),
        Route::History => t!(history.title).to_string(),
        Route::Daily | Route::PastDaily(_) => t!(daily.title).to_string(),
        Route::Ladder => t!(ladder.title).to_string(),
        Route::Rung(rival) => about(rival.kind()).title.to_string(),
        Route::Cup => t!(cup.title).to_string(),
        Route::Habits => t!(memory.title).to_string(),
        Route::Settings => t!(settings.title).to_string(),
        Route::Friends | Route::Room(_) | Route::Invite(_) | Route::Link(..) => t!(friends.title).to_string(),
        Route::NotFound => t!(lost.title).to_string(),
    };
    t!(app.title, screen)
}
