use std::rc::Rc;

use yew::prelude::*;

use crate::games::AnyMove;
use crate::games::tic_tac_toe::coach::{Prospect, prospects};
use crate::games::tic_tac_toe::{Cell, TicTacToe};
use crate::matches::Token;
use crate::rules::BySeat;
use crate::session::Command;
use crate::ui::games::game_ui::StageProps;
use crate::ui::text::{t, token_name};
use crate::ui::widgets::{CellLook, Grid, Svg, TokenMark};

#[component]
pub fn MarkGrid(StageProps { board, scene }: &StageProps<TicTacToe>) -> Html {
    let hints = if scene.playback.hint { prospects(board) } else { Vec::new() };
    let winning = board.winning_lines().concat();
    let blank = CellLook { words: t!(grid.empty).wording().into(), class: "empty-cell", ..CellLook::default() };
    let look = |cell: Cell| match (board.owner(cell), hints.iter().find(|(hinted, _)| *hinted == cell)) {
        (Some(seat), _) => {
            let token = scene.players[seat].token;
            let look = CellLook { class: scene.names.colour(seat), token: Some(token), ..CellLook::default() };
            if winning.contains(&cell) {
                CellLook { words: t!(tic_tac_toe.winning, token = token_name(token)).into(), accent: "winning", ..look }
            } else {
                CellLook { words: token_name(token).wording().into(), ..look }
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
    let cells: Rc<[_]> = Cell::all().map(look).collect();
    let send = scene.send.clone();
    let mark = Callback::from(move |index| {
        if let Some(cell) = Cell::from_index(index) {
            send.emit(Command::Play(AnyMove::TicTacToe(cell)));
        }
    });
    html! {
        <div class="noughts">
            <Grid label={t!(tic_tac_toe.board)} columns=3 {cells} {blank} onpick={scene.may_play.then_some(mark)} />
            <Strike lines={board.winning_lines()} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct StrikeProps {
    lines: Vec<Vec<Cell>>,
}

/// A stroke through each winning line.
#[component]
fn Strike(props: &StrikeProps) -> Html {
    let point = |cell: &Cell| format!("{} {} ", cell.column() * 2 + 1, cell.row() * 2 + 1);
    let path =
        |line: &Vec<Cell>| format!(r#"<path pathLength="1" d="M{}"/>"#, line.iter().map(point).collect::<String>());
    html! { <Svg class="strike" view_box="0 0 6 6" shapes={props.lines.iter().map(path).collect::<String>()} /> }
}

#[derive(Properties, PartialEq)]
pub struct MiniatureProps {
    pub board: TicTacToe,
    pub tokens: BySeat<Token>,
}

#[component]
pub fn Miniature(MiniatureProps { board, tokens }: &MiniatureProps) -> Html {
    let mark = |cell: Cell| match board.owner(cell) {
        Some(seat) => html! { <i class={BySeat("one", "two")[seat]}><TokenMark token={tokens[seat]} /></i> },
        None => html! { <i /> },
    };
    html! { <span class="miniature">{for Cell::all().map(mark)}<Strike lines={board.winning_lines()} /></span> }
}
