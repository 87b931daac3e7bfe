//! The rooms, with those that await the player first.

use std::cmp::Reverse;

use yew::prelude::*;

use super::hub::rooms;
use super::paste::paste_field;
use super::wording::friend_of;
use crate::browser::{clock, intl};
use crate::online::{Room, Stage};
use crate::rules::GameKind;
use crate::session::{OpenRoom, Rooms};
use crate::ui::app::use_app;
use crate::ui::route::Route;
use crate::ui::screens::about;
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Button, block, element, isolated, mounted, paragraph, row, screen, section, words};

pub(in crate::ui) fn list() -> Html {
    let invite = |kind: &GameKind| Button::link(about(*kind).short_title, &Route::Invite(Some(*kind)));
    let buttons = GameKind::ALL.iter().map(invite).chain([Button::link(t!(cup.title), &Route::Invite(None))]);
    let invites = vec![paragraph("note", &t!(friends.about)), row("actions", buttons.collect())];
    let parts = [
        mounted("rooms", || use_rooms(false)),
        section(&t!(friends.invite), invites),
        section(&t!(friends.got_link), vec![paste_field()]),
    ];
    screen(&t!(friends.title), "page", Html::from_iter(parts))
}

/// For Home.
pub(in crate::ui) fn awaiting() -> Html {
    mounted("rooms", || use_rooms(true))
}

#[hook]
fn use_rooms(only_awaiting: bool) -> Html {
    use_app();
    let rooms = rooms();
    // A room that was left is worth a line only while its farewell is stuck.
    let is_listed = |open: &&OpenRoom| rooms.awaits_player(open) || !(only_awaiting || open.room.state.mine.has_left);
    let mut listed: Vec<_> = rooms.all().iter().filter(is_listed).collect();
    listed.sort_by_cached_key(|open| Reverse((rooms.awaits_player(open), open.room.timeline.last_active())));
    let items: Vec<_> = listed.into_iter().map(|open| item(&rooms, open)).collect();
    if items.is_empty() { Html::default() } else { element("ul", "rooms", items) }
}

fn item(rooms: &Rooms, open @ OpenRoom { room, .. }: &OpenRoom) -> Html {
    let (current, awaits_player) = (room.state.current(), rooms.awaits_player(open));
    let terms = room.state.offer().unwrap_or(&current.terms);
    let name = if room.is_inviting() {
        t!(friends.invited, date = intl::time(current.began.saturating_mul(1_000)))
    } else {
        friend_of(room).name
    };
    // A result that is still to be seen is not given away.
    let [won, lost, drawn] = room.state.score(room.shown_below > current.number);
    let score = match drawn {
        _ if won + lost + drawn == 0 => String::new(),
        0 => t!(friends.score, won, lost),
        _ => t!(friends.score_with_draws, won, lost, drawn),
    };
    let game = if terms.cup.is_some() { t!(cup.title) } else { about(terms.kind()).short_title };
    let resting_cup = cup_between_games(room).filter(|_| !awaits_player);
    let state = resting_cup.unwrap_or_else(|| state(rooms, room, awaits_player).to_string());
    let parts = [
        block("", vec![element("b", "", vec![isolated(&name)]), paragraph("", &game)]),
        block("", vec![words("span", "badge", &state), paragraph("", &score)]),
    ];
    let (class, href) = (awaits_player.then_some("awaiting"), Route::Room(room.id()).href());
    html! { <li key={href.clone()}><a CLASS={class} {href}>{for parts}</a></li> }
}

fn cup_between_games(room: &Room) -> Option<String> {
    let is_resting = room.may_move() && !room.state.current_match().is_open();
    let (wins, role) = (room.state.cup().filter(|cup| is_resting && cup.winner().is_none())?.wins(), room.state.role());
    Some(t!(home.cup_score, one = wins[role.index()], two = wins[role.other().index()]))
}

fn state(rooms: &Rooms, room: &Room, awaits_player: bool) -> Text {
    let (online, role) = (room.state.current_match(), room.state.role());
    match online.stage {
        _ if room.is_turned_away() => t!(friends.state.seat_taken),
        _ if room.is_moved() => t!(friends.state.moved),
        Stage::Playing if room.may_move() && online.due(role).is_some() => t!(friends.your_turn),
        _ if rooms.is_unsent(room) => t!(friends.state.not_sent),
        _ if room.is_closed() => t!(friends.state.left),
        _ if room.is_inviting() && room.has_lapsed(clock::now() / 1_000) => t!(friends.state.lapsed),
        _ if room.state.offer().is_some() => t!(friends.state.offer),
        Stage::Over | Stage::Void(..) if awaits_player => t!(friends.state.result),
        Stage::Over | Stage::Void(..) => t!(friends.state.over),
        Stage::Playing if room.state.has_stop_offer(role.other()) => t!(friends.state.stop),
        _ if awaits_player => t!(friends.your_turn),
        _ => t!(friends.state.waiting),
    }
}
