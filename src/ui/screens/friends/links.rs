//! The screens for an invite, a party, a move or a seat that came as a link, and did not lead straight in.

use icondata_lu::{LuHourglass, LuSmartphone, LuUnlink, LuUsers};
use yew::prelude::*;

use super::seating::SeatForm;
use crate::browser::clock;
use crate::online::party::PartyInvite;
use crate::online::{Event, Ignored, Invite, Room};
use crate::ui::app::use_app;
use crate::ui::games::about;
use crate::ui::parts::{BadLink, DeadEnd, NoSeat, friend_of, offered};
use crate::ui::route::{LinkKind, Route};
use crate::ui::screens::party::JoinParty;
use crate::ui::text::{Explain, Names, t};
use crate::ui::widgets::{Button, EmptyState, Page};

#[derive(Properties, PartialEq)]
pub struct LinkScreenProps {
    pub kind: LinkKind,
    pub text: AttrValue,
    /// Why its room did not take a move link.
    pub ignored: Option<Ignored>,
}

#[component]
pub fn LinkScreen(LinkScreenProps { kind, text, ignored }: &LinkScreenProps) -> Html {
    let title = if *kind == LinkKind::Party { t!(party.title) } else { t!(friends.title) };
    let screen = match (kind, ignored) {
        (LinkKind::Invite, _) => Invite::from_link(text).map(|invite| html! { <Join {invite} /> }),
        (LinkKind::Party, _) => PartyInvite::from_link(text).map(|invite| html! { <JoinParty {invite} /> }),
        (LinkKind::Seat, _) => Room::parse(text).map(|room| html! { <SeatOffer {room} /> }),
        (LinkKind::Move, None) => Event::from_link(text).map(|_| html! { <NoSeat /> }),
        (LinkKind::Move, Some(cause)) => {
            let text = t!(friends.link.ignored, cause = cause.explain());
            Ok(html! { <DeadEnd {title} icon={LuUnlink} heading={t!(replay.cannot_open)} {text} /> })
        }
    };
    screen.unwrap_or_else(|error| html! { <BadLink {title} {error} /> })
}

#[derive(Properties, PartialEq)]
struct JoinProps {
    invite: Invite,
}

/// Nothing is claimed or sent before the tap, as chat apps open links to preview them.
#[component]
fn Join(JoinProps { invite }: &JoinProps) -> Html {
    let hub = use_app().hub.clone();
    if invite.has_lapsed(clock::now() / 1_000) {
        return html! {
            <Page title={t!(friends.play)}>
                <EmptyState icon={LuHourglass} heading={t!(invite.lapsed)} text={t!(invite.lapsed_text)}>
                    <Button label={t!(friends.invite)} to={Route::invite_like(&invite.terms)} primary=true />
                </EmptyState>
            </Page>
        };
    }
    let heading = match &invite.name {
        Some(name) => t!(join.heading, who = Names::friend(Some(name))),
        None => t!(join.nameless).to_string(),
    };
    let (game, invite) = (offered(about(invite.terms.kind()).title, &invite.terms), invite.clone());
    let onsit = Callback::from(move |name| hub.change(|rooms| rooms.join(&invite, name)));
    html! {
        <Page title={t!(friends.play)} class="page joining">
            <EmptyState icon={LuUsers} {heading} text={game}><SeatForm label={t!(join.join)} {onsit} /></EmptyState>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct SeatOfferProps {
    room: Room,
}

#[component]
fn SeatOffer(props: &SeatOfferProps) -> Html {
    let (hub, room) = (use_app().hub.clone(), props.room.clone());
    let onsit = Callback::from(move |_| hub.change(|rooms| rooms.take_seat(&room)));
    html! {
        <Page title={t!(friends.title)}>
            <EmptyState
                icon={LuSmartphone}
                heading={t!(seat.heading)}
                text={t!(seat.offer, who = friend_of(&props.room))}
            >
                <SeatForm label={t!(seat.take)} asks_name=false {onsit} />
            </EmptyState>
        </Page>
    }
}
