//! A room's cup between its games, and at its end.

use yew::prelude::*;

use super::deeds::doing;
use super::visit::Visit;
use crate::friends::{Act, Role};
use crate::play::Player;
use crate::rules::Seat;
use crate::table::Standing;
use crate::ui::cup_board::{headline, next_label, scoreboard, share_button};
use crate::ui::friends::wording::offered;
use crate::ui::screens::about;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, block, confetti, paragraph, polite, row};

pub(super) fn render(Visit { room, id, friend: who, .. }: &Visit, standing: &Standing) -> Html {
    let own = if room.ledger.role() == Role::Host { Seat::One } else { Seat::Two };
    let sides = Seat::BOTH.map(|side| {
        let name = if side == own { room.ledger.mine.name.as_ref() } else { room.friend_name() };
        Player { name: name.cloned(), ..Player::new(side, None) }
    });
    let (names, offer) = (Names::with_friend(&sides, own.other()), room.ledger.offer());
    let go_on = doing(*id, Act::OfferCup);
    let mut buttons = match standing.winner() {
        None => vec![Button::worded(next_label(standing), go_on).primary().key('n')],
        Some(_) => vec![
            Button::new(t!(cup.new), go_on).discards(),
            share_button(standing, &Names::of(&sides, false)).primary(),
        ],
    };
    buttons
        .extend(offer.filter(|it| it.cup.is_none()).map(|_| Button::new(t!(friends.accept), doing(*id, Act::Accept))));
    let news = offer.map(|offer| t!(friends.offers, who, game = offered(about(offer.kind()).short_title, offer)));
    let parts = vec![
        headline(standing, &names),
        scoreboard(standing, &names),
        polite("", news.map(|news| paragraph("hint", &news))),
        row("actions", buttons),
        (standing.winner() == Some(own)).then(confetti).unwrap_or_default(),
    ];
    block(if standing.winner() == Some(own.other()) { "stage series lost" } else { "stage series" }, parts)
}
