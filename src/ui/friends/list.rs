//! The rooms, with those that await the player first.

use yew::prelude::*;

use super::hub::rooms;
use super::paste::paste_field;
use super::wording::friend_of;
use crate::friends::Stage;
use crate::rules::GameKind;
use crate::session::Kept;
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
    let (rooms, mut listed) = (rooms(), Vec::<&Kept>::new());
    let rank = |kept: &Kept| (kept.awaits_player, kept.room.heard_at.max(kept.room.ledger.mine.latest.began));
    for kept in rooms.all().iter().filter(|kept| kept.awaits_player || !only_awaiting) {
        listed.insert(listed.partition_point(|earlier| rank(earlier) >= rank(kept)), kept);
    }
    if listed.is_empty() { Html::default() } else { element("ul", "rooms", listed.into_iter().map(item).collect()) }
}

fn item(kept @ Kept { room, .. }: &Kept) -> Html {
    let terms = room.ledger.offer().unwrap_or(&room.ledger.mine.latest.terms);
    let name = if room.is_inviting() { t!(friends.unanswered).to_string() } else { friend_of(room).name };
    // A result that is still to be seen is not given away.
    let [won, lost, drawn] = room.ledger.score(room.shown_below > room.ledger.mine.latest.number);
    let score = match drawn {
        _ if won + lost + drawn == 0 => String::new(),
        0 => t!(friends.score, won, lost),
        _ => t!(friends.score_with_draws, won, lost, drawn),
    };
    let game = if terms.cup.is_some() { t!(cup.title) } else { about(terms.kind()).short_title };
    let state = cup_between_games(kept).unwrap_or_else(|| state(kept).to_string());
    let parts = [
        block("", vec![element("b", "", vec![isolated(&name)]), paragraph("", &game)]),
        block("", vec![words("span", "badge", &state), paragraph("", &score)]),
    ];
    let (class, href) = (kept.awaits_player.then_some("awaiting"), Route::Room(room.id()).href());
    html! { <li key={href.clone()}><a CLASS={class} {href}>{for parts}</a></li> }
}

fn cup_between_games(Kept { room, awaits_player, .. }: &Kept) -> Option<String> {
    let is_resting = !awaits_player && !room.is_closed() && !room.ledger.duel().is_open();
    let (wins, role) =
        (room.ledger.cup().filter(|cup| is_resting && cup.winner().is_none())?.wins(), room.ledger.role());
    Some(t!(home.cup_score, one = wins[role.index()], two = wins[role.other().index()]))
}

fn state(Kept { room, awaits_player, .. }: &Kept) -> Text {
    match room.ledger.duel().stage {
        _ if room.is_turned_away() => t!(friends.state.seat_taken),
        _ if room.is_closed() => t!(friends.state.left),
        _ if room.ledger.offer().is_some() => t!(friends.state.offer),
        Stage::Over | Stage::Void(..) if *awaits_player => t!(friends.state.result),
        Stage::Over | Stage::Void(..) => t!(friends.state.over),
        _ if *awaits_player => t!(friends.your_turn),
        _ => t!(friends.state.waiting),
    }
}
