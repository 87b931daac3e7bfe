use std::rc::Rc;

use yew::prelude::*;

use crate::browser::page;
use crate::ui::games::{Scene, ToldMove, ui_of};
use crate::ui::text::t;
use crate::ui::widgets::Card;

const MOVES_SHOWN: usize = 8;

#[derive(Properties, PartialEq)]
pub struct MatchSoFarProps {
    pub scene: Rc<Scene>,
}

/// The latest moves, latest first. A phone has no room for them beside the board, and is spared the work.
#[component]
pub fn MatchSoFar(MatchSoFarProps { scene }: &MatchSoFarProps) -> Html {
    let board = scene.board.as_ref().filter(|_| page::is_wide() && !scene.is_racing);
    let moves = board.map(|board| ui_of(board).moves_in_words(scene, MOVES_SHOWN)).unwrap_or_default();
    let item = |ToldMove { number, seat, text }: &ToldMove| {
        html! {
            <li key={*number} class={seat.map(|seat| scene.names.colour(seat))}><b>{number}</b><span>{text}</span></li>
        }
    };
    html! {
        if !moves.is_empty() {
            <Card heading={t!(game.so_far)}><ol class="so-far">{for moves.iter().rev().map(item)}</ol></Card>
        }
    }
}
