//! What a room's buttons do.

use icondata_lu::LuSend;
use yew::prelude::*;

use super::visit::Visit;
use crate::browser::{address, page};
use crate::friends::{Act, Reaction, RoomId};
use crate::ui::app::{Dialog, app};
use crate::ui::friends::hub::{change, rooms};
use crate::ui::friends::wording;
use crate::ui::route::{Parcel, Route};
use crate::ui::sharing;
use crate::ui::text::{Fault, Text, t};
use crate::ui::widgets::Button;

pub(super) fn doing(id: RoomId, act: Act) -> Callback<()> {
    Callback::from(move |()| match change(|rooms| rooms.act(id, act.clone())) {
        Ok(()) => page::scroll_to(0.0),
        Err(refusal) => app().toast(&refusal.told(), None),
    })
}

pub(super) fn asking(title: Text, text: String, yes: Text, then: Callback<()>) -> Callback<()> {
    Callback::from(move |()| app().confirm(title, &text, yes, then.clone()))
}

/// For the friend's offer of something else to play.
pub(super) fn accept(visit: &Visit) -> Button {
    let mut accept = doing(visit.id, Act::Accept);
    if visit.is_mid_cup() && visit.has_offer_outside_cup() {
        accept = asking(t!(friends.change.title), t!(cup.dropped).to_string(), t!(friends.change.yes), accept);
    }
    Button::new(t!(friends.accept), accept).primary().key('n').discards()
}

pub(super) fn leaving(id: RoomId) -> Callback<()> {
    Callback::from(move |()| {
        address::go_instead(&Route::Friends.href());
        change(|rooms| rooms.leave(id));
    })
}

pub(super) fn send_move(id: RoomId) -> Button {
    let send = move |()| {
        change(|rooms| rooms.move_link(id))
            .into_iter()
            .for_each(|text| sharing::share_route(&Route::Parcel(Parcel::Move, text)));
    };
    Button::new(t!(friends.send_move), send).icon(LuSend)
}

pub(super) fn share_seat(id: RoomId) {
    let text = rooms().get(id).map(|kept| kept.room.to_text());
    text.into_iter().for_each(|text| sharing::share_route(&Route::Parcel(Parcel::Seat, text)));
}

pub(super) fn offer_reactions(id: RoomId, text: String) {
    let answer = |reaction| {
        let label = wording::reaction(reaction);
        (label, "", doing(id, Act::React(reaction)).reform(move |()| app().toast(&t!(reaction.said, label), None)))
    };
    let question = Dialog::Question { title: t!(reaction.title), text, answers: Reaction::ALL.map(answer).into() };
    app().show(|shown| shown.dialog = Some(question));
}
