use std::cmp::Reverse;

use yew::prelude::*;

use crate::browser::{clock, intl};
use crate::online::{MatchPhase, Room, RoomId};
use crate::rules::Tally;
use crate::session::{OpenRoom, Rooms};
use crate::ui::app::use_rooms;
use crate::ui::games::about;
use crate::ui::parts::friend_of;
use crate::ui::route::Route;
use crate::ui::text::{Text, t};

#[derive(Properties, PartialEq)]
pub struct RoomListProps {
    #[prop_or_default]
    pub only_awaiting: bool,
}

/// The rooms, with those that await the player first.
#[component]
pub fn RoomList(props: &RoomListProps) -> Html {
    let hub = use_rooms();
    let rooms = hub.rooms();
    // A room that was left is worth a line only while its farewell is stuck.
    let is_listed =
        |open: &&OpenRoom| rooms.awaits_player(open) || !(props.only_awaiting || open.room.state.mine.has_left);
    let mut listed: Vec<_> = rooms.all().filter(is_listed).collect();
    listed.sort_by_cached_key(|open| Reverse((rooms.awaits_player(open), open.room.timeline.last_active())));
    html! {
        if !listed.is_empty() {
            <ul class="rooms">
                for open in listed {
                    <RoomItem key={open.room.id().to_string()} ..RoomItemProps::new(&rooms, open) />
                }
            </ul>
        }
    }
}

#[derive(Properties, PartialEq)]
struct RoomItemProps {
    id: RoomId,
    name: String,
    game: Text,
    state: String,
    tally: Tally,
    awaits_player: bool,
}

impl RoomItemProps {
    fn new(rooms: &Rooms, open: &OpenRoom) -> Self {
        let (room, awaits_player) = (&open.room, rooms.awaits_player(open));
        let current = room.state.current();
        let terms = room.state.offer().unwrap_or(&current.terms);
        let invited = || t!(friends.invited, date = intl::time(current.began.saturating_mul(1_000)));
        let resting_cup = cup_between_games(room).filter(|_| !awaits_player);
        Self {
            id: room.id(),
            name: if room.is_inviting() { invited() } else { friend_of(room).name },
            game: if terms.cup.is_some() { t!(cup.title) } else { about(terms.kind()).short_title },
            state: resting_cup.unwrap_or_else(|| state(rooms, room, awaits_player).to_string()),
            // A result that is still to be seen is not given away.
            tally: room.state.score(room.shown_below > current.number),
            awaits_player,
        }
    }
}

#[component]
fn RoomItem(props: &RoomItemProps) -> Html {
    let Tally { won, drawn, lost } = props.tally;
    let score = match drawn {
        _ if props.tally.total() == 0 => String::new(),
        0 => t!(friends.score, won, lost),
        _ => t!(friends.score_with_draws, won, lost, drawn),
    };
    html! {
        <li>
            <a class={props.awaits_player.then_some("awaiting")} href={Route::Room(props.id).href()}>
                <div><b><bdi>{&props.name}</bdi></b><p>{props.game}</p></div>
                <div><span class="badge">{&props.state}</span><p>{score}</p></div>
            </a>
        </li>
    }
}

fn cup_between_games(room: &Room) -> Option<String> {
    let is_resting = room.may_move() && !room.state.current_match().is_open();
    let wins = room.state.cup().filter(|cup| is_resting && cup.winner().is_none())?.wins();
    let [one, two] = wins.own_first(room.state.role().side());
    Some(t!(home.cup_score, one, two))
}

fn state(rooms: &Rooms, room: &Room, awaits_player: bool) -> Text {
    let (online, role) = (room.state.current_match(), room.state.role());
    match online.phase {
        _ if room.is_turned_away() => t!(friends.state.seat_taken),
        _ if room.is_moved() => t!(friends.state.moved),
        MatchPhase::Playing if room.may_move() && online.due(role).is_some() => t!(friends.your_turn),
        _ if rooms.is_unsent(room) => t!(friends.state.not_sent),
        _ if room.is_closed() => t!(friends.state.left),
        _ if room.is_inviting() && room.has_lapsed(clock::now() / 1_000) => t!(friends.state.lapsed),
        _ if room.state.offer().is_some() => t!(friends.state.offer),
        MatchPhase::Over | MatchPhase::Void(..) if awaits_player => t!(friends.state.result),
        MatchPhase::Over | MatchPhase::Void(..) => t!(friends.state.over),
        MatchPhase::Playing if room.state.has_stop_offer(role.other()) => t!(friends.state.stop),
        _ if awaits_player => t!(friends.your_turn),
        _ => t!(friends.state.waiting),
    }
}
