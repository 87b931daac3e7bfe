//! The score, with each side's wall of won boards.

use yew::prelude::*;

use super::board::miniature;
use crate::play::{AnyView, Token};
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::{Game, Seat, Turn};
use crate::session::Live;
use crate::ui::scene::Scene;
use crate::ui::scoreboard::Scoreboard;
use crate::ui::text::t;
use crate::ui::widgets::{memo, token};

pub(super) fn render(board: &TicTacToe, scene: &Scene, live: &Live) -> Html {
    let wall = |seat: Seat| {
        let (wins, who) = (live.score.wins[seat.index()], scene.names[seat].clone());
        let inputs = (who, wins, scene.players[seat.index()].token, live.score.walls[seat.index()].clone());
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
        score: live.score.wins,
        scorer: None,
        turn: if let Turn::Seat(seat) = board.turn() { Some(seat) } else { None },
        middle: if live.is_practice {
            t!(history.practice).to_string()
        } else {
            format!("{}\n{}", t!(tic_tac_toe.draws), live.score.draws)
        },
        extra: Seat::BOTH.map(wall),
    };
    scoreboard.html(scene)
}
