use yew::prelude::*;

use super::scene::Scene;
use super::text::{Names, t};
use super::widgets::{block, isolated, words};
use crate::rules::Seat;

/// The two sides with a figure each, and something under or beside each figure.
#[derive(Default)]
pub(super) struct Scoreboard {
    pub score: [usize; 2],
    /// Who has just scored. Their old figure stays up until the round's reveal.
    pub scorer: Option<Seat>,
    pub turn: Option<Seat>,
    pub middle: String,
    pub extra: [Html; 2],
}

impl Scoreboard {
    pub(super) fn html(self, scene: &Scene) -> Html {
        let side = |(seat, extra): (Seat, Html)| {
            let level =
                scene.players[seat.index()].level.map(|level| words("small", "", &Names::LEVELS[level as usize]));
            let who = block("who", vec![isolated(&scene.names[seat]), level.unwrap_or_default()]);
            let score = self.score[seat.index()];
            let was = (self.scorer == Some(seat)).then(|| score.saturating_sub(1).to_string());
            let classes =
                if self.turn == Some(seat) { ["side one turn", "side two turn"] } else { ["side one", "side two"] };
            block(classes[seat.index()], vec![who, html! { <><b key={score} data-was={was}>{score}</b></> }, extra])
        };
        html! {
            <div class="scoreboard" role="group" aria-label={t!(game.score).wording()}>
                {for Seat::BOTH.into_iter().zip(self.extra).map(side)}
                {words("span", "between", &self.middle)}
            </div>
        }
    }
}
