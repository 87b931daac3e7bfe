//! One friend's room: the invite until they join, then the match, and the panel beside either.

mod buttons;
mod cup;
mod halt;
mod invite;
mod next_game;
mod panel;
mod table;
mod turn;

use std::rc::Rc;

use icondata_lu::LuBookOpen;
use yew::prelude::*;

use crate::browser::page;
use crate::online::RoomId;
use crate::session::{Command, RoomSource, RoomView, SeatView, Session};
use crate::storage::settings::Speed;
use crate::ui::app::{use_app, use_rooms};
use crate::ui::games::{Scene, about, ui_of};
use crate::ui::parts::{MatchSoFar, NoSeat, PartyCard, moment, use_session};
use crate::ui::route::Route;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{BarLink, Page};
use cup::RoomCup;
use halt::{Halt, HaltNotice};
use invite::InviteCard;
use panel::{Panel, PanelProps};
use table::Table;

#[derive(Properties, PartialEq)]
pub struct RoomScreenProps {
    pub id: RoomId,
}

#[component]
pub fn RoomScreen(&RoomScreenProps { id }: &RoomScreenProps) -> Html {
    let hub = use_rooms();
    let has_seat = hub.rooms().get(id).is_some();
    match &*use_memo(has_seat, |_| RoomView::of(&hub.rooms(), id).map(Rc::new)) {
        Some(first) => html! { <SeatedRoom {first} /> },
        None => html! { <NoSeat /> },
    }
}

#[derive(Properties, PartialEq)]
struct SeatedRoomProps {
    /// The room as the screen opens. From then on the session follows it.
    first: Rc<RoomView>,
}

#[component]
fn SeatedRoom(SeatedRoomProps { first }: &SeatedRoomProps) -> Html {
    let host = use_session(|app| {
        let animates = app.settings().speed != Speed::Instant && !page::prefers_still();
        Session::open(&app.storage, moment(), |_| {
            RoomSource::open(RoomView::clone(first), app.hub.shared_rooms(), animates)
        })
    });
    let (hub, view, send) = (use_app().hub.clone(), host.session().source().room_view(), host.send.clone());
    use_effect_with(view.id(), move |&id| {
        hub.change(|rooms| rooms.show(id));
        move || hub.change(|rooms| rooms.stop_showing(id))
    });
    // The player who invited may have scrolled down by the time the friend joins.
    use_effect_with(view.room.is_inviting(), |_| page::scroll_to(0.0));
    let moves_early = use_state(|| false);
    // The number of the match after which the cup's scoreboard was asked for.
    let scoreboard_after = use_state(|| None);

    let (room, kind, number) = (&view.room, view.online.played.kind(), view.room.state.current().number);
    let (game, cup) = (about(kind).short_title, room.state.cup());
    let party = room.party.as_ref().map(|seat| seat.party);
    let parent = party.map_or(Route::Home, Route::party);
    if let Some(halt) = Halt::of(&view) {
        return html! { <Page title={game} {parent}><HaltNotice {halt} {view} {send} /></Page> };
    }
    let set_early = moves_early.setter();
    let move_early = Callback::from(move |early| set_early.set(early));
    let scene = Rc::new(scene_of(host.session().view(), &view, send.clone()));
    let (title, layout, stage) = if room.is_inviting() && !(*moves_early && view.due().is_some()) {
        let title = if cup.is_some() { t!(cup.title) } else { game };
        (title.to_string(), "game", html! { <InviteCard view={&view} onmove={move_early.reform(|()| true)} /> })
    } else if let Some(score) = cup.clone().filter(|_| *scoreboard_after == Some(number) && !room.is_closed()) {
        (t!(cup.title).to_string(), "game", html! { <RoomCup view={&view} {score} send={&send} /> })
    } else {
        let title = if cup.is_some() { t!(cup.offered_game, game) } else { game.to_string() };
        let show_cup = scoreboard_after.setter();
        let table = html! {
            <Table
                view={&view}
                scene={&scene}
                onshow_invite={move_early.reform(|()| false)}
                onshow_cup={move |()| show_cup.set(Some(number))}
            />
        };
        (title, about(kind).layout, table)
    };
    let link = BarLink { label: t!(game.rules), icon: LuBookOpen, to: Route::Rules(kind) };
    html! {
        <Page {title} class={layout} {link} {parent}>
            {stage}
            <div class="panel">
                <MatchSoFar {scene} />
                if let Some(party) = party {
                    <PartyCard {party} />
                } else {
                    <Panel ..PanelProps::new(&view, send) />
                }
            </div>
        </Page>
    }
}

fn scene_of(seat_view: SeatView, room_view: &RoomView, send: Callback<Command>) -> Scene {
    let people = Names::against_friend(&seat_view.players, room_view.seat().other());
    let sides = seat_view.board.as_ref().filter(|_| seat_view.steps > 0).and_then(|board| ui_of(board).names());
    Scene { names: sides.unwrap_or_else(|| people.clone()), people, view: seat_view, has_turn_strip: true, send }
}
