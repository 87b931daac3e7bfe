//! The screen before an invite: friends who have a room already, then the name and the rules for someone new.

use std::cmp::Reverse;

use icondata_lu::LuSend;
use yew::prelude::*;

use super::hub::{change, rooms};
use super::seating::use_seating;
use super::wording::{friend_of, offered};
use crate::browser::address;
use crate::local::CupScore;
use crate::online::{Room, RoomAction, Stage, Terms};
use crate::rules::GameKind;
use crate::session::options_for_friends;
use crate::ui::app::{app, use_app};
use crate::ui::hooks::use_local;
use crate::ui::route::Route;
use crate::ui::screens::{about, screen_of, unplayed};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, element, mounted, paragraph, row, screen, section};

/// To a game, or with `None` to a cup.
pub(in crate::ui) fn invite(game: Option<GameKind>) -> Html {
    mounted("inviting", move || use_inviting(game))
}

/// Nothing is made, stored or sent before a tap.
#[hook]
fn use_inviting(game: Option<GameKind>) -> Html {
    use_app();
    let (seating, chosen) = (use_seating(), use_local(|| game.map(options_for_friends)));
    let (terms, offer, rules) = match chosen.get() {
        Some(options) => {
            let form =
                screen_of(&unplayed(&options)).options_form(&chosen.on(|chosen, options| *chosen = Some(options)));
            (Terms::for_invite(options.clone()), RoomAction::Offer(options), form)
        }
        None => (Terms::in_cup(CupScore::default()), RoomAction::OfferCup, vec![paragraph("note", &t!(cup.rules))]),
    };
    let on_offer = paragraph("note", &offered(about(terms.kind()).short_title, &terms));
    let make = seating.sit_down(move |rooms, name| rooms.invite(terms.clone(), name));
    let mut form = vec![seating.name_field()];
    form.extend(rules);
    form.extend([
        seating.warning(),
        Button::new(t!(invite.make), make).icon(LuSend).primary().submits().html(),
        paragraph("note", &t!(friends.privacy)),
    ]);
    let known = known_friends(&offer);
    let heading = if known.is_empty() { t!(friends.invite) } else { t!(invite.new) };
    let known = (!known.is_empty()).then(|| section(&t!(invite.known), vec![on_offer, row("stack", known)]));
    let parts = [known.unwrap_or_default(), section(&heading, vec![element("form", "stack", form)])];
    screen(&game.map_or(t!(cup.title), |kind| about(kind).short_title), "page inviting", Html::from_iter(parts))
}

/// The latest to play come first.
fn known_friends(offer: &RoomAction) -> Vec<Button> {
    let rooms = rooms();
    let mut known: Vec<_> =
        rooms.all().iter().map(|open| &open.room).filter(|room| room.may_move() && !room.is_inviting()).collect();
    known.sort_by_key(|room| Reverse(room.timeline.last_active()));
    known.into_iter().map(|room| offer_button(room, offer.clone())).collect()
}

/// It only leads to the room if a match or a cup is under way there, or the friend has an offer of their own.
fn offer_button(room: &Room, offer: RoomAction) -> Button {
    let (id, who, online) = (room.id(), friend_of(room), room.state.current_match());
    let enter = move || address::go_instead(&Route::Room(id).href());
    if online.stage == Stage::Playing && online.has_begun || room.state.is_mid_cup() || room.state.offer().is_some() {
        return Button::worded(t!(invite.continue_with, who), (move |()| enter()).into());
    }
    let make_offer = move |()| match change(|rooms| rooms.act(id, offer.clone())) {
        Ok(()) => enter(),
        Err(refusal) => app().toast(&refusal.explain(), None),
    };
    Button::worded(t!(invite.offer_to, who), make_offer.into())
}
