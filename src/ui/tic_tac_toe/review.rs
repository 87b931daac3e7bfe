use yew::prelude::*;

use crate::coach::tic_tac_toe::{Prospect, Slip, slips};
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::{Game, GameKind, Step};
use crate::ui::app::{Intent, app};
use crate::ui::game::Reviewed;
use crate::ui::route::Route;
use crate::ui::widgets::{Button, block, paragraph, row};

pub(super) fn render(reviewed: &Reviewed<TicTacToe>) -> Html {
    let played = &reviewed.played;
    let marks: Vec<_> =
        played.steps().iter().filter_map(|step| if let Step::One(cell) = step { Some(*cell) } else { None }).collect();
    let slips = slips(played.game().options(), &marks);
    if slips.is_empty() {
        return paragraph("hint", "Nobody slipped. Every mark was as good as any on offer.");
    }
    block("stack", slips.iter().map(|slip| explain(reviewed, slip)).collect())
}

fn explain(reviewed: &Reviewed<TicTacToe>, slip: &Slip) -> Html {
    let harm = match (slip.had, slip.left) {
        (Prospect::Win, Prospect::Loss) => "turned a win into a loss",
        (Prospect::Win, _) => "let a win slip",
        _ => "gave the other side a forced win",
    };
    let better = slip.better.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or ");
    let kept = if slip.had == Prospect::Win { "won" } else { "held the draw" };
    let (step, whose) = (slip.step, reviewed.cast.whose(slip.seat));
    let text = format!("Move {}: {whose} {} {harm}. {better} would have {kept}.", step + 1, slip.played);
    let mut buttons = vec![Button::new("Show me", reviewed.seek.reform(move |()| step + 1))];
    if reviewed.played.player(slip.seat).is_person() {
        let (played, id) = (reviewed.played.clone(), reviewed.id);
        let retry = move |()| {
            id.into_iter().for_each(|id| app().journal.take_up(id));
            let record = played.prefix(step).marked_undone().to_string();
            app().intent.set(Some(Intent::Retry { record, own: id.is_some() }));
        };
        buttons.push(Button::link("Try again from here", &Route::Game(GameKind::TicTacToe, None)).also(retry));
    }
    block("hint", vec![paragraph("", &text), row("actions", buttons)])
}
