mod board;
mod review;
mod wall;

use yew::prelude::*;

use super::game::{Reviewed, Scene, Screen, rule};
use super::widgets::block;
use crate::browser::sound::Cue;
use crate::play::Token;
use crate::rules::tic_tac_toe::{Options, TicTacToe};
use crate::rules::{Game, Seat, Step, Turn};

impl Screen for TicTacToe {
    const LEVELS: Option<[&'static str; 3]> = Some([
        "Marks any free cell.",
        "Takes wins and blocks yours, but can be forked.",
        "Never loses, and sets traps. A draw is a good result.",
    ]);
    const STEP_MILLIS: u32 = 700;
    const UNDO: bool = true;
    const COUNTDOWN: bool = true;

    fn stage(scene: &Scene<Self>) -> Html {
        html! {
            <>
                if scene.cx.live.is_some() { <wall::Walls scene={scene.clone()} /> }
                {board::render(scene)}
            </>
        }
    }

    fn narrate(scene: &Scene<Self>) -> Vec<(usize, String)> {
        let (cx, game) = (&scene.cx, scene.played.game());
        let headline = match game.turn() {
            Turn::Seat(seat) if cx.is_playing() => format!("{} turn.", cx.cast.whose(seat)),
            _ => cx.cast.result(cx.status) + "!",
        };
        let last = scene.played.steps().last().and_then(|step| match step {
            Step::One(cell) => Some(format!("{} played {cell}.", cx.cast.name(game.owner(*cell)?))),
            Step::Both(_) => None,
        });
        [headline].into_iter().chain(last).map(|line| (cx.steps, line)).collect()
    }

    fn cue(&self) -> Cue {
        Cue::Tap
    }

    fn rules(options: &Options) -> Vec<Html> {
        let picture = |marks: &[&str]| {
            let play =
                |board: Self, name: &&str| name.parse().ok().and_then(|cell| board.after(cell).ok()).unwrap_or(board);
            board::miniature(&marks.iter().fold(Self::new(&Options::default()), play), [Token::Cross, Token::Ring])
        };
        let figure = |games: &[&[&str]]| block("figure boards", games.iter().map(|marks| picture(marks)).collect());
        let opener = if options.opener == Seat::One { "The first player" } else { "The second player" };
        vec![
            rule(
                "Three in a line",
                "Take turns to mark an empty cell. A row, a column or a diagonal of your own wins.",
                figure(&[
                    &["A1", "B2", "B1", "A3", "C1"],
                    &["A1", "B1", "A2", "B2", "C3", "B3"],
                    &["B2", "B1", "A1", "C1", "C3"],
                ]),
            ),
            rule(
                "Or a draw",
                "A full board with no line is a draw. A won board joins its winner's wall.",
                figure(&[&["B2", "A1", "C1", "A3", "A2", "C2", "B1", "B3", "C3"]]),
            ),
            rule(
                "Options in force",
                &format!(
                    "{opener} opens this game, and the opener alternates. Undo goes back to before the last move by a \
                     person."
                ),
                Html::default(),
            ),
        ]
    }

    fn review(reviewed: Reviewed<Self>) -> Html {
        review::render(&reviewed)
    }

    fn next_options(options: &Options) -> Options {
        Options { opener: options.opener.other() }
    }
}
