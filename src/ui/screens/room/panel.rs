//! The panel beside a room's match: the score, the name, the next game, links, and the way out.

use icondata_lu::{LuArchive, LuLogOut, LuShieldCheck, LuSlidersHorizontal, LuSmartphone};
use yew::prelude::*;

use super::buttons::{OfferStop, SendMove, leave, send_and_scroll, share_seat};
use super::next_game::NextGame;
use crate::games::AnyOptions;
use crate::online::{RoomAction, RoomId};
use crate::rules::{BySeat, Name, Seat, Tally};
use crate::session::{Action, Command, LeavingCost, RoomView};
use crate::storage::history::Scope;
use crate::storage::rivalries::{Rivalry, rivalries};
use crate::storage::{MatchId, Storage};
use crate::ui::app::{App, use_app};
use crate::ui::hooks::use_job;
use crate::ui::parts::{OwnNameField, PasteField, RivalryRecord, friend_of};
use crate::ui::text::{Names, Text, Who, t};
use crate::ui::widgets::{Button, Card, Folded, Tile};

/// These hold only what the panel depends on, so that most moves do not redraw it.
#[derive(Properties, PartialEq)]
pub struct PanelProps {
    id: RoomId,
    friend: Who,
    /// The player's name, and then the friend's.
    names: BySeat<Option<Name>>,
    tally: Tally,
    last: AnyOptions,
    is_cup: bool,
    /// What offering another game would end.
    warning: Option<Text>,
    is_inviting: bool,
    is_closed: bool,
    may_offer: bool,
    may_put_away: bool,
    /// `None` where the button is not the panel's to show.
    may_offer_stop: Option<bool>,
    goes_by_link: bool,
    send: Callback<Command>,
}

impl PanelProps {
    pub fn new(view: &RoomView, send: Callback<Command>) -> Self {
        let (room, current) = (&view.room, view.room.state.current());
        let has_stop_button = view.is_under_way() && !view.is_endless() && !view.is_asked_to_stop();
        Self {
            id: view.id(),
            friend: friend_of(room),
            names: BySeat(room.state.mine.name.clone(), room.friend_name().cloned()),
            tally: room.state.score(room.shown_below > current.number),
            last: current.terms.options.clone(),
            is_cup: current.terms.cup.is_some(),
            warning: room
                .state
                .is_mid_cup()
                .then_some(t!(cup.dropped))
                .or(view.is_under_way().then_some(t!(friends.put_away.text))),
            is_inviting: room.is_inviting(),
            is_closed: room.is_closed(),
            may_offer: view.may_offer(),
            may_put_away: view.allows(Action::PutAway),
            may_offer_stop: has_stop_button.then(|| view.allows(Action::OfferStop)),
            goes_by_link: view.goes_by_link(),
            send,
        }
    }
}

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let (app, id, tally, send) = (use_app(), props.id, props.tally, &props.send);
    let is_open = !props.is_inviting && !props.is_closed;
    let offer_stop = props.may_offer_stop.map(|is_allowed| {
        html! {
            <OfferStop friend={props.friend.clone()} {is_allowed} {send} />
        }
    });
    let put_away = send_and_scroll(send, Command::Do(Action::PutAway));
    let put_away =
        app.confirming(t!(friends.put_away.title), t!(friends.put_away.text), t!(friends.put_away.yes), put_away);
    let move_seat = app.callback(move |app, ()| share_seat(app, id));
    let move_seat = app.confirming(t!(seat.move_title), t!(seat.warning), t!(seat.make_link), move_seat);
    html! {
        <>
            if !props.is_inviting {
                <Card heading={t!(friends.pair, name = props.friend.name)}>
                    <dl class="tiles">
                        <Tile caption={t!(friends.won)} figure={tally.won.to_string()} />
                        <Tile caption={t!(friends.drawn)} figure={tally.drawn.to_string()} />
                        <Tile caption={t!(friends.lost)} figure={tally.lost.to_string()} />
                    </dl>
                    <ByGame
                        {id}
                        {tally}
                        names={Names::with_friend(props.names.as_ref().map(Option::as_ref), Seat::Two)}
                    />
                    </Card>
            }
            if props.is_inviting || !props.is_closed {
                <Folded id="options" title={t!(options.title)} icon={LuSlidersHorizontal} class="card">
                if is_open && props.may_offer {
                    <NextGame last={props.last.clone()} is_cup={props.is_cup} warning={props.warning} {send} />
                } else if is_open {
                    <Card heading={t!(friends.change.title)}>
                        <p class="note">{t!(friends.change.not_now)}</p>
                        <div class="actions">{offer_stop.clone()}</div>
                    </Card>
                }
                <Card heading={t!(friends.by_link.title)}>
                    <p class="note">{t!(friends.by_link.text)}</p>
                    if !props.goes_by_link && !props.is_inviting {
                        <div class="actions"><SendMove {id} /></div>
                    }
                    <PasteField />
                </Card>
                <Card heading={t!(friends.this_room)}>
                    <div class="stack">
                        if is_open {
                            <Rename name={props.names[Seat::One].clone()} {send} />
                        }
                        if props.may_put_away {
                            {offer_stop}
                            <Button label={t!(friends.put_away.title)} icon={LuArchive} onclick={put_away} />
                        }
                        <Button label={t!(seat.move_title)} icon={LuSmartphone} onclick={move_seat} />
                        <Button
                            label={t!(friends.leave.title)}
                            icon={LuLogOut}
                            onclick={app.callback(move |app, ()| ask_to_leave(app, id))}
                        />
                    </div>
                </Card>
                </Folded>
                <Folded title={t!(fair_play.title)} icon={LuShieldCheck} class="card prose">
                    <p>{t!(fair_play.friends)}</p>
                    <p>{t!(friends.privacy)}</p>
                </Folded>
            }
        </>
    }
}

