//! A room's cup between its games, and at its end.

use yew::prelude::*;

use super::actions::{accept, decline, doing, send_move};
use super::visit::Visit;
use crate::local::CupScore;
use crate::matches::Player;
use crate::online::{Role, RoomAction};
use crate::rules::Seat;
use crate::session::Delivery;
use crate::ui::cup_board::{headline, next_label, scoreboard, share_button};
use crate::ui::friends::wording::offer_by;
use crate::ui::text::{Explain, Names, t};
use crate::ui::widgets::{Button, block, confetti, paragraph, polite, row};

pub(super) fn render(visit @ Visit { room, id, friend: who, .. }: &Visit, standing: &CupScore) -> Html {
    let own = if room.state.role() == Role::Host { Seat::One } else { Seat::Two };
    let sides = Seat::BOTH.map(|side| {
        let name = if side == own { room.state.mine.name.as_ref() } else { room.friend_name() };
        Player { name: name.cloned(), ..Player::new(side, None) }
    });
    let (names, offer) = (Names::with_friend(&sides, own.other()), room.state.offer());
    let share = || share_button(standing, &Names::of(&sides, false));
    let go_on = doing(*id, RoomAction::OfferCup);
    let buttons = match standing.winner() {
        _ if visit.has_offer_outside_cup() => vec![accept(visit)],
        None => vec![Button::worded(next_label(standing), go_on).primary().key('n')],
        Some(_) => vec![Button::new(t!(cup.new), go_on).discards(), share().primary()],
    };
    let buttons = offer.map(|_| decline(*id)).into_iter().chain(buttons).collect();
    let news = match visit.rooms.delivery(room) {
        Delivery::Stuck(trouble) => Some(t!(friends.not_sent, cause = trouble.explain())),
        _ if room.state.is_declined() && offer.is_none() => Some(t!(friends.declined, who)),
        _ => offer.map(|offer| offer_by(who, offer)),
    };
    let send = visit.goes_by_link().then(|| row("actions", vec![send_move(*id)]));
    let parts = vec![
        headline(standing, &names),
        scoreboard(standing, &names),
        polite("", news.map(|news| paragraph("hint", &news))),
        send.unwrap_or_default(),
        row("actions", buttons),
        (standing.winner() == Some(own)).then(confetti).unwrap_or_default(),
    ];
    block(if standing.winner() == Some(own.other()) { "stage series lost" } else { "stage series" }, parts)
}
