//! Expert plays the best reply to its [`Forecaster`], and throws at random unless that is paying.

use std::task::Poll;

use super::Forecaster;
use crate::games::rpsls::{Gesture, Options, View};
use crate::rules::Dice;

/// How many of the latest rounds must be unchanged for a view to count as the same match. An undo shows as a shorter
/// view; checking every round as well would make each throw dearer than the last.
const ROUNDS_CHECKED: usize = 256;
/// Replies whose expected payoffs are this close are drawn among, which makes Expert itself harder to read.
const AS_GOOD: f32 = 0.01;
/// What a reply must promise, for each throw by which `winnings` fall short of `SAFE_LEAD`. A rival who reads Expert
/// leaves it only faint forecasts, which it soon stops acting on, while a person's plain habit is still worth a try.
/// No reply promises more than one throw, so even a rival who runs this code cannot get much over 50 ahead.
const PROMISE_PER_LOSS: f32 = 0.02;
const SAFE_LEAD: f32 = 1.0;
/// What is kept of `form` each round.
const FORM_MEMORY: f32 = 0.98;
/// Below this, a rival that was read has changed its ways.
const WORST_FORM: f32 = -6.0;
/// After this many ties in a row it throws at random: two Experts who have only tied think alike, and would never stop.
const MOST_TIES: usize = 6;

pub(super) struct Expert {
    options: Options,
    forecaster: Forecaster,
    observed: Vec<[Gesture; 2]>,
    /// What the best replies would have won of late, played or not.
    form: f32,
    /// What they won in the rounds that were staked on them. A rival who knows this code can flatter `form` for
    /// nothing while Expert throws at random, but cannot mend this.
    winnings: f32,
}

impl Expert {
    pub fn new(options: Options) -> Self {
        Self { options, forecaster: Forecaster::new(&options), observed: Vec::new(), form: 0.0, winnings: 0.0 }
    }

    /// Whether the view carries on from what has been observed.
    pub fn leads_to(&self, view: &View) -> bool {
        let latest = self.observed.len().saturating_sub(ROUNDS_CHECKED)..self.observed.len();
        self.options == view.options && view.rounds.get(latest.clone()) == self.observed.get(latest)
    }

    pub fn think(&mut self, view: &View, dice: &mut Dice) -> Poll<Gesture> {
        for &round in view.rounds.iter().skip(self.observed.len()).take(Forecaster::ROUNDS_PER_SLICE) {
            self.observe(round);
        }
        if self.observed.len() < view.rounds.len() {
            Poll::Pending
        } else if self.holds_back() {
            Poll::Ready(super::any(self.options.gestures(), dice))
        } else {
            Poll::Ready(super::any(self.best_replies(), dice))
        }
    }

    fn observe(&mut self, round @ [_, theirs]: [Gesture; 2]) {
        let (mut total, mut replies) = (0.0, 0.0);
        for reply in self.best_replies() {
            total += f32::from(reply.beats(theirs)) - f32::from(theirs.beats(reply));
            replies += 1.0;
        }
        if !self.holds_back() {
            self.winnings += total / replies;
        }
        self.form = self.form * FORM_MEMORY + total / replies;
        self.forecaster.observe(round);
        self.observed.push(round);
    }

    fn holds_back(&self) -> bool {
        let ties = self.observed.iter().rev().take(MOST_TIES).filter(|[own, theirs]| own == theirs).count();
        let is_too_faint = self.best_gain() < PROMISE_PER_LOSS * (SAFE_LEAD - self.winnings);
        ties == MOST_TIES || self.form < WORST_FORM || is_too_faint
    }

    fn best_gain(&self) -> f32 {
        self.forecaster.gains().into_iter().fold(0.0, f32::max)
    }

    fn best_replies(&self) -> impl Iterator<Item = Gesture> + Clone + use<> {
        let (gains, best) = (self.forecaster.gains(), self.best_gain());
        self.options.gestures().filter(move |gesture| gains[gesture.index()] >= best - AS_GOOD)
    }
}

#[cfg(test)]
mod tests;
