use yew::prelude::*;

use super::scene::Context;
use crate::rules::Seat;

/// The two sides with a figure each, and something under or beside each figure.
pub(in crate::ui) fn scoreboard(
    cx: &Context,
    score: [usize; 2],
    middle: String,
    extra: [Html; 2],
    turn: Option<Seat>,
) -> Html {
    let side = |(seat, extra): (Seat, Html)| {
        let level = cx.players[seat.index()].level.map(|level| html! { <small>{level.name()}</small> });
        html! {
            <div class={classes!("side", ["one", "two"][seat.index()], (turn == Some(seat)).then_some("turn"))}>
                <div class="who"><bdi>{cx.cast.name(seat)}</bdi>{level}</div>
                <b>{score[seat.index()]}</b>
                {extra}
            </div>
        }
    };
    html! {
        <div class="scoreboard" role="group" aria-label="Score">
            {for Seat::BOTH.into_iter().zip(extra).map(side)}
            <span class="between">{middle}</span>
        </div>
    }
}
