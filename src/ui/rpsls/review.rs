use std::rc::Rc;

use yew::prelude::*;

use super::habits;
use crate::bots::Memory;
use crate::coach::rpsls::{Evidence, Lesson, ThrowReviewer, ThrowsReview, lasting_lesson};
use crate::matches::AnyOptions;
use crate::rules::Game;
use crate::rules::rpsls::{Gesture, Options, Rpsls, View};
use crate::storage::Storage;
use crate::ui::jobs::Job;
use crate::ui::scene::Reviewed;
use crate::ui::text::{Names, Who, listed, t, tenths};
use crate::ui::widgets::{bar, block, folded, hand, paragraph, when_ready, working};

const THROWS_SHOWN: usize = 20;

/// From the person's own seat.
fn view_of(memory: &Memory, options: Options) -> View {
    View { options, rounds: memory.throws.iter().map(|&[theirs, own]| [own, theirs]).collect() }
}

pub(super) fn render(game: &Rpsls, reviewed: Rc<Reviewed>) -> Html {
    let (view, person) = (game.view(reviewed.seat), reviewed.person);
    let throws = latest_throws(&view);
    let job = Job::new(move |storage: &Storage| {
        let lately =
            person.map(|person| storage.recall(person, &AnyOptions::Rpsls(view.options), 0)).unwrap_or_default();
        let mut reviewer = ThrowReviewer::new(view.clone(), view_of(&lately, view.options));
        move |_: &_| reviewer.advance()
    });
    when_ready(reviewed.seat.index().to_string(), Some(job), move |review| {
        review.map_or_else(working, |review| findings(review, &reviewed.names[reviewed.seat], throws.clone()))
    })
}

pub(super) fn noticed(memory: &Memory, options: Options, who: &Who) -> Option<Html> {
    let view = Some(view_of(memory, options)).filter(|view| !view.rounds.is_empty())?;
    Some(told(lasting_lesson(&view), who, latest_throws(&view)))
}

fn latest_throws(view: &View) -> Html {
    let throws = view.rounds[view.rounds.len().saturating_sub(THROWS_SHOWN)..].iter().map(|round| round[0]);
    let label = listed(&mut throws.clone().map(|throw| Names::noun(throw).to_string()));
    html! { <div CLASS="throws" role="img" aria-label={label}>{throws.map(hand).collect::<Html>()}</div> }
}

fn told(lesson: Lesson, who: &Who, throws: Html) -> Html {
    let (seen, sureness) = match lesson {
        Lesson::Habit(Evidence { habit, times, chances, by_luck }) => {
            (habits::in_words(habit, who), t!(rpsls.review.sure, times, chances, by_luck))
        }
        Lesson::LastingHabit(Evidence { habit, times, chances, by_luck }) => {
            (habits::in_words(habit, who), t!(rpsls.review.sure_lately, times, chances, by_luck))
        }
        Lesson::Guessable => (t!(rpsls.review.guessable, who), t!(rpsls.review.mix).to_string()),
        Lesson::Unreadable(throws) => (t!(rpsls.review.unreadable, who), t!(rpsls.review.plenty, throws)),
        Lesson::Unsure(Evidence { times, by_luck, .. }) if times <= by_luck + 1 => {
            (t!(rpsls.review.early).to_string(), t!(rpsls.review.play_on).to_string())
        }
        Lesson::Unsure(Evidence { habit, times, chances, by_luck }) => {
            let gesture = Names::noun(habit.urge.favourite().unwrap_or(Gesture::ROCK));
            let seen = t!(rpsls.review.commonest, who, gesture, times, chances);
            (seen, t!(rpsls.review.unsure, by_luck))
        }
    };
    block("hint", vec![paragraph("lesson", &seen), throws, paragraph("", &sureness)])
}

fn findings(ThrowsReview { counts, guessed, rounds, lesson }: &ThrowsReview, who: &Who, throws: Html) -> Html {
    if *rounds == 0 {
        return paragraph("hint", &t!(rpsls.no_recent));
    }
    let by_luck = tenths(f64::from(*rounds) / counts.len() as f64);
    let guesses = t!(rpsls.review.guesses, who, guessed, count = *rounds as usize, by_luck);
    let share = |(gesture, count): &(Gesture, u32)| {
        bar(&Names::gesture(*gesture), count, [f64::from(*count) / f64::from(*rounds), 0.0, 0.0])
    };
    let figures = folded(vec![paragraph("", &guesses), counts.iter().map(share).collect()]);
    block("stack", vec![told(*lesson, who, throws), figures])
}
