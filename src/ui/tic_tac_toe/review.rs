use yew::prelude::*;

use crate::browser::intl::{self, Joined};
use crate::coach::tic_tac_toe::{Prospect, Slip, slips};
use crate::play::AnyMove;
use crate::rules::tic_tac_toe::Options;
use crate::ui::scene::Reviewed;
use crate::ui::text::t;
use crate::ui::widgets::{Button, block, paragraph, row};

pub(super) fn render(options: &Options, reviewed: &Reviewed) -> Html {
    let mark = |chosen: &AnyMove| if let AnyMove::TicTacToe(cell) = chosen { Some(*cell) } else { None };
    let slips = slips(options, &reviewed.moves.iter().filter_map(mark).collect::<Vec<_>>());
    if slips.is_empty() {
        return paragraph("hint", &t!(tic_tac_toe.review.no_slip));
    }
    block("stack", slips.iter().map(|slip| explain(reviewed, slip)).collect())
}

fn explain(reviewed: &Reviewed, slip: &Slip) -> Html {
    let better = intl::list(Joined::Or, &mut slip.better.iter().map(ToString::to_string));
    let (number, who, cell) = (slip.step + 1, &reviewed.names[slip.seat], slip.played);
    let text = match (slip.had, slip.left) {
        (Prospect::Win, Prospect::Loss) => t!(tic_tac_toe.review.win_to_loss, number, who, cell, better),
        (Prospect::Win, _) => t!(tic_tac_toe.review.win_to_draw, number, who, cell, better),
        _ => t!(tic_tac_toe.review.draw_to_loss, number, who, cell, better),
    };
    let mut buttons = vec![Button::new(t!(review.show_me), reviewed.seek.reform(move |()| number))];
    buttons.extend((reviewed.practice)(slip.seat, slip.step).map(|route| Button::link(t!(review.try_again), &route)));
    block("hint", vec![paragraph("", &text), row("actions", buttons)])
}
