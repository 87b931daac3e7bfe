//! A mark takes two steps: it is previewed, with where it would send the other seat, and then made.
//! A mouse previews by pointing and keys by focus, so only a finger has to tap twice.

use std::task::Poll;

use yew::prelude::*;

use super::board::{LargeBoard, would_send};
use crate::browser::page;
use crate::games::AnyMove;
use crate::games::ultimate::{Cell, Ultimate, coach, small_board_of};
use crate::rules::{BySeat, Game, Seat};
use crate::session::Command;
use crate::ui::games::game_ui::StageProps;
use crate::ui::games::tic_tac_toe::Walls;
use crate::ui::hooks::use_optional_job;
use crate::ui::text::t;
use crate::ui::widgets::{Button, place_of};

#[component]
pub fn UltimateStage(StageProps { board, scene }: &StageProps<Ultimate>) -> Html {
    let suggested = use_optional_job(scene.playback.hint.then(|| board.clone()), |board, _| {
        let mut search = coach::hint(board);
        move |_: &_| search.as_mut().map_or(Poll::Ready(None), |search| search.advance().map(|found| Some(found.best)))
    });
    let suggested = suggested.and_then(|cell| *cell);

    // A click reads this when it comes, which can be before the pointing that led to it has been drawn.
    let (pointed, redraw) = (use_mut_ref(|| None::<(Ultimate, Cell)>), use_force_update());
    let is_on_turn = scene.is_viewers_turn();
    let previewed = {
        let (pointed, board) = (pointed.clone(), board.clone());
        move || pointed.borrow().as_ref().filter(|(on, _)| is_on_turn && *on == board).map(|(_, cell)| *cell)
    };
    let preview = previewed();
    let point = {
        let (board, previewed) = (board.clone(), previewed.clone());
        Callback::from(move |cell: Option<Cell>| {
            let cell = cell.filter(|cell| is_on_turn && board.check(cell).is_ok());
            if cell != previewed() {
                pointed.replace(cell.map(|cell| (board.clone(), cell)));
                redraw.force_update();
            }
        })
    };
    let mark = scene.send.reform(|cell| Command::Play(AnyMove::Ultimate(cell)));
    let onpick = {
        let (board, point, mark) = (board.clone(), point.clone(), mark.clone());
        Callback::from(move |index| match Cell::from_index(index) {
            Some(cell) if previewed() != Some(cell) && board.check(&cell).is_ok() => point.emit(Some(cell)),
            // The session names the cause, if the mark is not legal.
            Some(cell) => mark.emit(cell),
            None => {}
        })
    };
    let by_mouse =
        point.filter_reform(|event: PointerEvent| (event.pointer_type() == "mouse").then(|| cell_of(&event)));
    let by_keys = point.filter_reform(|event: FocusEvent| {
        (page::marked("input").as_deref() == Some("keyboard")).then(|| cell_of(&event))
    });
    let hover = Callback::from(move |event| _ = by_mouse.emit(event));

    let help = match (preview.and_then(|cell| Some((cell, board.after(cell).ok()?))), suggested) {
        (Some((cell, after)), _) => would_send(cell, &after),
        (None, Some(cell)) => t!(ultimate.hint, cell),
        (None, None) if scene.playback.hint => t!(common.working).to_string(),
        (None, None) if is_on_turn && board.marks().len() < 6 => t!(ultimate.help).to_string(),
        (None, None) => String::new(),
    };
    html! {
        <>
            <Walls turn={board.turn()} {scene} scorer={scorer(board)} />
            <div
                class="nine-boards"
                onpointermove={&hover}
                onpointerleave={hover}
                onfocusin={move |event| _ = by_keys.emit(event)}
            >
                <LargeBoard
                    label={t!(tic_tac_toe.board)}
                    board={board.clone()}
                    tokens={scene.players.as_ref().map(|player| player.token)}
                    colours={BySeat::from_fn(|seat| scene.names.colour(seat))}
                    {preview}
                    {suggested}
                    onpick={is_on_turn.then_some(onpick)}
                />
            </div>
            if scene.is_seated() {
                <div class="confirm">
                    <p aria-live={preview.is_none().then_some("polite")}>{help}</p>
                    if let Some(cell) = preview {
                        <Button label={t!(ultimate.mark, cell)} onclick={mark.reform(move |()| cell)} class="primary" />
                    }
                </div>
            }
        </>
    }
}

/// Whoever won a small board with the latest mark.
pub fn scorer(board: &Ultimate) -> Option<Seat> {
    board.boards()[small_board_of(*board.marks().last()?).index()]
}

fn cell_of(event: &Event) -> Option<Cell> {
    place_of(event).and_then(|(row, column)| Cell::new(row, column))
}
