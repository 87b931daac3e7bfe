//! Exact odds for a fight. The two fighters' wounds are independent, so the winner is whoever outlasts more blows.

use std::task::Poll;

use super::Blow;
use crate::games::fight::{Endurance, Fight, Pairing, Stat};
use crate::rules::{BySeat, Game, Seat};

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
pub struct OddsMaker {
    endurance: BySeat<Endurance>,
    odds: Odds,
}

impl OddsMaker {
    pub fn new(pairing: &Pairing) -> Self {
        let endurance = BySeat::from_fn(|seat| pairing.endurance(seat));
        let survival = BySeat::from_fn(|seat| vec![Survival::default(); endurance[seat].standing().len()]);
        Self { endurance, odds: Odds { survival } }
    }

    /// The odds are handed over once; the maker is then spent.
    pub fn advance(&mut self) -> Poll<Odds> {
        let mut work = 0;
        while work < SLICE {
            // No position of the fight lasts longer than the first one does.
            let both_stand = self.endurance.0.at_full_health() * self.endurance.1.at_full_health();
            for seat in Seat::BOTH {
                let (endurance, survival) = (&mut self.endurance[seat], &mut self.odds.survival[seat]);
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
pub struct Odds {
    /// Indexed by the health that the fighter has left.
    survival: BySeat<Vec<Survival>>,
}

impl Odds {
    /// The chance that seat one wins from here. A health above a fighter's own counts as full.
    pub fn first_wins(&self, health: BySeat<u16>, next_attacker: Seat) -> f64 {
        let from = |seat: Seat| self.survival[seat].get(usize::from(health[seat])).or(self.survival[seat].last());
        let (Some(first), Some(second), false) = (from(Seat::One), from(Seat::Two), health.contains(&0)) else {
            return f64::from(health[Seat::One] > 0);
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
        let unhurt = BySeat::from_fn(|seat| fight.options().fighter(seat).stat(Stat::Health));
        let mut history = vec![self.first_wins(unhurt, fight.first_striker())];
        history.extend(fight.blows().iter().map(|blow| self.first_wins(blow.health, blow.attacker.other())));
        history
    }
}

/// The index of the blow that swung the odds most toward the winner; `None` if the result was never in doubt.
pub fn turning_point(history: &[f64]) -> Option<usize> {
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

/// How many rounds the fight took, and its hardest blow.
pub fn rounds_and_hardest_blow(fight: &Fight) -> Option<(usize, &Blow)> {
    Some((fight.blows().len().div_ceil(2), fight.blows().iter().max_by_key(|blow| blow.damage)?))
}

#[cfg(test)]
mod tests;
