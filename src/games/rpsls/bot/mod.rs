//! Rock Paper Scissors Lizard Spock. Casual has a habit to be found; Expert finds the other seat's.

mod casual;
mod expert;
mod forecast;
mod habit;

use std::task::Poll;

use crate::games::Bot;
use crate::games::rpsls::{Gesture, Rpsls, View};
use crate::rules::{Dice, Level, Seeds};
pub use casual::habit_of;
use expert::Expert;
pub use forecast::Forecaster;
pub use habit::{Cue, Habit, Urge};

pub struct RpslsBot {
    level: Level,
    /// A habit for Casual to keep, and how many times in ten it shows. Without one, Casual draws its own.
    fixed_habit: Option<(Habit, usize)>,
    seeds: Seeds,
    earlier_rounds: Vec<[Gesture; 2]>,
    expert: Option<Expert>,
}

impl RpslsBot {
    pub fn with_habit(self, habit: Habit, times_in_ten: usize) -> Self {
        Self { fixed_habit: Some((habit, times_in_ten)), ..self }
    }
}

impl Bot<Rpsls> for RpslsBot {
    type Observation = [Gesture; 2];

    fn new(level: Level, seeds: Seeds) -> Self {
        Self { level, fixed_habit: None, seeds, earlier_rounds: Vec::new(), expert: None }
    }

    fn remember(&mut self, rounds: &[[Gesture; 2]]) {
        self.earlier_rounds = rounds.to_vec();
    }

    fn think(&mut self, view: &View) -> Poll<Gesture> {
        let dice = &mut Dice::stream(self.seeds.game, view.rounds.len() as u64);
        match self.level {
            Level::Random => Poll::Ready(any(view.options.gestures(), dice)),
            Level::Casual => Poll::Ready(casual::throw(self.fixed_habit, self.seeds, view, dice)),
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
