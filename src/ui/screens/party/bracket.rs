//! A party's rounds, with a card for each match.

use std::rc::Rc;

use yew::prelude::*;

use super::slot::{SlotCard, SlotCardProps};
use super::words::round_name;
use crate::browser::timer::Timer;
use crate::contests::party::Round;
use crate::session::party::PartyView;

/// Drawing all of a large party's cards at once would block the page, so they come this many to a frame.
const CARDS_A_FRAME: usize = 7;

#[derive(Properties, PartialEq)]
pub struct RoundsProps {
    pub view: Rc<PartyView>,
    pub rounds: Vec<Round>,
    /// Each round leads to the next, and a wide screen draws them side by side.
    pub is_bracket: bool,
    pub has_buttons: bool,
}

#[component]
pub fn Rounds(RoundsProps { view, rounds, is_bracket, has_buttons }: &RoundsProps) -> Html {
    let cards: usize = rounds.iter().map(|round| round.slots.len()).sum();
    // The first frame has the rest of the screen to draw.
    let drawn = use_state(|| if cards > CARDS_A_FRAME { 0 } else { cards });
    let draw = drawn.setter();
    use_effect_with((*drawn, cards), move |&(drawn, cards)| {
        let timer = (drawn < cards).then(|| Timer::after_paint(move || draw.set(drawn + CARDS_A_FRAME)));
        || drop(timer)
    });
    let Some(tournament) = view.tournament() else { return Html::default() };
    let mut allowed = *drawn;
    let column = |round: &Round| {
        let slots = &round.slots[..round.slots.len().min(allowed)];
        allowed -= slots.len();
        html! {
            <div>
                <h3>{round_name(view.plan, tournament, round.number)}</h3>
                <ul>
                    for slot in slots {
                        <SlotCard ..SlotCardProps::new(view, slot, *has_buttons) />
                    }
                </ul>
            </div>
        }
    };
    html! { <div class={classes!("rounds-list", is_bracket.then_some("bracket"))}>{for rounds.iter().map(column)}</div> }
}
