use yew::prelude::*;

use crate::coach::tic_tac_toe::prospects;
use crate::play::Token;
use crate::rules::tic_tac_toe::{Cell, TicTacToe};
use crate::ui::game::Scene;
use crate::ui::hooks::when_some;
use crate::ui::widgets::{CellLook, Grid, svg, token};

pub(super) fn render(scene: &Scene<TicTacToe>) -> Html {
    let (cx, game) = (&scene.cx, scene.played.game());
    let (hints, winning) = (if cx.playback.hint { prospects(game) } else { Vec::new() }, game.winning_lines().concat());
    let look = |cell: Cell| match (game.owner(cell), hints.iter().find(|(hinted, _)| *hinted == cell)) {
        (Some(seat), _) => {
            let (token, wins) = (cx.players[seat.index()].token, winning.contains(&cell));
            let words = format!("{}{}", token.name(), if wins { ", winning line" } else { "" }).into();
            let accent = if wins { "winning" } else { "" };
            CellLook { words, class: ["one", "two"][seat.index()], accent, token: Some(token), ..CellLook::default() }
        }
        (None, Some((_, prospect))) => {
            let word = ["loss", "draw", "win"][*prospect as usize];
            let words = format!("empty, leads to a {word}").into();
            CellLook { words, class: "empty-cell", accent: word, text: Some(word.into()), ..CellLook::default() }
        }
        (None, None) => CellLook { words: "empty".into(), class: "empty-cell", ..CellLook::default() },
    };
    let pick = cx.is_seated().then(|| when_some(&scene.play, Cell::from_index));
    html! {
        <div class="noughts">
            <Grid label="Board" cells={Cell::all().map(look).collect::<Vec<_>>()} {pick} />
            {strike(game)}
        </div>
    }
}

/// A line through each winning three.
fn strike(board: &TicTacToe) -> Html {
    let point = |cell: &Cell| format!("{} {} ", cell.column() * 2 + 1, cell.row() * 2 + 1);
    let path =
        |line: &Vec<Cell>| format!(r#"<path pathLength="1" d="M{}"/>"#, line.iter().map(point).collect::<String>());
    svg("strike", "0 0 6 6", &board.winning_lines().iter().map(path).collect::<String>())
}

pub(super) fn miniature(board: &TicTacToe, tokens: [Token; 2]) -> Html {
    let mark = |cell: Cell| {
        let seat = board.owner(cell).map(|seat| seat.index());
        html! { <i class={seat.map(|seat| ["one", "two"][seat])}>{seat.map(|seat| token(tokens[seat]))}</i> }
    };
    html! { <span class="miniature">{for Cell::all().map(mark)}{strike(board)}</span> }
}
