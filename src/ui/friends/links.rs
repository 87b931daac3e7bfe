//! The links that lead into a room: an invite, a move or a seat.

use icondata_lu::{LuHourglass, LuSmartphone, LuUnlink, LuUsers};
use yew::prelude::*;

use super::hub::{change, rooms};
use super::room::{no_seat, room};
use super::seating::use_seating;
use super::wording::{friend_of, offered};
use crate::browser::{address, clock};
use crate::matches::RecordError;
use crate::online::{Event, Heard, Invite, Room, RoomId};
use crate::session::Opened;
use crate::ui::app::app;
use crate::ui::dead_end::{bad_link, dead_end};
use crate::ui::route::{LinkKind, Route};
use crate::ui::screens::about;
use crate::ui::text::{Explain, Names, t};
use crate::ui::widgets::{Button, element, empty_state, mounted, paragraph, screen};

pub(in crate::ui) fn open(parcel: LinkKind, text: &str) -> Html {
    let opened: Result<_, RecordError> = match parcel {
        LinkKind::Invite => Invite::from_link(text).map(open_invite),
        LinkKind::Move => Event::from_link(text).map(open_move),
        LinkKind::Seat => Room::parse(text).map(|moved| mounted("seat", move || use_seat_offer(moved.clone()))),
    };
    opened.unwrap_or_else(|fault| bad_link(t!(friends.title), &fault))
}

/// A reload must come back to the room, and not repeat what opened it.
fn enter(id: RoomId) -> Html {
    address::rewrite(&Route::Room(id).href());
    room(id)
}

fn open_invite(invite: Invite) -> Html {
    if rooms().get(invite.room()).is_some() {
        return enter(invite.room());
    }
    if invite.has_lapsed(clock::now() / 1_000) {
        let own = Button::link(t!(friends.invite), &Route::invite_like(&invite.terms)).primary().html();
        let content = empty_state(LuHourglass, &t!(invite.lapsed), &t!(invite.lapsed_text), own);
        return screen(&t!(friends.play), "page", content);
    }
    mounted("join", move || use_join(invite.clone()))
}

/// Nothing is claimed or sent before the tap, as chat apps open links to preview them.
#[hook]
fn use_join(invite: Invite) -> Html {
    let seating = use_seating();
    let heading = match &invite.name {
        Some(name) => t!(join.heading, who = Names::friend(Some(name))),
        None => t!(join.nameless).to_string(),
    };
    let game = offered(about(invite.terms.kind()).title, &invite.terms);
    let join = seating.sit_down(move |rooms, name| rooms.join(&invite, name));
    let form = vec![
        seating.name_field(),
        seating.warning(),
        Button::new(t!(join.join), join).primary().submits().html(),
        paragraph("note", &t!(friends.privacy)),
    ];
    screen(&t!(friends.play), "page joining", empty_state(LuUsers, &heading, &game, element("form", "stack", form)))
}

fn open_move(event: Event) -> Html {
    let was_behind = rooms().get(event.room).is_some_and(|open| open.room.state.is_behind());
    match change(|rooms| rooms.open_move(&event)) {
        Opened::NoSeat => return no_seat(),
        Opened::Ignored(cause) => {
            let text = t!(friends.link.ignored, cause = cause.explain());
            return dead_end(t!(friends.title), LuUnlink, t!(replay.cannot_open), &text);
        }
        Opened::Heard(Heard::Nothing) => app().toast(&t!(friends.link.stale), None),
        Opened::Heard(Heard::Own { .. }) if !was_behind => app().toast(&t!(friends.link.own), None),
        Opened::Heard(_) => {}
    }
    enter(event.room)
}

#[hook]
fn use_seat_offer(moved: Room) -> Html {
    let (seating, text) = (use_seating(), t!(seat.offer, who = friend_of(&moved)));
    let take = Button::new(t!(seat.take), seating.sit_down(move |rooms, _| rooms.take_seat(&moved))).primary();
    let way_on = Html::from_iter([seating.warning(), take.html()]);
    screen(&t!(friends.title), "page", empty_state(LuSmartphone, &t!(seat.heading), &text, way_on))
}
