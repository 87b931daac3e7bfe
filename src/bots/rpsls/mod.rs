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

use super::{Bot, Memory, Quirk, Seeds};
use crate::matches::Level;
use crate::rules::Dice;
use crate::rules::rpsls::{Gesture, Rpsls, View};

pub(crate) struct RpslsBot {
    level: Level,
    quirk: Quirk,
    seeds: Seeds,
    earlier_rounds: Vec<[Gesture; 2]>,
    expert: Option<Expert>,
}

impl Bot<Rpsls> for RpslsBot {
    fn with_quirk(level: Level, quirk: Quirk, seeds: Seeds) -> Self {
        Self { level, quirk, seeds, earlier_rounds: Vec::new(), expert: None }
    }

    fn remember(&mut self, memory: &Memory) {
        self.earlier_rounds.clone_from(&memory.throws);
    }

    fn think(&mut self, view: &View) -> Poll<Gesture> {
        let dice = &mut Dice::stream(self.seeds.game, view.rounds.len() as u64);
        match self.level {
            Level::Random => Poll::Ready(any(view.options.gestures(), dice)),
            Level::Casual => Poll::Ready(casual::throw(self.quirk, self.seeds, view, dice)),
            Level::Expert => {
                // To Expert, the remembered matches and this one are one long match.
                let view = &View { options: view.options, rounds: [&self.earlier_rounds[..], &view.rounds].concat() };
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
