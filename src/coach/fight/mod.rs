//! Exact odds for a fight. The two fighters' wounds are independent, so the winner is whoever outlasts more blows.

use std::task::Poll;

use crate::rules::fight::{Endurance, Fight, Pairing, Stat};
use crate::rules::{Game, Seat};

/// Chances this close to none or to certainty are taken as such.
const NEGLIGIBLE: f64 = 1e-10;
/// Starting healths worked through in one slice, over all its blows.
const SLICE: usize = 30_000;
/// A winner whose chance never fell below this was never in doubt.
const SAFE: f64 = 0.95;

/// The chance of still standing after each number of blows, from one health. Only the uncertain stretch is kept.
#[derive(Clone, Debug, Default, PartialEq)]
struct Survival {
    /// Any number of blows below this is surely survived.
    sure: usize,
    uncertain: Vec<f64>,
}

impl Survival {
    fn extend(&mut self, chance: f64) {
        if chance > 1.0 - NEGLIGIBLE && self.uncertain.is_empty() {
            self.sure += 1;
        } else if chance > NEGLIGIBLE {
            self.uncertain.push(chance);
        }
    }

    fn after(&self, blows: usize) -> f64 {
        blows.checked_sub(self.sure).map_or(1.0, |nth| self.uncertain.get(nth).copied().unwrap_or(0.0))
    }
}

/// Works out a pairing's [`Odds`] a slice at a time.
pub(crate) struct OddsMaker {
    endurance: [Endurance; 2],
    odds: Odds,
}

impl OddsMaker {
    pub fn new(pairing: &Pairing) -> Self {
        let endurance = Seat::BOTH.map(|seat| pairing.endurance(seat));
        let survival = [0, 1].map(|seat| vec![Survival::default(); endurance[seat].standing().len()]);
        Self { endurance, odds: Odds { survival } }
    }

    /// The odds are handed over once; the maker is then spent.
    pub fn advance(&mut self) -> Poll<Odds> {
        let mut work = 0;
        while work < SLICE {
            // No position of the fight lasts longer than the first one does.
            let both_stand = self.endurance[0].at_full_health() * self.endurance[1].at_full_health();
            for (endurance, survival) in self.endurance.iter_mut().zip(&mut self.odds.survival) {
                survival.iter_mut().zip(endurance.standing()).for_each(|(from, chance)| from.extend(*chance));
                work += endurance.standing().len();
                endurance.take_blow();
            }
            if both_stand < NEGLIGIBLE {
                return Poll::Ready(Odds { survival: std::mem::take(&mut self.odds.survival) });
            }
        }
        Poll::Pending
    }
}

/// The odds in every position of one pairing's fight.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Odds {
    /// By seat, then by health.
    survival: [Vec<Survival>; 2],
}

impl Odds {
    /// The chance that seat one wins from here. A health above a fighter's own counts as full.
    pub fn first_wins(&self, health: [u16; 2], next_attacker: Seat) -> f64 {
        let from = |seat: usize| self.survival[seat].get(usize::from(health[seat])).or(self.survival[seat].last());
        let (Some(first), Some(second), false) = (from(0), from(1), health.contains(&0)) else {
            return f64::from(health[0] > 0);
        };
        // The second falls to some blow, and the first must have stood all those that came before it.
        let (mut chance, mut stood) = (0.0, 1.0);
        for blow in second.sure..=second.sure + second.uncertain.len() {
            let stands = second.after(blow);
            chance += (stood - stands) * first.after(blow - 1 + next_attacker.index());
            stood = stands;
        }
        chance.clamp(0.0, 1.0)
    }

    /// Seat one's chance before the first blow, then after each.
    pub fn history(&self, fight: &Fight) -> Vec<f64> {
        let unhurt = Seat::BOTH.map(|seat| fight.options().fighter(seat).stat(Stat::Health));
        let mut history = vec![self.first_wins(unhurt, Seat::One)];
        history.extend(fight.blows().iter().map(|blow| self.first_wins(blow.health, blow.attacker.other())));
        history
    }
}

/// The index of the blow that swung the odds most toward the winner; `None` if the result was never in doubt.
pub(crate) fn turning_point(history: &[f64]) -> Option<usize> {
    let first_won = *history.last()? > 0.5;
    let for_winner = |chance: f64| if first_won { chance } else { 1.0 - chance };
    let (mut turning, mut greatest) = (None, 0.0);
    for (blow, pair) in history.windows(2).enumerate() {
        let swing = for_winner(pair[1]) - for_winner(pair[0]);
        if swing > greatest {
            (turning, greatest) = (Some(blow), swing);
        }
    }
    turning.filter(|_| history.iter().any(|chance| for_winner(*chance) < SAFE))
}

#[cfg(test)]
mod tests;
