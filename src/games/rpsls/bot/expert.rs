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
/// How far `winnings` may fall before the replies must prove themselves unplayed. It is about all that Expert loses to
/// a rival whom it cannot read.
const STAKE: f32 = 2.5;
/// What is kept of `form` each round, and what counts as proof: nearly two standard deviations.
const FORM_MEMORY: f32 = 0.98;
const GOOD_FORM: f32 = 8.0;
/// Below this, a rival that was read has changed its ways.
const WORST_FORM: f32 = -6.0;
/// Below this many square roots of the rounds played, no form counts as proof.
const WORST_WINNINGS: f32 = -1.0;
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
        } else if self.is_stuck() {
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
        if !self.is_stuck() {
            self.winnings += total / replies;
        }
        self.form = self.form * FORM_MEMORY + total / replies;
        self.forecaster.observe(round);
        self.observed.push(round);
    }

    fn is_stuck(&self) -> bool {
        let ties = self.observed.iter().rev().take(MOST_TIES).filter(|[own, theirs]| own == theirs).count();
        let worst_winnings = WORST_WINNINGS * (self.observed.len() as f32).sqrt();
        let is_proven = self.form > GOOD_FORM && self.winnings > worst_winnings;
        ties == MOST_TIES || self.form < WORST_FORM || (self.winnings <= -STAKE && !is_proven)
    }

    fn best_replies(&self) -> impl Iterator<Item = Gesture> + Clone + use<> {
        let gains = self.forecaster.gains();
        let best = gains.iter().fold(0.0, |best, gain| gain.max(best));
        self.options.gestures().filter(move |gesture| gains[gesture.index()] >= best - AS_GOOD)
    }
}

#[cfg(test)]
mod tests;
