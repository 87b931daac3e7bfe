use std::rc::Rc;

use yew::prelude::*;

use super::habits;
use crate::coach::rpsls::{Evidence, ThrowReviewer, ThrowsReview};
use crate::rules::Game;
use crate::rules::rpsls::{Gesture, Rpsls};
use crate::ui::hooks::Job;
use crate::ui::scene::Reviewed;
use crate::ui::text::{Names, Who, t, tenths};
use crate::ui::widgets::{bar, block, paragraph, when_ready, working};

pub(super) fn render(game: &Rpsls, reviewed: Rc<Reviewed>) -> Html {
    let view = game.view(reviewed.seat);
    let job = Job::new(move |_| {
        let mut reviewer = ThrowReviewer::new(view.clone());
        move |_: &_| reviewer.advance()
    });
    when_ready(reviewed.seat.index().to_string(), Some(job), move |review| {
        review.map_or_else(working, |review| findings(review, &reviewed.names[reviewed.seat]))
    })
}

fn findings(ThrowsReview { counts, guessed, rounds, predictable, habit }: &ThrowsReview, who: &Who) -> Html {
    let by_luck = tenths(f64::from(*rounds) / counts.len().max(1) as f64);
    let guesses = t!(rpsls.review.guesses, who, guessed, count = *rounds as usize, by_luck);
    let verdict = if *predictable { t!(rpsls.review.predictable, who) } else { t!(rpsls.review.within_luck, who) };
    let habit = habit.map_or(t!(rpsls.review.no_habit).to_string(), |Evidence { habit, times, chances, by_luck }| {
        t!(rpsls.review.habit, habit = habits::in_words(habit, who), count = times as usize, chances, by_luck)
    });
    let share = |(gesture, count): &(Gesture, u32)| {
        bar(&Names::gesture(*gesture), count, [f64::from(*count) / f64::from((*rounds).max(1)), 0.0, 0.0])
    };
    block(
        "stack",
        vec![
            paragraph("", &guesses),
            paragraph("", &verdict),
            paragraph("hint", &habit),
            counts.iter().map(share).collect(),
        ],
    )
}
