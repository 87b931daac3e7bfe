use yew::prelude::*;

use crate::games::AnyBoard;
use crate::games::x99::Plan;
use crate::rules::Seat;
use crate::session::PastMatch;
use crate::ui::games::Scene;
use crate::ui::games::rpsls::{Hand, gesture_noun};
use crate::ui::text::{Who, listed, t};

#[derive(Properties, PartialEq)]
pub struct HiddenMoveProps {
    pub round: usize,
    pub who: Who,
    pub colour: &'static str,
    /// Their latest plans, latest first.
    pub recent: Vec<Plan>,
}

/// One of the other side's moves, face down, over what they played in that round lately.
#[component]
pub fn HiddenMove(&HiddenMoveProps { round, ref who, colour, ref recent }: &HiddenMoveProps) -> Html {
    let moves = || recent.iter().map(|plan| (plan.gestures()[round], plan.strengths()[round]));
    let told = listed(moves().map(|(gesture, strength)| t!(x99.one_move, gesture = gesture_noun(gesture), strength)));
    let label = match recent.is_empty() {
        true => t!(x99.hidden, who, number = round + 1),
        false => t!(x99.hidden_with_recent, who, number = round + 1, moves = told),
    };
    html! {
        <div class={classes!("rival-move", colour)} role="img" aria-label={label}>
            <b>{"?"}</b>
            <div>{for moves().map(|(gesture, strength)| html! { <span><Hand {gesture} />{strength}</span> })}</div>
        </div>
    }
}

/// What the seat played in its latest matches against the same rival, latest first.
pub fn recent_plans(scene: &Scene, seat: Seat) -> Vec<Plan> {
    let plan = |past: &PastMatch| {
        if let AnyBoard::X99(game) = &past.board { Some(game.plans()?[past.seats[seat]]) } else { None }
    };
    scene.score.iter().flat_map(|score| &score.recent).filter_map(plan).collect()
}
