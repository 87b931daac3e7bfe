//! What a room's buttons do.

use icondata_lu::{LuHandshake, LuSend};
use yew::prelude::*;

use super::visit::Visit;
use crate::browser::{address, page};
use crate::online::{Reaction, RoomAction, RoomId};
use crate::ui::app::{Dialog, app};
use crate::ui::friends::hub::{change, rooms};
use crate::ui::friends::wording;
use crate::ui::route::{LinkKind, Route};
use crate::ui::sharing;
use crate::ui::text::{Explain, Text, Who, t};
use crate::ui::widgets::Button;

pub(super) fn doing(id: RoomId, action: RoomAction) -> Callback<()> {
    Callback::from(move |()| match change(|rooms| rooms.act(id, action.clone())) {
        Ok(()) => page::scroll_to(0.0),
        Err(refusal) => app().toast(&refusal.explain(), None),
    })
}

pub(super) fn asking(title: Text, text: String, yes: Text, then: Callback<()>) -> Callback<()> {
    Callback::from(move |()| app().confirm(title, &text, yes, then.clone()))
}

/// For the friend's offer of something else to play.
pub(super) fn accept(visit: &Visit) -> Button {
    let mut accept = doing(visit.id, RoomAction::Accept);
    if visit.room.state.is_mid_cup() && visit.has_offer_outside_cup() {
        accept = asking(t!(friends.change.title), t!(cup.dropped).to_string(), t!(friends.change.yes), accept);
    }
    Button::new(t!(friends.accept), accept).primary().key('n').discards()
}

/// If the match moves on while the question is up, so that leaving would cost something else, it is asked again.
pub(super) fn ask_to_leave(id: RoomId) {
    let Some(told) = cost_of_leaving(id) else { return };
    let text = told.clone();
    let leave =
        move |()| if cost_of_leaving(id).as_ref() == Some(&told) { leaving(id).emit(()) } else { ask_to_leave(id) };
    app().confirm(t!(friends.leave.title), &text, t!(friends.leave.yes), leave.into());
}

fn cost_of_leaving(id: RoomId) -> Option<String> {
    let rooms = rooms();
    let room = &rooms.get(id)?.room;
    Some(if room.state.has_open_match() && !rooms.may_put_away(room) {
        t!(friends.leave.resigns, who = wording::friend_of(room))
    } else if room.state.is_mid_cup() {
        format!("{} {}", t!(friends.leave.ends_cup), t!(friends.leave.text))
    } else {
        t!(friends.leave.text).to_string()
    })
}

pub(super) fn leaving(id: RoomId) -> Callback<()> {
    Callback::from(move |()| {
        address::go_instead(&Route::Friends.href());
        change(|rooms| rooms.leave(id));
    })
}

/// Drops the room from this browser alone, and goes on to another screen.
pub(super) fn forgetting(id: RoomId, next: Route) -> Callback<()> {
    Callback::from(move |()| {
        address::go_instead(&next.href());
        change(|rooms| rooms.forget(id));
    })
}

pub(super) fn decline(id: RoomId) -> Button {
    Button::new(t!(friends.decline), doing(id, RoomAction::Decline)).discards()
}

/// It stays in place once it has been pressed, and is switched off until the friend plays on.
pub(super) fn offer_stop(id: RoomId, friend: &Who, is_offered: bool) -> Button {
    let told = t!(friends.stop.asked, who = friend.clone());
    let offer = doing(id, RoomAction::OfferStop).reform(move |()| app().toast(&told, None));
    Button::new(t!(friends.stop.offer), offer).icon(LuHandshake).enabled(!is_offered).discards()
}

pub(super) fn agree_to_stop(visit: &Visit) -> Button {
    let text = if visit.is_endless() { t!(friends.stop.at_score) } else { t!(friends.stop.no_winner) };
    let agree = asking(
        t!(friends.stop.agree),
        text.to_string(),
        t!(friends.stop.yes),
        doing(visit.id, RoomAction::AgreeToStop),
    );
    Button::new(t!(friends.stop.agree), agree).icon(LuHandshake)
}

pub(super) fn send_move(id: RoomId) -> Button {
    Button::new(t!(friends.send_move), move |()| share_move(id)).icon(LuSend)
}

pub(super) fn share_move(id: RoomId) {
    if let Some(text) = change(|rooms| rooms.move_link(id)) {
        sharing::share_route(&Route::Link(LinkKind::Move, text));
    }
}

pub(super) fn share_seat(id: RoomId) {
    if let Some(text) = change(|rooms| rooms.seat_link(id)) {
        sharing::share_route(&Route::Link(LinkKind::Seat, text));
    }
}

pub(super) fn offer_reactions(id: RoomId, text: String) {
    let answer = |reaction| {
        let label = wording::reaction(reaction);
        (
            label,
            "",
            doing(id, RoomAction::React(reaction)).reform(move |()| app().toast(&t!(reaction.said, label), None)),
        )
    };
    let question = Dialog::Question { title: t!(reaction.title), text, answers: Reaction::ALL.map(answer).into() };
    app().show(|shown| shown.dialog = Some(question));
}
