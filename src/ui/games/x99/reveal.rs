use yew::prelude::*;

use crate::games::x99::Plan;
use crate::rules::{BySeat, Seat};
use crate::ui::games::rpsls::{Hand, gesture_name, gesture_noun, meeting};
use crate::ui::text::{Names, listed, t};

/// "rock 30, rock 60, paper 9".
pub fn in_words(plan: &Plan) -> String {
    let moves = plan.gestures().into_iter().zip(plan.strengths());
    listed(moves.map(|(gesture, strength)| t!(x99.one_move, gesture = gesture_noun(gesture), strength)))
}

/// Why a round went as it did.
pub fn reason(names: &Names, plans: BySeat<Plan>, round: usize) -> String {
    let BySeat(first, second) = plans.map(|plan| plan.gestures()[round]);
    let strengths = plans.map(|plan| plan.strengths()[round]);
    match winner(plans, round) {
        None => t!(x99.reason.tie, strength = strengths[Seat::One]),
        Some(seat) if first == second => {
            let [high, low] = strengths.own_first(seat);
            t!(x99.reason.stronger, gesture = gesture_noun(first), high, low, who = names[seat])
        }
        Some(seat) => t!(x99.reason.gesture, meeting = meeting(first, second), who = names[seat]),
    }
}

pub fn winner(BySeat(one, two): BySeat<Plan>, round: usize) -> Option<Seat> {
    one.rounds(&two)[round].winner()
}

#[derive(Properties, PartialEq)]
pub struct RoundsProps {
    pub names: Names,
    pub plans: Option<BySeat<Plan>>,
    /// The rounds after this many are face down.
    pub shown: usize,
}

#[component]
pub fn Rounds(RoundsProps { names, plans, shown }: &RoundsProps) -> Html {
    let round = |round: usize| {
        let Some(plans) = plans.filter(|_| round < *shown) else {
            return html! { <li class="face-down">{t!(x99.nth_move, number = round + 1)}</li> };
        };
        let side = |seat: Seat| {
            let (gesture, has_lost) = (plans[seat].gestures()[round], winner(plans, round) == Some(seat.other()));
            html! {
                <div class={classes!("throw", names.colour(seat), has_lost.then_some("lost"))}>
                    <div class="disc"><Hand {gesture} /></div>
                    <b>
                        <span class="unseen">{format!("{} ", gesture_name(gesture))}</span>
                        {plans[seat].strengths()[round]}
                    </b>
                </div>
            }
        };
        html! { <li>{for names.seats().map(side)}<p>{reason(names, plans, round)}</p></li> }
    };
    html! {
        <div class="reveal">
            <div class="sides">{for names.seats().map(|seat| html! { <bdi>{&names[seat].name}</bdi> })}</div>
            <ol>{for (0..3).map(round)}</ol>
        </div>
    }
}
