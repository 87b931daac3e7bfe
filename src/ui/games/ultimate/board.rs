use std::rc::Rc;

use yew::prelude::*;

use crate::games::ultimate::{Cell, Place, Ultimate, small_board_of};
use crate::matches::Token;
use crate::rules::{BySeat, Game, Turn};
use crate::ui::games::tic_tac_toe::Strike;
use crate::ui::text::{Text, t, token_name};
use crate::ui::widgets::{CellLook, Grid, TokenMark};

fn place_name(place: Place) -> Text {
    let places = [
        t!(place.top_left),
        t!(place.top),
        t!(place.top_right),
        t!(place.left),
        t!(place.centre),
        t!(place.right),
        t!(place.bottom_left),
        t!(place.bottom),
        t!(place.bottom_right),
    ];
    places[place.index()]
}

/// Where the next mark goes, as a sentence.
pub fn next_board(board: &Ultimate) -> String {
    match (board.turn(), board.sent_to()) {
        (Turn::Over(_), _) => t!(ultimate.ends).to_string(),
        (_, Some(place)) => t!(ultimate.sent_to, place = place_name(place)),
        (_, None) => t!(ultimate.free).to_string(),
    }
}

/// Where a mark that is not made yet would send the other seat. `after` is the board with that mark.
pub fn would_send(cell: Cell, after: &Ultimate) -> String {
    match (after.turn(), after.sent_to()) {
        (Turn::Over(_), _) => t!(ultimate.ends).to_string(),
        (_, Some(place)) => t!(ultimate.would.send, cell, place = place_name(place)),
        (_, None) => t!(ultimate.would.free, cell),
    }
}

#[derive(Properties, PartialEq)]
pub struct LargeBoardProps {
    pub label: AttrValue,
    pub board: Ultimate,
    #[prop_or(BySeat(Token::Cross, Token::Ring))]
    pub tokens: BySeat<Token>,
    /// The class that gives each seat its colour.
    #[prop_or(BySeat("one", "two"))]
    pub colours: BySeat<&'static str>,
    /// A legal mark that is not made yet. It is drawn faintly, with the boards that it would send the other seat to.
    #[prop_or_default]
    pub preview: Option<Cell>,
    #[prop_or_default]
    pub suggested: Option<Cell>,
    #[prop_or_default]
    pub onpick: Option<Callback<usize>>,
}

/// The nine small boards. Their frames lie under the grid, and their winners' marks over it.
#[component]
pub fn LargeBoard(props: &LargeBoardProps) -> Html {
    let LargeBoardProps { board, tokens, colours, .. } = props;
    let mover = board.seat_at(board.marks().len());
    let after_preview = props.preview.and_then(|cell| board.after(cell).ok());
    let frame = |place: Place| {
        let is_next = after_preview.as_ref().is_some_and(|next| next.is_in_play(place));
        let class = classes!(
            board.is_in_play(place).then(|| classes!("in-play", colours[mover])),
            board.boards()[place.index()].map(|winner| classes!("taken", colours[winner])),
            is_next.then_some("sent-to"),
        );
        html! { <i {class} /> }
    };
    let crown = |place: Place| match board.boards()[place.index()] {
        Some(seat) => html! { <i class={colours[seat]}><TokenMark token={tokens[seat]} /></i> },
        None => html! { <i /> },
    };
    let cells: Rc<[_]> = Cell::all().map(|cell| look(props, cell)).collect();
    html! {
        <div class="large-board">
            <div class="frames">{for Place::all().map(frame)}</div>
            <Grid label={&props.label} columns=9 {cells} blank={out_of_play()} onpick={props.onpick.clone()} />
            <div class="crowns">{for Place::all().map(crown)}<Strike owners={board.boards()} /></div>
        </div>
    }
}

fn out_of_play() -> CellLook {
    CellLook { words: t!(ultimate.cell.out_of_play).wording().into(), class: "out", ..CellLook::default() }
}

fn look(LargeBoardProps { board, tokens, colours, preview, suggested, .. }: &LargeBoardProps, cell: Cell) -> CellLook {
    let (small_board, mover) = (small_board_of(cell), board.seat_at(board.marks().len()));
    let look = match (board.owner(cell), board.after(cell)) {
        (Some(seat), _) => {
            let accent = if board.marks().last() == Some(&cell) { "last" } else { "" };
            let words = token_name(tokens[seat]).wording().into();
            CellLook { words, class: colours[seat], accent, token: Some(tokens[seat]), ..CellLook::default() }
        }
        (None, Ok(next)) => {
            let (next, is_suggested) = (next_board(&next), *suggested == Some(cell));
            let words = if is_suggested { t!(ultimate.cell.suggested, next) } else { t!(ultimate.cell.in_play, next) };
            let (accent, token) = match *preview == Some(cell) {
                true => (if colours[mover] == "one" { "preview one" } else { "preview two" }, Some(tokens[mover])),
                false => (if is_suggested { "better" } else { "" }, None),
            };
            CellLook { words: words.into(), class: "empty-cell", accent, token, ..CellLook::default() }
        }
        (None, Err(_)) => out_of_play(),
    };
    match board.boards()[small_board.index()] {
        Some(winner) => {
            let words = t!(ultimate.cell.in_won_board, state = look.words, token = token_name(tokens[winner])).into();
            CellLook { words, accent: if look.accent.is_empty() { "under" } else { "under last" }, ..look }
        }
        None => look,
    }
}
