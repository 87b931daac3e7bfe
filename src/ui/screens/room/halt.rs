//! What stands in for a room's match while this browser cannot play it.

use std::rc::Rc;

use icondata_lu::{LuDoorClosed, LuFlag, LuHistory, LuHourglass, LuSend, LuSmartphone};
use yew::prelude::*;

use super::buttons::{send_and_scroll, share_move, share_seat};
use crate::browser::address;
use crate::online::{FixtureStanding, RoomAction};
use crate::rules::{BySeat, Name};
use crate::session::{Command, RoomView};
use crate::ui::app::use_app;
use crate::ui::parts::{BackToParty, friend_of, reason_in_words};
use crate::ui::route::Route;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, EmptyState, Working};

#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    /// Another guest was first to join.
    TurnedAway,
    Moved,
    Left,
    InviteLapsed,
    /// The seat came from a backup, and may have been played since.
    Restored,
    /// The friend has seen moves of this seat's that this browser does not have.
    Behind,
    /// The room's party has gone on without waiting for the end of its match.
    CalledOff,
}

impl Halt {
    pub fn of(view: &RoomView) -> Option<Self> {
        let room = &view.room;
        let halts = [
            (room.party.as_ref().is_some_and(|seat| seat.is_called_off()), Self::CalledOff),
            (room.is_turned_away(), Self::TurnedAway),
            (room.is_moved(), Self::Moved),
            (room.state.mine.has_left, Self::Left),
            (room.is_inviting() && view.has_lapsed, Self::InviteLapsed),
            (room.is_restored && !room.is_closed(), Self::Restored),
            (room.state.is_behind(), Self::Behind),
        ];
        halts.into_iter().find_map(|(applies, halt)| applies.then_some(halt))
    }
}

#[derive(Properties, PartialEq)]
pub struct HaltNoticeProps {
    pub halt: Halt,
    pub view: Rc<RoomView>,
    pub send: Callback<Command>,
}

#[component]
pub fn HaltNotice(HaltNoticeProps { halt, view, send }: &HaltNoticeProps) -> Html {
    let (app, id, room, who) = (use_app(), view.id(), &view.room, friend_of(&view.room));
    let terms = &room.state.current().terms;
    // Drops the room from this browser alone, and goes on to another screen.
    let forgetting = |next: Route| {
        app.callback(move |app, ()| {
            address::go_instead(&next.href());
            app.hub.change(|rooms| rooms.forget(id));
        })
    };
    let forget_room = html! {
        <Button label={t!(seat.forget_room)} onclick={forgetting(Route::Friends)} discards=true />
    };
    let after_dead_invite = html! {
        <div class="actions">
            <Button label={t!(seat.forget)} onclick={forgetting(Route::Friends)} discards=true />
            <Button
                label={t!(friends.invite)}
                onclick={forgetting(Route::invite_like(terms))}
                primary=true
                discards=true
            />
        </div>
    };
    match halt {
        Halt::CalledOff => html! { <CalledOff {view} /> },
        Halt::TurnedAway => html! {
            <EmptyState icon={LuDoorClosed} heading={t!(seat.taken)} text={t!(seat.taken_text, who)}>
                {after_dead_invite}
            </EmptyState>
        },
        Halt::InviteLapsed => html! {
            <EmptyState icon={LuHourglass} heading={t!(invite.lapsed)} text={t!(invite.lapsed_text)}>
                {after_dead_invite}
            </EmptyState>
        },
        Halt::Moved => html! {
            <EmptyState icon={LuSmartphone} heading={t!(seat.moved)} text={t!(seat.moved_text, who)}>
                <div class="stack">
                    <Button label={t!(seat.show_link)} onclick={app.callback(move |app, ()| share_seat(app, id))} />
                    <Button
                        label={t!(seat.take_back)}
                        onclick={app.callback(move |app, ()| app.hub.change(|rooms| rooms.claim_seat(id)))}
                    />
                    {forget_room}
                </div>
            </EmptyState>
        },
        Halt::Left if room.is_delivered() || room.is_linked() => html! {
            <EmptyState icon={LuDoorClosed} heading={t!(friends.leave.done)} text={t!(friends.leave.told)}>
                <div class="actions"><Button label={t!(friends.title)} to={Route::Friends} primary=true /></div>
            </EmptyState>
        },
        Halt::Left => html! {
            <EmptyState icon={LuDoorClosed} heading={t!(friends.leave.done)} text={t!(friends.leave.untold, who)}>
                <div class="actions">
                    {forget_room}
                    <Button
                        label={t!(friends.leave.send)}
                        icon={LuSend}
                        onclick={app.callback(move |app, ()| share_move(app, id))}
                        primary=true
                    />
                </div>
            </EmptyState>
        },
        Halt::Restored if !view.has_read && view.trouble.is_none() => html! {
            <EmptyState icon={LuHistory} heading={t!(seat.checking)} text={t!(seat.checking_text)}>
                <Working />
            </EmptyState>
        },
        Halt::Restored => {
            let onclick =
                app.callback(move |app, ()| app.hub.change(|rooms| rooms.edit(id, |room| room.is_restored = false)));
            html! {
                <EmptyState icon={LuHistory} heading={t!(seat.restored)} text={t!(seat.restored_text)}>
                    <Button label={t!(seat.play_on)} {onclick} primary=true />
                </EmptyState>
            }
        }
        Halt::Behind => html! {
            <EmptyState icon={LuHistory} heading={t!(seat.behind)} text={t!(seat.behind_text, who)}>
                <Button
                    label={t!(seat.afresh)}
                    onclick={send_and_scroll(send, Command::Room(RoomAction::Offer(terms.options.clone())))}
                    discards=true
                />
            </EmptyState>
        },
    }
}

#[derive(Properties, PartialEq)]
struct CalledOffProps {
    view: Rc<RoomView>,
}

#[component]
fn CalledOff(CalledOffProps { view }: &CalledOffProps) -> Html {
    let (room, own) = (&view.room, view.seat());
    let Some(seat) = &room.party else { return Html::default() };
    let given = BySeat(room.own_name(), room.friend_name()).starting_with(own);
    let names = Names::with_friend(given, own.other());
    let (heading, text) = match seat.standing {
        FixtureStanding::Decided(decision) => {
            let winner = if decision.winner == Some(seat.fixture.seats()[own]) { own } else { own.other() };
            let reason = reason_in_words(decision.reason, given[winner.other()].map_or("", Name::as_str));
            (t!(result.win, who = names[winner]), reason.unwrap_or_default())
        }
        _ => (t!(result.abandoned).to_string(), t!(party.dropped).to_string()),
    };
    html! { <EmptyState icon={LuFlag} {heading} {text}><BackToParty party={seat.party} /></EmptyState> }
}
