mod board;
mod review;
mod wall;

pub(super) use review::sound_marks;

use std::rc::Rc;

use yew::prelude::*;

use super::scene::{About, Reviewed, Scene, Screen, rule};
use super::scoreboard::Scoreboard;
use super::text::t;
use super::widgets::{Line, block};
use crate::matches::{AnyMove, Token};
use crate::rules::tic_tac_toe::{Options, TicTacToe};
use crate::rules::{Game, Outcome, Seat, Turn};

pub(super) const ABOUT: About = About {
    title: t!(tic_tac_toe.title),
    short_title: t!(tic_tac_toe.title),
    levels: &[t!(tic_tac_toe.level.random), t!(tic_tac_toe.level.casual), t!(tic_tac_toe.level.expert)],
    layouts: ["game"; 2],
    reviews_a_seat: false,
};

impl Screen for TicTacToe {
    fn stage(&self, scene: &Rc<Scene>) -> Html {
        Html::from_iter([wall::render(self, scene), board::render(self, scene)])
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let headline = match self.turn() {
            Turn::Seat(seat) if scene.is_playing() => t!(tic_tac_toe.turn, who = scene.names[seat]),
            Turn::Over(Outcome::Win(seat)) => t!(tic_tac_toe.win, who = scene.names[seat]),
            Turn::Over(Outcome::Draw) => t!(tic_tac_toe.draw).to_string(),
            _ => scene.names.result(scene.status),
        };
        let last = match scene.last_move {
            Some(AnyMove::TicTacToe(cell)) => {
                self.owner(cell).map(|seat| t!(tic_tac_toe.played, who = scene.names[seat], cell))
            }
            _ => None,
        };
        // A room says whose turn it is by itself.
        let headline = Some(headline).filter(|_| scene.remote.is_none() || !scene.is_playing());
        headline.iter().chain(&last).map(|line| scene.line(line)).collect()
    }

    fn tally(&self, scene: &Scene) -> Html {
        Scoreboard::alone(scene)
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        Some(review::decisive(self.options(), &scene.moves, &scene.names))
    }

    fn rules(&self) -> Vec<Html> {
        let picture = |marks: &&str| {
            let play =
                |board: Self, name: &str| name.parse().ok().and_then(|cell| board.after(cell).ok()).unwrap_or(board);
            board::miniature(&marks.split(' ').fold(Self::new(&Options::default()), play), [Token::Cross, Token::Ring])
        };
        let figure = |games: &[&str]| block("figure boards", games.iter().map(picture).collect());
        let wins = figure(&["A1 B2 B1 A3 C1", "A1 B1 A2 B2 C3 B3", "B2 B1 A1 C1 C3"]);
        let opener = match self.options().opener {
            Seat::One => t!(tic_tac_toe.rules.first_opens),
            Seat::Two => t!(tic_tac_toe.rules.second_opens),
        };
        vec![
            rule(t!(tic_tac_toe.rules.line), &t!(tic_tac_toe.rules.line_text), wins),
            rule(t!(tic_tac_toe.rules.draw), &t!(tic_tac_toe.rules.draw_text), figure(&["B2 A1 C1 A3 A2 C2 B1 B3 C3"])),
            rule(t!(rules.in_force), &opener, Html::default()),
        ]
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        review::render(self.options(), &reviewed)
    }
}
