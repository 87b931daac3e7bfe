//! Coaching for RPSLS: the other seat's habits as a hint, and one's own as a review.

pub mod insight;
mod sequels;

use std::task::Poll;

use crate::games::rpsls::bot::{Cue, Forecaster, Habit, Urge};
use crate::games::rpsls::{Gesture, View};
use crate::rules::Frequency;
use sequels::Sequels;

/// A review makes three tests: for a habit in the match, for one across matches, and of Expert's guesses. This is how
/// often, at most, each finds something in a random thrower.
const REVIEW_RISK: f64 = 0.016;
/// With fewer throws than this, to find nothing says nothing.
const ENOUGH_THROWS: usize = 100;
/// A wrong hint costs nothing against a random thrower, so a hint asks for less evidence.
const HINT_RISK: f64 = 0.15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub evidence: Evidence,
    pub expected: Gesture,
    /// It beats `expected`.
    pub play: Gesture,
}

/// What the other seat's throws suggest for the next round, if anything.
pub fn hint(view: &View) -> Option<Hint> {
    let &[own, theirs] = view.rounds.last()?;
    let (last, sequels) = ([theirs, own], Sequels::new(view, 1));
    let mut habits = sequels.habits();
    habits.retain(|habit| habit.cue.follows(last));
    let evidence @ Evidence { habit, times, chances, .. } = Evidence::of(sequels.strongest(&habits, HINT_RISK)?);

    // A habit that shows only after losses also lifts the count over all rounds, but says nothing after a win.
    let cue = [Cue::Won, Cue::Lost, Cue::Tied].into_iter().find(|cue| cue.follows(last))?;
    let here = sequels.tally(Habit { cue, ..habit });
    if habit.cue == Cue::Always && f64::from(here.times) < f64::from(here.chances) * midway(times, chances, here.luck) {
        return None;
    }

    let likely = || view.options.gestures().filter(|next| habit.urge.allows(last, *next));
    let gain = |play: &Gesture| likely().map(|next| i32::from(play.beats(next)) - i32::from(next.beats(*play))).sum();
    let play = view.options.gestures().max_by_key::<i32, _>(gain)?;
    let expected = likely().filter(|next| play.beats(*next)).max_by_key(|next| sequels.total(*next))?;
    Some(Hint { evidence, expected, play })
}

/// Halfway between the rate seen and the rate of luck.
fn midway(times: u32, chances: u32, luck: f64) -> f64 {
    (f64::from(times) / f64::from(chances) + luck) / 2.0
}

/// A habit, and how often it showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evidence {
    pub habit: Habit,
    pub times: u32,
    pub chances: u32,
    /// The times expected of a random player.
    pub by_luck: u32,
}

impl Evidence {
    fn of((habit, tally): (Habit, Frequency)) -> Self {
        Self { habit, times: tally.times, chances: tally.chances, by_luck: (tally.by_luck() + 0.5) as u32 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThrowsReview {
    pub counts: Vec<(Gesture, u32)>,
    /// The throws that Expert's forecast, seeing only the earlier rounds, called right.
    pub guessed: u32,
    pub rounds: u32,
    pub lesson: Lesson,
}

/// The one thing to say of someone's throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Habit(Evidence),
    /// It shows only over several matches.
    LastingHabit(Evidence),
    /// Expert's guesses beat luck, by a pattern that has no name here.
    Guessable,
    /// Nothing stands out in this many throws, which is plenty.
    Unreadable(usize),
    /// The commonest throw, which may be luck.
    Unsure(Evidence),
}

/// What the throws of the view's own seat show, when they are those of several matches.
pub fn lasting_lesson(view: &View) -> Lesson {
    let sequels = Sequels::new(view, 0);
    match own_habit(&sequels) {
        Some(evidence) => Lesson::LastingHabit(evidence),
        None if view.rounds.len() >= ENOUGH_THROWS => Lesson::Unreadable(view.rounds.len()),
        None => Lesson::Unsure(commonest(view, &sequels)),
    }
}

/// How often the view's own seat showed a habit.
pub(super) fn evidence_for(habit: Habit, view: &View) -> Evidence {
    Evidence::of((habit, Sequels::new(view, 0).tally(habit)))
}

fn commonest(view: &View, sequels: &Sequels) -> Evidence {
    let gesture = view.options.gestures().max_by_key(|gesture| sequels.total(*gesture)).unwrap_or(Gesture::ROCK);
    let habit = Habit { cue: Cue::Always, urge: Urge::Throw(gesture) };
    Evidence::of((habit, sequels.tally(habit)))
}

/// Reviews the view's own seat, a slice at a time.
pub struct ThrowReviewer {
    view: View,
    /// Their latest rounds over several matches, this one among them.
    lately: View,
    /// It sits in the other seat.
    forecaster: Forecaster,
    read: usize,
    guessed: u32,
}

impl ThrowReviewer {
    pub fn new(view: View, lately: View) -> Self {
        Self { forecaster: Forecaster::new(&view.options), view, lately, read: 0, guessed: 0 }
    }

    pub fn advance(&mut self) -> Poll<ThrowsReview> {
        let unread = &self.view.rounds[self.read..];
        if unread.is_empty() {
            return Poll::Ready(self.review());
        }
        for &[own, theirs] in unread.iter().take(Forecaster::ROUNDS_PER_SLICE) {
            self.guessed += u32::from(self.forecaster.likeliest() == own.index());
            self.forecaster.observe([theirs, own]);
            self.read += 1;
        }
        Poll::Pending
    }

    fn review(&self) -> ThrowsReview {
        let (sequels, guessed, rounds) = (Sequels::new(&self.view, 0), self.guessed, self.read as u32);
        let counts: Vec<_> = self.view.options.gestures().map(|gesture| (gesture, sequels.total(gesture))).collect();
        let guesses = Frequency { times: guessed, chances: rounds, luck: 1.0 / counts.len() as f64 };
        let longer = if self.lately.rounds.len() > self.view.rounds.len() { &self.lately } else { &self.view };
        let lesson = match (own_habit(&sequels), lasting_lesson(longer)) {
            (Some(evidence), _) => Lesson::Habit(evidence),
            (_, lasting @ Lesson::LastingHabit(_)) => lasting,
            _ if guesses.is_beyond_luck(REVIEW_RISK) => Lesson::Guessable,
            (_, Lesson::Unsure(_)) => Lesson::Unsure(commonest(&self.view, &sequels)),
            (_, unreadable) => unreadable,
        };
        ThrowsReview { counts, guessed, rounds, lesson }
    }
}

fn own_habit(sequels: &Sequels) -> Option<Evidence> {
    sequels.strongest(&sequels.habits(), REVIEW_RISK).map(Evidence::of)
}

#[cfg(test)]
mod tests;
