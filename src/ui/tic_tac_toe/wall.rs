//! The score, with each side's wall of won boards.

use yew::prelude::*;

use super::board::miniature;
use crate::play::{AnyView, Token};
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::{Game, Seat, Turn};
use crate::ui::scene::Scene;
use crate::ui::scoreboard::Scoreboard;
use crate::ui::text::t;
use crate::ui::widgets::{memo, token};

pub(super) fn render(board: &TicTacToe, scene: &Scene) -> Html {
    let score = match (&scene.live, &scene.remote) {
        (Some(live), _) => &live.score,
        (_, Some(remote)) => &remote.score,
        _ => return Html::default(),
    };
    let wall = |seat: Seat| {
        // A room's score is of all its games, so it has no boards to show.
        if scene.remote.is_some() {
            return token(scene.players[seat.index()].token);
        }
        let (wins, who) = (score.wins[seat.index()], scene.names[seat].clone());
        let inputs = (who, wins, scene.players[seat.index()].token, score.walls[seat.index()].clone());
        memo(inputs, |(who, wins, own_token, boards)| {
            let won = |(view, tokens): &(AnyView, [Token; 2])| match view {
                AnyView::TicTacToe(board) => miniature(board, *tokens),
                _ => Html::default(),
            };
            let label = t!(tic_tac_toe.wall, who, count = *wins);
            html! { <>{token(*own_token)}<div class="wall" role="img" aria-label={label}>{for boards.iter().map(won)}</div></> }
        })
    };
    let scoreboard = Scoreboard {
        score: score.wins,
        scorer: None,
        turn: if let (Turn::Seat(seat), true) = (board.turn(), scene.is_playing()) { Some(seat) } else { None },
        middle: if scene.live.as_ref().is_some_and(|live| live.is_practice) {
            t!(history.practice).to_string()
        } else {
            format!("{}\n{}", t!(tic_tac_toe.draws), score.draws)
        },
        extra: Seat::BOTH.map(wall),
    };
    scoreboard.html(scene)
}
