//! Rock Paper Scissors Lizard Spock. Casual has a habit to be found; Expert finds the other seat's.

mod casual;
mod expert;
mod forecast;
mod habit;

use std::task::Poll;

pub(crate) use casual::habit_of;
use expert::Expert;
pub(crate) use forecast::Forecaster;
pub(crate) use habit::{Cue, Habit, Urge};

use super::{Bot, Quirk, Seeds};
use crate::play::Level;
use crate::rules::Dice;
use crate::rules::rpsls::{Gesture, Rpsls, View};

pub(crate) struct Thrower {
    level: Level,
    quirk: Quirk,
    seeds: Seeds,
    expert: Option<Expert>,
}

impl Bot<Rpsls> for Thrower {
    fn with_quirk(level: Level, quirk: Quirk, seeds: Seeds) -> Self {
        Self { level, quirk, seeds, expert: None }
    }

    fn think(&mut self, view: &View) -> Poll<Gesture> {
        let dice = &mut Dice::stream(self.seeds.game, view.rounds.len() as u64);
        match self.level {
            Level::Random => Poll::Ready(any(view.options.gestures(), dice)),
            Level::Casual => Poll::Ready(casual::throw(self.quirk, self.seeds, view, dice)),
            Level::Expert => {
                self.expert.take_if(|expert| !expert.leads_to(view));
                self.expert.get_or_insert_with(|| Expert::new(view.options)).think(view, dice)
            }
        }
    }
}

/// Uniform over the gestures.
fn any(mut gestures: impl Iterator<Item = Gesture> + Clone, dice: &mut Dice) -> Gesture {
    gestures.nth(dice.below(gestures.clone().count())).unwrap_or(Gesture::ROCK)
}

#[cfg(test)]
mod tests;
