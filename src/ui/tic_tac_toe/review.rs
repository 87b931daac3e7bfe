use yew::prelude::*;

use crate::browser::intl::{self, Joined};
use crate::coach::tic_tac_toe::{Prospect, Slip, slips};
use crate::matches::{AnyMatch, AnyMove, AnyView};
use crate::rules::tic_tac_toe::{Cell, Options};
use crate::rules::{Game, Seat};
use crate::session::open_move;
use crate::ui::scene::Reviewed;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, block, paragraph, row};

fn slips_in(options: &Options, moves: &[AnyMove]) -> Vec<Slip> {
    let mark = |chosen: &AnyMove| if let AnyMove::TicTacToe(cell) = chosen { Some(*cell) } else { None };
    slips(options, &moves.iter().filter_map(mark).collect::<Vec<_>>())
}

/// The share of a seat's marks that gave up neither a win nor a draw.
pub(in crate::ui) fn sound_marks(record: &str, seat: Seat) -> Option<f32> {
    let played: AnyMatch = record.parse().ok()?;
    let AnyView::TicTacToe(board) = played.game().showing(&[]) else { return None };
    let moves: Vec<_> = played.steps().iter().filter_map(open_move).collect();
    let made = Cell::all().filter(|cell| board.owner(*cell) == Some(seat)).count();
    let slipped = slips_in(board.options(), &moves).iter().filter(|slip| slip.seat == seat).count();
    Some(1.0 - slipped as f32 / made.max(1) as f32)
}

/// The last slip is the one that settled the result.
pub(super) fn decisive(options: &Options, moves: &[AnyMove], names: &Names) -> String {
    slips_in(options, moves)
        .last()
        .map_or(t!(tic_tac_toe.review.no_slip).to_string(), |slip| in_words(slip, &slip.better[..1], names))
}

pub(super) fn render(options: &Options, reviewed: &Reviewed) -> Html {
    let slips = slips_in(options, &reviewed.moves);
    if slips.is_empty() {
        return paragraph("hint", &t!(tic_tac_toe.review.no_slip));
    }
    block("stack", slips.iter().map(|slip| explain(reviewed, slip)).collect())
}

fn in_words(slip: &Slip, better: &[Cell], names: &Names) -> String {
    let better = intl::list(Joined::Or, &mut better.iter().map(ToString::to_string));
    let (number, who, cell) = (slip.step + 1, &names[slip.seat], slip.played);
    match (slip.had, slip.left) {
        (Prospect::Win, Prospect::Loss) => t!(tic_tac_toe.review.win_to_loss, number, who, cell, better),
        (Prospect::Win, _) => t!(tic_tac_toe.review.win_to_draw, number, who, cell, better),
        _ => t!(tic_tac_toe.review.draw_to_loss, number, who, cell, better),
    }
}

fn explain(reviewed: &Reviewed, slip: &Slip) -> Html {
    let (number, text) = (slip.step + 1, in_words(slip, &slip.better, &reviewed.names));
    let mut buttons = vec![Button::new(t!(review.show_me), reviewed.seek.reform(move |()| number))];
    buttons.extend((reviewed.practice)(slip.seat, slip.step).map(|route| Button::link(t!(review.try_again), &route)));
    block("hint", vec![paragraph("", &text), row("actions", buttons)])
}
