//! The ways into a room: a new invite, or a link that carries an invite, a move or a seat.

use icondata_lu::{LuDoorClosed, LuSmartphone, LuUnlink, LuUsers};
use yew::prelude::*;

use super::hub::{change, rooms};
use super::name::name_field;
use super::room::{no_seat, room};
use super::wording::{friend_of, offered};
use crate::browser::{address, focus, offline};
use crate::friends::{Event, Heard, Invite, Room, RoomId};
use crate::play::RecordError;
use crate::rules::{GameKind, Name};
use crate::session::{MAX_ROOMS, Opened, TooManyRooms};
use crate::ui::app::app;
use crate::ui::dead_end::{bad_link, dead_end};
use crate::ui::hooks::use_local;
use crate::ui::route::{Parcel, Route};
use crate::ui::screens::about;
use crate::ui::text::{Fault, Names, t};
use crate::ui::widgets::{Button, element, empty_state, mounted, paragraph, screen};

pub(in crate::ui) fn invite(game: Option<GameKind>) -> Html {
    change(|rooms| rooms.invite(game)).map_or_else(|_| too_many(), enter)
}

pub(in crate::ui) fn open(parcel: Parcel, text: &str) -> Html {
    let opened: Result<_, RecordError> = match parcel {
        Parcel::Invite => Invite::from_link(text).map(open_invite),
        Parcel::Move => Event::from_link(text).map(open_move),
        Parcel::Seat => Room::parse(text).map(offer_seat),
    };
    opened.unwrap_or_else(|fault| bad_link(t!(friends.title), &fault))
}

/// A reload must come back to the room, and not repeat what opened it.
fn enter(id: RoomId) -> Html {
    address::rewrite(&Route::Room(id).href());
    room(id)
}

fn go_into(added: Result<RoomId, TooManyRooms>) {
    match added {
        Ok(id) => {
            offline::ask_to_persist();
            address::go_instead(&Route::Room(id).href());
        }
        Err(TooManyRooms) => app().toast(&t!(friends.full_text, most = MAX_ROOMS), None),
    }
}

fn too_many() -> Html {
    let (text, way_on) = (t!(friends.full_text, most = MAX_ROOMS), Button::link(t!(friends.title), &Route::Friends));
    screen(&t!(friends.title), "page", empty_state(LuDoorClosed, &t!(friends.full), &text, way_on.primary().html()))
}

fn open_invite(invite: Invite) -> Html {
    if rooms().get(invite.room()).is_some() {
        return enter(invite.room());
    }
    mounted("join", move || use_join(invite.clone()))
}

/// Nothing is claimed or sent before the tap, as chat apps open links to preview them.
#[hook]
fn use_join(invite: Invite) -> Html {
    let local = use_local(|| rooms().usual_name().map(|name| name.to_string()).unwrap_or_default());
    let heading = match &invite.name {
        Some(name) => t!(join.heading, who = Names::friend(Some(name))),
        None => t!(join.nameless).to_string(),
    };
    let (game, typed) = (offered(about(invite.terms.kind()).title, &invite.terms), local.clone());
    // It is read now, as Enter can come before the last letter is drawn.
    let join = move |()| match Name::optional(&typed.get()) {
        Ok(name) => go_into(change(|rooms| rooms.join(&invite, name))),
        Err(_) => _ = focus::put("#own-name"),
    };
    let form = vec![
        name_field(&local.get(), local.on(|typed, text| *typed = text)),
        Button::new(t!(join.join), join).primary().submits().html(),
        paragraph("note", &t!(friends.privacy)),
    ];
    screen(&t!(friends.play), "page joining", empty_state(LuUsers, &heading, &game, element("form", "stack", form)))
}

fn open_move(event: Event) -> Html {
    let was_behind = rooms().get(event.room).is_some_and(|kept| kept.room.ledger.is_behind());
    match change(|rooms| rooms.open_move(&event)) {
        Opened::NoSeat => return no_seat(),
        Opened::Ignored(cause) => {
            let text = t!(friends.link.ignored, cause = cause.told());
            return dead_end(t!(friends.title), LuUnlink, t!(replay.cannot_open), &text);
        }
        Opened::Heard(Heard::Nothing) => app().toast(&t!(friends.link.stale), None),
        Opened::Heard(Heard::Own { .. }) if !was_behind => app().toast(&t!(friends.link.own), None),
        Opened::Heard(_) => {}
    }
    enter(event.room)
}

fn offer_seat(moved: Room) -> Html {
    let text = t!(seat.offer, who = friend_of(&moved));
    let take = Button::new(t!(seat.take), move |()| go_into(change(|rooms| rooms.take_seat(&moved)))).primary();
    screen(&t!(friends.title), "page", empty_state(LuSmartphone, &t!(seat.heading), &text, take.html()))
}
