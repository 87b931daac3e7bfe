use yew::prelude::*;

use crate::coach::rpsls::Reviewer;
use crate::rules::Game;
use crate::rules::rpsls::{Gesture, Rpsls};
use crate::ui::game::Reviewed;
use crate::ui::hooks::{Job, use_job};
use crate::ui::widgets::{bar, block, paragraph, tenths, working};

#[component]
pub(super) fn Review(props: &Reviewed<Rpsls>) -> Html {
    let (played, seat) = (props.played.clone(), props.seat);
    let job = Job::new(move |_| {
        let mut reviewer = Reviewer::new(played.game().view(seat));
        move |_: &_| reviewer.advance()
    });
    let Some(review) = use_job(seat.index().to_string(), Some(job)) else { return working() };
    let (rounds, by_luck) = (review.rounds, tenths(f64::from(review.rounds) / review.counts.len().max(1) as f64));
    let verdict =
        if review.predictable { "You were predictable." } else { "That is within luck: you gave nothing away." };
    let guesses = format!(
        "Seeing only the earlier rounds, Expert would have guessed {} of your {rounds} throws. Luck alone gets about \
         {by_luck}. {verdict}",
        review.guessed
    );
    let habit = review.habit.as_ref().map_or_else(
        || "No habit stands out from chance. A longer match gives more to go on.".to_owned(),
        |habit| {
            format!(
                "{}, {} times in {}. Chance would give about {}.",
                habit.text, habit.times, habit.chances, habit.by_luck
            )
        },
    );
    let share = |(gesture, count): &(Gesture, u32)| {
        bar(gesture.name(), &count.to_string(), [f64::from(*count) / f64::from(rounds.max(1)), 0.0, 0.0])
    };
    block("stack", vec![paragraph("", &guesses), paragraph("hint", &habit), review.counts.iter().map(share).collect()])
}
