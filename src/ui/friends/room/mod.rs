//! One friend's room: the invite until they join, then the match, and the panel beside either.

mod actions;
mod cup;
mod halt;
mod host;
mod invite;
mod next_game;
mod panel;
mod table;
mod turn;
mod visit;

use icondata_lu::{LuBookOpen, LuCopy, LuDoorClosed};
use yew::prelude::*;

use super::hub::{change, rooms};
use super::wording::friend_of;
use crate::browser::{address, page};
use crate::online::RoomId;
use crate::ui::app::use_app;
use crate::ui::hooks::{use_kept, use_local, use_ticker};
use crate::ui::route::Route;
use crate::ui::screens::about;
use crate::ui::sharing;
use crate::ui::text::t;
use crate::ui::widgets::{Button, empty_state, mounted, row, screen, screen_with};
use host::Host;
use visit::Visit;

/// How often "last seen" is brought up to date.
const REFRESH_MILLIS: u32 = 30_000;

pub(in crate::ui) fn room(id: RoomId) -> Html {
    mounted("room", move || use_room(id))
}

#[hook]
fn use_room(id: RoomId) -> Html {
    use_app();
    let (host, moves_early) = (use_kept(0, || Host::new(id)), use_local(|| false));
    // The number of the match after which the cup's scoreboard was asked for.
    let scoreboard = use_local(|| None);
    use_ticker(Some(REFRESH_MILLIS), moves_early.on(|_, ()| {}));
    use_effect_with(id, move |_| {
        change(|rooms| rooms.show(id));
        move || change(|rooms| rooms.stop_showing(id))
    });
    // The host may have scrolled down when the friend joins.
    use_kept(rooms().get(id).is_some_and(|open| open.room.is_inviting()).into(), || page::scroll_to(0.0));
    let online = host.follow();
    let rooms = rooms();
    let Some((open, online)) = rooms.get(id).zip(online) else { return no_seat() };
    let (room, kind) = (&open.room, open.room.state.current().terms.kind());
    let visit = Visit { rooms: &rooms, open, room, online, friend: friend_of(room), id };
    if let Some(halt) = halt::render(&visit) {
        return screen_with(&about(kind).short_title, "page", Route::Home, None, halt);
    }
    let show_board = moves_early.on(|early, wanted| *early = wanted);
    let (number, mut title) = (room.state.current().number, about(kind).short_title.to_string());
    let (stage, layout) = if room.is_inviting() && !(moves_early.get() && visit.is_due()) {
        title = room.state.cup().map_or(title, |_| t!(cup.title).to_string());
        (invite::card(&visit, show_board.reform(|()| true)), "game")
    } else if let Some(standing) = room.state.cup().filter(|_| scoreboard.get() == Some(number) && !room.is_closed()) {
        title = t!(cup.title).to_string();
        (cup::render(&visit, &standing), "game")
    } else {
        title = room.state.cup().map_or(title, |_| t!(cup.offered_game, game = about(kind).short_title));
        let show_cup = scoreboard.on(move |after, ()| *after = Some(number));
        (table::render(&visit, &host, show_board.reform(|()| false), show_cup), about(kind).layouts[1])
    };
    let rules = (t!(game.rules), LuBookOpen, Route::Rules(kind));
    screen_with(&title, layout, Route::Home, Some(rules), Html::from_iter([stage, panel::render(&visit)]))
}

pub(super) fn no_seat() -> Html {
    let link = address::link_to(&format!("#{}", address::path()));
    let buttons = vec![
        Button::new(t!(friends.copy_link), move |()| sharing::copy_and_show(link.clone())).icon(LuCopy),
        Button::link(t!(friends.title), &Route::Friends).primary(),
    ];
    let content = empty_state(LuDoorClosed, &t!(seat.missing), &t!(seat.missing_text), row("actions", buttons));
    screen(&t!(friends.title), "page", content)
}
