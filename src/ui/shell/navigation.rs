//! Follows the address.
//! Some addresses do something, such as dealing a match, and that is done here and not in a screen.

use std::cell::Cell;
use std::rc::Rc;

use crate::browser::address::{self, Navigation};
use crate::browser::page;
use crate::contests::{Rival, Track};
use crate::online::party::PartyInvite;
use crate::online::{Event, Heard, Ignored, Invite};
use crate::session::{Opened, Opening, enter_rung};
use crate::storage::Place;
use crate::ui::app::{App, HistoryFilter, Observable};
use crate::ui::parts::moment;
use crate::ui::route::{LinkKind, Route};
use crate::ui::text::{rival_name, t};

/// One stay on a screen.
pub struct Visit {
    pub route: Route,
    /// Counts the visits. Each mounts its screen afresh, so that nothing pending can land on the next.
    pub number: u32,
    /// How far down the screen is to open.
    pub scroll: f64,
    /// Why the move link in the address was not taken, if it was not.
    pub ignored: Option<Ignored>,
}

#[derive(Clone)]
pub struct Navigator(Rc<State>);

struct State {
    visit: Observable<Visit>,
    /// Where these two screens were left, to come back to.
    home_scroll: Cell<f64>,
    history_scroll: Cell<f64>,
}

impl Navigator {
    pub fn start(app: &App) -> Self {
        let visit = Observable::new(arrive(app));
        let navigator = Self(Rc::new(State { visit, home_scroll: Cell::new(0.0), history_scroll: Cell::new(0.0) }));
        let (follower, app) = (navigator.clone(), app.clone());
        address::on_navigation(move |navigation| follower.follow(&app, navigation));
        navigator
    }

    pub fn visit(&self) -> &Observable<Visit> {
        &self.0.visit
    }

    fn follow(&self, app: &App, navigation: Navigation) {
        app.toast.set(None);
        app.dialog.set(None);
        app.banners.update(|banners| banners.install = None);
        let last = self.visit().get();
        if let Some(scroll) = self.scroll_of(&last.route) {
            scroll.set(page::scrolled());
        }
        let mut visit = Visit { number: last.number + 1, ..arrive(app) };
        if navigation == Navigation::Return {
            visit.scroll = self.scroll_of(&visit.route).map_or(0.0, Cell::get);
        } else if visit.route == Route::History {
            app.history_filter.set(HistoryFilter::default());
        }
        self.visit().set(visit);
    }

    fn scroll_of(&self, route: &Route) -> Option<&Cell<f64>> {
        match route {
            Route::Home => Some(&self.0.home_scroll),
            Route::History => Some(&self.0.history_scroll),
            _ => None,
        }
    }
}

impl PartialEq for Navigator {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Does what the address asks, and rewrites it to where that leads, so that a reload does not do it again.
fn arrive(app: &App) -> Visit {
    let asked = Route::parse(&address::path());
    let led_to = match &asked {
        Route::InLastForm(family, route) => Ok(Some(route.clone().in_form(app.storage.last_form(*family)))),
        // The cup has gone on from the match that this address was for.
        Route::Game(kind, Opening::At(place @ Place::Current(Track::Cup)))
            if app.storage.load(*kind, *place).is_none() =>
        {
            Ok(Some(Route::Cup))
        }
        Route::Rung(rival) => Ok(Some(enter_ladder(app, *rival))),
        Route::Link(LinkKind::Invite, text) => Ok(known_room(app, text)),
        Route::Link(LinkKind::Party, text) => Ok(known_party(app, text)),
        Route::Link(LinkKind::Move, text) => take_move(app, text),
        _ => Ok(None),
    };
    if let Ok(Some(route)) = &led_to {
        address::rewrite(&route.href());
    }
    let ignored = led_to.as_ref().err().copied();
    Visit { route: led_to.ok().flatten().unwrap_or(asked), number: 0, scroll: 0.0, ignored }
}

fn enter_ladder(app: &App, rival: Rival) -> Route {
    if enter_rung(rival, &app.storage, moment()).is_err() {
        app.tell(t!(ladder.locked, name = rival_name(rival)));
        return Route::Ladder;
    }
    Route::game(rival.kind(), Place::Current(Track::Ladder))
}

/// The room of an invite that this browser has made or already taken.
fn known_room(app: &App, invite: &str) -> Option<Route> {
    let id = Invite::from_link(invite).ok()?.room();
    app.hub.rooms().get(id).map(|_| Route::Room(id))
}

fn known_party(app: &App, invite: &str) -> Option<Route> {
    let id = PartyInvite::from_link(invite).ok()?.id();
    app.hub.rooms().party(id).map(|_| Route::party(id))
}

/// Gives the room that has taken the move, or `None` if the link cannot be read or the room is not here.
fn take_move(app: &App, link: &str) -> Result<Option<Route>, Ignored> {
    let Ok(event) = Event::from_link(link) else { return Ok(None) };
    let was_behind = app.hub.rooms().get(event.room).is_some_and(|open| open.room.state.is_behind());
    match app.hub.change(|rooms| rooms.open_move(&event)) {
        Opened::NoSeat => return Ok(None),
        Opened::Ignored(cause) => return Err(cause),
        Opened::Heard(Heard::Nothing) => app.tell(t!(friends.link.stale)),
        Opened::Heard(Heard::Own { .. }) if !was_behind => app.tell(t!(friends.link.own)),
        Opened::Heard(_) => {}
    }
    Ok(Some(Route::Room(event.room)))
}
