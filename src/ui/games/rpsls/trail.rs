use yew::prelude::*;

use super::gestures::{Hand, gesture_noun};
use crate::games::rpsls::{Gesture, round_outcome};
use crate::rules::{BySeat, Outcome, Seat};
use crate::ui::text::{Names, listed, t};

const LENGTH: usize = 8;

#[derive(Properties, PartialEq)]
pub struct TrailProps {
    pub rounds: Vec<BySeat<Gesture>>,
    pub names: Names,
}

/// The latest throws, side over side, from which a habit can be spotted.
#[component]
pub fn Trail(TrailProps { rounds, names }: &TrailProps) -> Html {
    let first = rounds.len().saturating_sub(LENGTH);
    let told = Seat::BOTH.map(|seat| {
        let throws = listed(rounds[first..].iter().map(|round| gesture_noun(round[seat]).to_string()));
        t!(rpsls.recent, who = names[seat], throws)
    });
    let column = |index: usize| {
        let round = rounds[index];
        let throw = |seat: Seat| {
            let has_won = round_outcome(round) == Outcome::Win(seat);
            html! { <i class={classes!(has_won.then(|| names.colour(seat)))}><Hand gesture={round[seat]} /></i> }
        };
        html! { <span key={index}>{for names.seats().map(throw)}</span> }
    };
    html! { <div class="trail" role="img" aria-label={told.join(" ")}>{for (first..rounds.len()).map(column)}</div> }
}
