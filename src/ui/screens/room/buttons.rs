//! The buttons that several parts of a room's screen share.

use std::rc::Rc;

use icondata_lu::{LuHandshake, LuSend};
use yew::prelude::*;

use crate::browser::{address, page};
use crate::online::{RoomAction, RoomId};
use crate::session::{Action, Command, RoomView};
use crate::ui::app::{App, use_app};
use crate::ui::route::{LinkKind, Route};
use crate::ui::text::{Who, t};
use crate::ui::widgets::Button;

/// A callback that sends a command whose result shows at the top of the screen.
pub fn send_and_scroll(send: &Callback<Command>, command: Command) -> Callback<()> {
    send.reform(move |()| {
        page::scroll_to(0.0);
        command.clone()
    })
}

pub fn leave(app: &App, id: RoomId) {
    address::go_instead(&Route::Friends.href());
    app.hub.change(|rooms| rooms.leave(id));
}

pub fn share_move(app: &App, id: RoomId) {
    if let Some(text) = app.hub.change(|rooms| rooms.move_link(id)) {
        app.share_route(&Route::Link(LinkKind::Move, text));
    }
}

pub fn share_seat(app: &App, id: RoomId) {
    if let Some(text) = app.hub.change(|rooms| rooms.seat_link(id)) {
        app.share_route(&Route::Link(LinkKind::Seat, text));
    }
}

#[derive(Properties, PartialEq)]
pub struct AnswerProps {
    pub view: Rc<RoomView>,
    pub send: Callback<Command>,
}

/// Accepts the friend's offer of something else to play. It asks first if that would end a cup.
#[component]
pub fn Accept(AnswerProps { view, send }: &AnswerProps) -> Html {
    let (app, mut onclick) = (use_app(), send_and_scroll(send, Command::Room(RoomAction::Accept)));
    if view.room.state.is_mid_cup() && view.has_offer_outside_cup() {
        onclick = app.confirming(t!(friends.change.title), t!(cup.dropped), t!(friends.change.yes), onclick);
    }
    html! { <Button label={t!(friends.accept)} {onclick} primary=true shortcut='n' discards=true /> }
}

#[derive(Properties, PartialEq)]
pub struct DeclineProps {
    pub send: Callback<Command>,
}

#[component]
pub fn Decline(props: &DeclineProps) -> Html {
    html! {
        <Button
            label={t!(friends.decline)}
            onclick={send_and_scroll(&props.send, Command::Room(RoomAction::Decline))}
            discards=true
        />
    }
}

#[derive(Properties, PartialEq)]
pub struct OfferStopProps {
    pub friend: Who,
    pub is_allowed: bool,
    pub send: Callback<Command>,
}

/// It stays in place once it has been pressed, and is switched off until the friend plays on.
#[component]
pub fn OfferStop(OfferStopProps { friend, is_allowed, send }: &OfferStopProps) -> Html {
    let (app, told) = (use_app(), t!(friends.stop.asked, who = friend));
    let onclick = send_and_scroll(send, Command::Do(Action::OfferStop)).reform(move |()| app.tell(&told));
    html! {
        <Button label={t!(friends.stop.offer)} icon={LuHandshake} {onclick} disabled={!is_allowed} discards=true />
    }
}

#[derive(Properties, PartialEq)]
pub struct SendMoveProps {
    pub id: RoomId,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn SendMove(props: &SendMoveProps) -> Html {
    let id = props.id;
    let onclick = use_app().callback(move |app, ()| share_move(app, id));
    html! { <Button label={t!(friends.send_move)} icon={LuSend} class={props.class.clone()} {onclick} /> }
}
