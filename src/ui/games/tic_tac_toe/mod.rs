mod board;
mod review;
mod rules;
mod wall;

use std::rc::Rc;
use std::task::Poll;

use yew::prelude::*;

use super::game_ui::{About, GameUi, Judging, Reviewed, Trend};
use super::scene::Scene;
use super::scoreboard::{Scoreboard, ScoreboardProps};
use crate::games::AnyMove;
use crate::games::tic_tac_toe::{CellTaken, TicTacToe};
use crate::rules::{Game, Outcome, Seat, Turn};
use crate::storage::history::Summary;
use crate::ui::text::{Explain, t};
use crate::ui::widgets::Line;
use board::MarkGrid;
use review::Review;
use rules::Rules;
use wall::Walls;

const ABOUT: About = About::new(
    t!(tic_tac_toe.title),
    &[t!(tic_tac_toe.level.random), t!(tic_tac_toe.level.casual), t!(tic_tac_toe.level.expert)],
);

impl GameUi for TicTacToe {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        html! {
            <>
                <Walls board={*self} {scene} />
                <MarkGrid board={*self} {scene} />
            </>
        }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let headline = match self.turn() {
            _ if scene.has_turn_strip && scene.is_playing() => None,
            Turn::Seat(seat) if scene.is_playing() => Some(t!(tic_tac_toe.turn, who = scene.names[seat])),
            Turn::Over(Outcome::Win(seat)) => Some(t!(tic_tac_toe.win, who = scene.names[seat])),
            Turn::Over(Outcome::Draw) => Some(t!(tic_tac_toe.draw).to_string()),
            _ => Some(scene.names.result(scene.status)),
        };
        let last = match scene.last_move {
            Some(AnyMove::TicTacToe(cell)) => {
                self.owner(cell).map(|seat| t!(tic_tac_toe.played, who = scene.names[seat], cell))
            }
            _ => None,
        };
        headline.into_iter().chain(last).map(|text| scene.line(text)).collect()
    }

    fn rules(&self) -> Html {
        html! { <Rules opener={self.options().opener} /> }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        html! { <Review board={*self} {reviewed} /> }
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        Some(review::decisive_slip(self, &scene.moves, &scene.names))
    }

    fn has_hint(&self) -> bool {
        true
    }

    fn tally(&self, scene: &Scene) -> Html {
        html! {
            if let Some(running) = ScoreboardProps::running(scene) {
                <Scoreboard ..running />
            }
        }
    }

    fn trend(&self, matches: &[(&Summary, Seat)]) -> Option<Trend> {
        let point = |&(summary, seat): &(&Summary, Seat)| -> Judging {
            let record = summary.record.clone();
            Box::new(move || Poll::Ready(review::share_of_sound_marks(&record, seat).unwrap_or(1.0)))
        };
        Some(Trend {
            title: t!(history.form.marks),
            points: matches.iter().take(Trend::MOST_POINTS).map(point).collect(),
        })
    }
}

impl Explain for CellTaken {
    fn explain(&self) -> String {
        t!(fault.step.taken).to_string()
    }
}