/// If the match moves on while the question is up, so that leaving would cost something else, it is asked again.
fn ask_to_leave(app: &App, id: RoomId) {
    let Some(view) = RoomView::of(&app.hub.rooms(), id) else { return };
    let cost = view.leaving_cost();
    let text = match cost {
        LeavingCost::ResignsMatch => t!(friends.leave.resigns, who = friend_of(&view.room)),
        LeavingCost::EndsCup => format!("{} {}", t!(friends.leave.ends_cup), t!(friends.leave.text)),
        LeavingCost::Nothing => t!(friends.leave.text).to_string(),
    };
    let then = app.callback(move |app, ()| {
        let cost_now = RoomView::of(&app.hub.rooms(), id).map(|view| view.leaving_cost());
        if cost_now == Some(cost) { leave(app, id) } else { ask_to_leave(app, id) }
    });
    app.confirm(t!(friends.leave.title), text, t!(friends.leave.yes), then);
}

#[derive(Properties, PartialEq)]
struct ByGameProps {
    id: RoomId,
    tally: Tally,
    names: Names,
}

/// The score by game, from History.
/// It is left out if that does not add up to the room's score, as in a seat's new browser.
#[component]
fn ByGame(props: &ByGameProps) -> Html {
    let found = use_job((props.id, props.tally), |&(id, tally), storage| {
        let mut scan = storage.scan(Scope::Friends, usize::MAX);
        let is_ours = move |rivalry: &Rivalry| {
            rivalry.rooms.contains(&MatchId::suffix_of(id)) && rivalry.record.overall() == tally
        };
        move |storage: &Storage| scan(storage).map(|summaries| rivalries(&summaries).into_iter().find(is_ours))
    });
    html! {
        if let Some(Some(rivalry)) = found.as_deref() {
            <RivalryRecord rivalry={rivalry.clone()} names={props.names.clone()} />
        }
    }
}

#[derive(Properties, PartialEq)]
struct RenameProps {
    name: Option<Name>,
    send: Callback<Command>,
}

#[component]
fn Rename(props: &RenameProps) -> Html {
    let (typed, send) = (use_state(|| None), props.send.clone());
    let value = Option::clone(&typed).or(props.name.as_ref().map(Name::to_string)).unwrap_or_default();
    let oninput = move |text: String| {
        if let Ok(name) = Name::optional(&text) {
            send.emit(Command::Room(RoomAction::Rename(name)));
        }
        typed.set(Some(text));
    };
    html! { <OwnNameField {value} {oninput} /> }
}
