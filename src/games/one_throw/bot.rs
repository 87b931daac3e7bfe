//! One throw. Casual leans as people do. Expert is that of a full match, to which all of a person's throws are one.

use std::task::Poll;

use super::OneThrow;
use crate::games::Bot;
use crate::games::rpsls::bot::RpslsBot;
use crate::games::rpsls::{Gesture, Rpsls, View};
use crate::rules::{Dice, Level, Seeds};

/// How many times in ten Casual makes the usual throw, and does not draw one.
const USUAL: usize = 3;

pub struct OneThrowBot {
    level: Level,
    seed: u64,
    full: RpslsBot,
}

impl Bot<OneThrow> for OneThrowBot {
    type Observation = [Gesture; 2];

    fn new(level: Level, seeds: Seeds) -> Self {
        Self { level, seed: seeds.game, full: RpslsBot::new(level, seeds) }
    }

    fn remember(&mut self, rounds: &[[Gesture; 2]]) {
        self.full.remember(rounds);
    }

    fn think(&mut self, view: &View) -> Poll<Gesture> {
        if self.level != Level::Casual {
            return Bot::<Rpsls>::think(&mut self.full, view);
        }
        let mut dice = Dice::stream(self.seed, view.rounds.len() as u64);
        Poll::Ready(if dice.below(10) < USUAL { usual_throw(view) } else { Gesture::CLASSIC[dice.below(3)] })
    }
}

/// People open with rock more than with the others, and after a tie go on to what would have won it.
pub fn usual_throw(view: &View) -> Gesture {
    view.rounds.last().map_or(Gesture::ROCK, |[tied, _]| beating(*tied))
}

/// The one of the three gestures that beats this one.
pub fn beating(gesture: Gesture) -> Gesture {
    Gesture::CLASSIC[(gesture.index() + 1) % 3]
}
