//! The latest throws, side over side, from which a habit can be spotted.

use yew::prelude::*;

use crate::rules::Seat;
use crate::rules::rpsls::{Gesture, Rpsls, round_outcome};
use crate::ui::text::{Names, listed, t};
use crate::ui::widgets::{SEAT_CLASSES, element, hand};

const LENGTH: usize = 8;

pub(super) fn render(game: &Rpsls, names: &Names) -> Html {
    let first = game.rounds().len().saturating_sub(LENGTH);
    let rounds = &game.rounds()[first..];
    let column = |(nth, round): (usize, &[Gesture; 2])| {
        let throw = |seat: Seat| {
            let won = round_outcome(*round).winner() == Some(seat);
            element("i", if won { SEAT_CLASSES[names.side(seat)] } else { "" }, vec![hand(round[seat.index()])])
        };
        html! { <span key={first + nth}>{for names.seats().map(throw)}</span> }
    };
    let told = Seat::BOTH.map(|seat| {
        let throws = listed(&mut rounds.iter().map(|round| Names::noun(round[seat.index()]).to_string()));
        t!(rpsls.recent, who = names[seat], throws)
    });
    let label = if rounds.is_empty() { t!(rpsls.no_recent).to_string() } else { told.join(" ") };
    html! { <div CLASS="trail" role="img" aria-label={label}>{for rounds.iter().enumerate().map(column)}</div> }
}
