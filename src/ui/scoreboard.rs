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
    /// The score over a run of matches, if the screen has one.
    pub(super) fn running(scene: &Scene) -> Option<Self> {
        let score = scene.score()?;
        let middle = match &scene.live {
            Some(live) if live.is_practice => t!(history.practice).to_string(),
            _ if scene.is_cup() => t!(cup.title).to_string(),
            None => t!(pair.overall).to_string(),
            _ => format!("{}\n{}", t!(tic_tac_toe.draws), score.draws),
        };
        Some(Self { score: score.wins, middle, ..Self::default() })
    }

    /// The running score, with nothing that changes from move to move.
    pub(super) fn alone(scene: &Scene) -> Html {
        Self::running(scene).map(|running| running.html(scene)).unwrap_or_default()
    }

    pub(super) fn html(self, scene: &Scene) -> Html {
        let side = |seat: Seat| {
            let extra = self.extra[seat.index()].clone();
            let level = scene.players[seat.index()].level.filter(|_| scene.rival().is_none());
            let level = level.map(|level| words("small", "", &Names::LEVELS[level as usize]));
            let who = block("who", vec![isolated(&scene.names[seat]), level.unwrap_or_default()]);
            let score = self.score[seat.index()];
            let was = (self.scorer == Some(seat)).then(|| score.saturating_sub(1).to_string());
            let classes =
                if self.turn == Some(seat) { ["side one turn", "side two turn"] } else { ["side one", "side two"] };
            block(
                classes[scene.names.side(seat)],
                vec![who, html! { <><b key={score} data-was={was}>{score}</b></> }, extra],
            )
        };
        html! {
            <div CLASS="scoreboard" role="group" aria-label={t!(game.score).wording()}>
                {for scene.names.seats().map(side)}
                {words("span", "between", &self.middle)}
            </div>
        }
    }
}
