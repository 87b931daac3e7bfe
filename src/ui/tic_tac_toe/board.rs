use yew::prelude::*;

use crate::coach::tic_tac_toe::{Prospect, prospects};
use crate::matches::{AnyMove, Token};
use crate::rules::tic_tac_toe::{Cell, TicTacToe};
use crate::session::Command;
use crate::ui::hooks::when_some;
use crate::ui::scene::Scene;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{CellLook, Grid, SEAT_CLASSES, block, element, svg, token};

pub(super) fn render(board: &TicTacToe, scene: &Scene) -> Html {
    let hints = if scene.playback.hint { prospects(board) } else { Vec::new() };
    let winning = board.winning_lines().concat();
    let blank = CellLook { words: t!(grid.empty).wording().into(), class: "empty-cell", ..CellLook::default() };
    let look = |cell: Cell| match (board.owner(cell), hints.iter().find(|(hinted, _)| *hinted == cell)) {
        (Some(seat), _) => {
            let token = scene.players[seat.index()].token;
            let look =
                CellLook { class: SEAT_CLASSES[scene.names.side(seat)], token: Some(token), ..CellLook::default() };
            if winning.contains(&cell) {
                CellLook {
                    words: t!(tic_tac_toe.winning, token = Names::token(token)).into(),
                    accent: "winning",
                    ..look
                }
            } else {
                CellLook { words: Names::token(token).wording().into(), ..look }
            }
        }
        (None, Some((_, prospect))) => {
            let (accent, text, words) = match prospect {
                Prospect::Loss => ("loss", t!(tic_tac_toe.hint.loss), t!(tic_tac_toe.hint.leads_to_loss)),
                Prospect::Draw => ("draw", t!(tic_tac_toe.hint.draw), t!(tic_tac_toe.hint.leads_to_draw)),
                Prospect::Win => ("win", t!(tic_tac_toe.hint.win), t!(tic_tac_toe.hint.leads_to_win)),
            };
            CellLook { words: words.wording().into(), accent, text: Some(text.wording().into()), ..blank.clone() }
        }
        (None, None) => blank.clone(),
    };
    let cells: Vec<_> = Cell::all().map(look).collect();
    let mark = |index| Some(Command::Play(AnyMove::TicTacToe(Cell::from_index(index)?)));
    let pick = scene.may_play.then(|| when_some(&scene.send, mark));
    block(
        "noughts",
        vec![
            Grid { label: t!(tic_tac_toe.board).to_string(), cells, blank, is_bare: false, pick }.html(),
            strike(board),
        ],
    )
}

/// A line through each winning three.
fn strike(board: &TicTacToe) -> Html {
    let point = |cell: &Cell| format!("{} {} ", cell.column() * 2 + 1, cell.row() * 2 + 1);
    let path =
        |line: &Vec<Cell>| format!(r#"<path pathLength="1" d="M{}"/>"#, line.iter().map(point).collect::<String>());
    svg("strike", "0 0 6 6", &board.winning_lines().iter().map(path).collect::<String>())
}

pub(super) fn miniature(board: &TicTacToe, tokens: [Token; 2]) -> Html {
    let mark = |cell: Cell| match board.owner(cell) {
        Some(seat) => element("i", SEAT_CLASSES[seat.index()], vec![token(tokens[seat.index()])]),
        None => element("i", "", Vec::new()),
    };
    element("span", "miniature", Cell::all().map(mark).chain([strike(board)]).collect())
}
