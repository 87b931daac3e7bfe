use std::rc::Rc;

use yew::prelude::*;

use crate::browser::intl::{self, Joined};
use crate::games::tic_tac_toe::coach::{Prospect, Slip, prospects, slips};
use crate::games::tic_tac_toe::{Cell, TicTacToe};
use crate::games::{AnyBoard, AnyMove};
use crate::matches::Match;
use crate::rules::{Game, Seat, Secrets, Step};
use crate::ui::games::game_ui::{ReviewProps, Reviewed};
use crate::ui::games::revisit::Revisit;
use crate::ui::text::{Names, t};

#[component]
pub fn Review(ReviewProps { board, reviewed }: &ReviewProps<TicTacToe>) -> Html {
    let slips = slips_in(board, reviewed.played.steps().iter().filter_map(Step::open_move));

    html! {
        if slips.is_empty() {
            <p class="hint">{t!(tic_tac_toe.review.no_slip)}</p>
        } else {
            <div class="stack">
                for slip in slips {
                    <SlipLesson {slip} {reviewed} />
                }
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct SlipLessonProps {
    pub slip: Slip,
    pub reviewed: Rc<Reviewed>,
}

#[component]
pub fn SlipLesson(SlipLessonProps { slip, reviewed }: &SlipLessonProps) -> Html {
    html! {
        <div class="hint">
            <p>{in_words(slip, &slip.better, &reviewed.names)}</p>
            <Revisit {reviewed} seat={slip.seat} step={slip.step} />
        </div>
    }
}

/// The share of a seat's marks that gave up neither a win nor a draw.
pub fn share_of_sound_marks(record: &str, seat: Seat) -> Option<f32> {
    let played: Match = record.parse().ok()?;
    let AnyBoard::TicTacToe(board) = played.game().board(Secrets::All) else { return None };
    let made = Cell::all().filter(|cell| board.owner(*cell) == Some(seat)).count();
    let slips = slips_in(&board, played.steps().iter().filter_map(Step::open_move));
    Some(1.0 - slips.iter().filter(|slip| slip.seat == seat).count() as f32 / made.max(1) as f32)
}

/// The last slip is the one that settled the result.
pub fn decisive_slip(board: &TicTacToe, moves: &[AnyMove], names: &Names) -> String {
    match slips_in(board, moves.iter()).last() {
        Some(slip) => in_words(slip, &slip.better[..1], names),
        None => t!(tic_tac_toe.review.no_slip).to_string(),
    }
}

fn slips_in<'a>(board: &TicTacToe, moves: impl Iterator<Item = &'a AnyMove>) -> Vec<Slip> {
    let mark = |chosen: &AnyMove| if let AnyMove::TicTacToe(cell) = chosen { Some(*cell) } else { None };
    slips(TicTacToe::new(board.options()), &moves.filter_map(mark).collect::<Vec<_>>(), prospects)
}

fn in_words(slip: &Slip, better: &[Cell], names: &Names) -> String {
    let better = intl::list(Joined::Or, better.iter().map(ToString::to_string));
    let (number, who, cell) = (slip.step + 1, &names[slip.seat], slip.played);
    match (slip.had, slip.left) {
        (Prospect::Win, Prospect::Loss) => t!(tic_tac_toe.review.win_to_loss, number, who, cell, better),
        (Prospect::Win, _) => t!(tic_tac_toe.review.win_to_draw, number, who, cell, better),
        _ => t!(tic_tac_toe.review.draw_to_loss, number, who, cell, better),
    }
}
