use std::rc::Rc;

use yew::prelude::*;

use crate::games::tic_tac_toe::coach::{Prospect, Slip};
use crate::games::tic_tac_toe::{Cell, Owners, winning_lines};
use crate::matches::Token;
use crate::rules::BySeat;
use crate::ui::games::Scene;
use crate::ui::text::{t, token_name};
use crate::ui::widgets::{CellLook, Grid, Svg, TokenMark};

/// What a hint shows on a free cell.
#[derive(Clone, PartialEq)]
pub struct CellHint {
    pub cell: Cell,
    pub prospect: Prospect,
    pub text: AttrValue,
    /// What follows the coordinate in the cell's name.
    pub words: AttrValue,
}

#[derive(Properties, PartialEq)]
pub struct MarkGridProps {
    pub owners: Owners,
    pub scene: Rc<Scene>,
    pub hints: Vec<CellHint>,
    /// A mark that is about to vanish.
    #[prop_or_default]
    pub fading: Option<Cell>,
    /// A lesson to mark on the board.
    #[prop_or_default]
    pub slip: Option<Slip>,
    pub onmark: Callback<Cell>,
}

/// The four lines of the board, as if drawn by hand.
const PENCIL_LINES: &str = r#"<path d="M101 6q-4 140-1 288M199 7q4 150 1 286M6 101q150-5 288-1M7 199q140 4 287 0"/>"#;

/// The class that marks a cell out in a lesson, if it has a part in it.
fn part_in(slip: Option<&Slip>, cell: Cell) -> Option<&'static str> {
    let slip = slip?;
    (slip.played == cell).then_some("slipped").or(slip.better.contains(&cell).then_some("better"))
}

/// A board of three by three.
#[component]
pub fn MarkGrid(MarkGridProps { owners, scene, hints, fading, slip, onmark }: &MarkGridProps) -> Html {
    let winning: Vec<_> = winning_lines(owners).flatten().collect();
    let blank = CellLook { words: t!(grid.empty).wording().into(), class: "empty-cell", ..CellLook::default() };
    let look = |cell: Cell| match (owners[cell.index()], hints.iter().find(|hint| hint.cell == cell)) {
        (Some(seat), _) => {
            let (token, class) = (scene.players[seat].token, scene.names.colour(seat));
            let (words, accent) = match token_name(token) {
                token if winning.contains(&cell.index()) => (t!(tic_tac_toe.winning, token).into(), "winning"),
                token if *fading == Some(cell) => (t!(vanishing.fading, token).into(), "fading"),
                token => (token.wording().into(), ""),
            };
            CellLook { words, class, accent, token: Some(token), ..CellLook::default() }
        }
        (None, Some(hint)) => {
            let accent = match hint.prospect {
                Prospect::Loss => "loss",
                Prospect::Draw => "draw",
                Prospect::Win => "win",
            };
            CellLook { words: hint.words.clone(), accent, text: Some(hint.text.clone()), ..blank.clone() }
        }
        (None, None) => blank.clone(),
    };
    let with_lesson = |cell: Cell| {
        let (look, Some(accent)) = (look(cell), part_in(slip.as_ref(), cell)) else { return look(cell) };
        let words = match accent {
            "better" => t!(tic_tac_toe.review.better_cell, state = look.words),
            _ => t!(tic_tac_toe.review.slipped_cell, state = look.words),
        };
        CellLook { words: words.into(), accent, ..look }
    };
    let cells: Rc<[_]> = Cell::all().map(with_lesson).collect();
    let onmark = onmark.clone();
    let mark = Callback::from(move |index| {
        if let Some(cell) = Cell::from_index(index) {
            onmark.emit(cell);
        }
    });
    html! {
        <div class="noughts">
            <Svg class="pencil" view_box="0 0 300 300" shapes={PENCIL_LINES} />
            <Grid label={t!(tic_tac_toe.board)} columns=3 {cells} {blank} onpick={scene.may_play.then_some(mark)} />
            <Strike owners={*owners} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct StrikeProps {
    pub owners: Owners,
}

/// A stroke through each winning line.
#[component]
pub fn Strike(props: &StrikeProps) -> Html {
    let point = |index: usize| format!("{} {} ", index % 3 * 2 + 1, index / 3 * 2 + 1);
    let path = |line: [usize; 3]| format!(r#"<path d="M{}"/>"#, line.map(point).concat());
    html! { <Svg class="strike" view_box="0 0 6 6" shapes={winning_lines(&props.owners).map(path).collect::<String>()} /> }
}

#[derive(Properties, PartialEq)]
pub struct MiniatureProps {
    pub owners: Owners,
    #[prop_or(BySeat(Token::Cross, Token::Ring))]
    pub tokens: BySeat<Token>,
    #[prop_or_default]
    pub fading: Option<Cell>,
    #[prop_or_default]
    pub slip: Option<Slip>,
}

#[component]
pub fn Miniature(&MiniatureProps { owners, tokens, fading, ref slip }: &MiniatureProps) -> Html {
    let mark = |cell: Cell| match owners[cell.index()] {
        Some(seat) => {
            let class = classes!(
                BySeat("one", "two")[seat],
                (fading == Some(cell)).then_some("fading"),
                part_in(slip.as_ref(), cell)
            );
            html! { <i {class}><TokenMark token={tokens[seat]} /></i> }
        }
        None => html! { <i class={part_in(slip.as_ref(), cell)} /> },
    };
    html! { <span class="miniature">{for Cell::all().map(mark)}<Strike {owners} /></span> }
}
