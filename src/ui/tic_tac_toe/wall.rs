//! The score, with each side's wall of won boards.

use yew::prelude::*;

use super::board::miniature;
use crate::matches::{AnyView, Token};
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::{Game, Seat, Turn};
use crate::ui::scene::Scene;
use crate::ui::scoreboard::Scoreboard;
use crate::ui::text::t;
use crate::ui::widgets::{memo, token};

pub(super) fn render(board: &TicTacToe, scene: &Scene) -> Html {
    let Some((score, running)) = scene.score().zip(Scoreboard::running(scene)) else { return Html::default() };
    let wall = |seat: Seat| {
        // The score of a room or a cup is of all its games, so it has no boards to show.
        if scene.remote.is_some() || scene.is_cup() {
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
            html! { <>{token(*own_token)}<div CLASS="wall" role="img" aria-label={label}>{for boards.iter().map(won)}</div></> }
        })
    };
    let scoreboard = Scoreboard {
        turn: if let (Turn::Seat(seat), true) = (board.turn(), scene.is_playing()) { Some(seat) } else { None },
        extra: Seat::BOTH.map(wall),
        ..running
    };
    scoreboard.html(scene)
}
