//! The screen before an invite: friends who have a room already, then the name and the rules for someone new.

use std::cmp::Reverse;

use icondata_lu::LuSend;
use yew::prelude::*;

use super::seating::SeatForm;
use crate::browser::address;
use crate::contests::CupScore;
use crate::games::{AnyOptions, Family, GameKind};
use crate::online::{Room, RoomAction, RoomId, Terms};
use crate::ui::app::{use_app, use_rooms};
use crate::ui::games::{about, ui_for};
use crate::ui::parts::{FormPicker, family_title, friend_of, offered};
use crate::ui::route::Route;
use crate::ui::text::{Explain, Who, t};
use crate::ui::widgets::{Button, Card, Page};

#[derive(Properties, PartialEq)]
pub struct InvitingProps {
    /// `None` invites to a cup.
    pub game: Option<GameKind>,
}

/// Nothing is made, stored or sent before a tap.
#[component]
pub fn Inviting(&InvitingProps { game }: &InvitingProps) -> Html {
    let (hub, chosen) = (use_rooms(), use_state(|| game.map(AnyOptions::for_friends)));
    let set_chosen = chosen.setter();
    let (terms, offer, rules) = match Option::clone(&chosen) {
        Some(options) => {
            let choose = Callback::from(move |options| set_chosen.set(Some(options)));
            let form = html! {
                <>
                    <FormPicker chosen={options.kind()} for_friends=true onpick={choose.reform(AnyOptions::for_friends)} />
                    {ui_for(&options).options_form(choose)}
                </>
            };
            (Terms::for_invite(options.clone()), RoomAction::Offer(options), form)
        }
        None => (
            Terms::in_cup(CupScore::default()),
            RoomAction::OfferCup,
            html! {
                <p class="note">{t!(cup.rules)}</p>
            },
        ),
    };
    let on_offer = offered(about(terms.kind()).short_title, &terms);
    let inviter = hub.clone();
    let onsit = Callback::from(move |name| inviter.change(|rooms| rooms.invite(terms.clone(), name)));

    let rooms = hub.rooms();
    let mut known: Vec<&Room> =
        rooms.all().map(|open| &open.room).filter(|room| room.may_move() && !room.is_inviting()).collect();
    known.sort_by_key(|room| Reverse(room.timeline.last_active()));
    html! {
        <Page title={game.map_or(t!(cup.title), |kind| family_title(Family::of(kind)))} class="page inviting">
            if !known.is_empty() {
                <Card heading={t!(invite.known)}>
                    <p class="note">{on_offer}</p>
                    <div class="stack">
                        for room in &known {
                            <KnownFriend
                                id={room.id()}
                                who={friend_of(room)}
                                offer={(!room.is_busy()).then(|| offer.clone())}
                            />
                        }
                    </div>
                </Card>
            }
            <Card heading={if known.is_empty() { t!(friends.invite) } else { t!(invite.new) }}>
                <SeatForm label={t!(invite.make)} icon={LuSend} {onsit}>{rules}</SeatForm>
            </Card>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct KnownFriendProps {
    id: RoomId,
    who: Who,
    /// `None` if something is under way in the room, and the button only leads there.
    offer: Option<RoomAction>,
}

#[component]
fn KnownFriend(KnownFriendProps { id, who, offer }: &KnownFriendProps) -> Html {
    let label = if offer.is_some() { t!(invite.offer_to, who) } else { t!(invite.continue_with, who) };
    let (id, offer) = (*id, offer.clone());
    let onclick = use_app().callback(move |app, ()| {
        match offer.clone().map_or(Ok(()), |offer| app.hub.change(|rooms| rooms.act(id, offer))) {
            Ok(()) => address::go_instead(&Route::Room(id).href()),
            Err(refusal) => app.tell(refusal.explain()),
        }
    });
    html! { <Button {label} {onclick} /> }
}
