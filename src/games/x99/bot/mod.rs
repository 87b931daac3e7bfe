//! x99. Casual splits its points as people do and leans on some gestures; Expert plays an equilibrium,
//! unless it remembers which gestures the other side likes.

mod reading;

use std::task::Poll;

use crate::games::Bot;
use crate::games::rpsls::Gesture;
use crate::games::x99::{BUDGET, Plan, X99};
use crate::rules::{Dice, Level, Seeds};

pub struct X99Bot {
    level: Level,
    /// Each round's favourite gesture for Casual, and how many times in ten it is taken.
    /// Without them, it draws its own.
    favourites: Option<([Gesture; 3], usize)>,
    seeds: Seeds,
    earlier: Vec<[Plan; 2]>,
}

impl X99Bot {
    pub fn with_favourites(self, favourites: [Gesture; 3], times_in_ten: usize) -> Self {
        Self { favourites: Some((favourites, times_in_ten)), ..self }
    }
}

impl Bot<X99> for X99Bot {
    type Observation = [Plan; 2];

    fn new(level: Level, seeds: Seeds) -> Self {
        Self { level, favourites: None, seeds, earlier: Vec::new() }
    }

    fn remember(&mut self, plans: &[[Plan; 2]]) {
        self.earlier = plans.to_vec();
    }

    fn think(&mut self, _: &Option<[Plan; 2]>) -> Poll<Plan> {
        let dice = &mut Dice::new(self.seeds.game);
        Poll::Ready(match self.level {
            Level::Random => Plan::random(dice),
            Level::Casual => casual_plan(self.favourites, self.seeds.run, dice),
            Level::Expert => plan_after(&self.earlier, dice),
        })
    }
}

/// Twice the average strength, less one: strengths uniform up to this spend the budget on average.
const STRONGEST: usize = 2 * BUDGET as usize / 3 - 1;
const SOUND_SPLITS: usize = STRONGEST * 6;

/// A draw from a mix that no plan has an edge over: uniform gestures, and each strength uniform on 1 to 65.
pub fn sound_plan(dice: &mut Dice) -> Plan {
    plan_after(&[], dice)
}

fn plan_after(earlier: &[[Plan; 2]], dice: &mut Dice) -> Plan {
    legal(reading::gestures(earlier, dice), sound_split(dice.below(SOUND_SPLITS)))
}

/// The second strength runs half a lap ahead of the first, so that what is left also takes each value once.
fn sound_split(nth: usize) -> [u16; 3] {
    let (place, order) = (nth / 6, nth % 6);
    let [first, second] = [place, (place + STRONGEST / 2) % STRONGEST].map(|strength| strength as u16 + 1);
    let mut split = [first, second, BUDGET - first - second];
    split.swap(2, order % 3);
    split.swap(1, order / 3);
    split
}

/// Round numbers, with the odd point taken off the last.
const TIDY_SPLITS: [[u16; 3]; 10] = [
    [33, 33, 33],
    [35, 35, 29],
    [40, 30, 29],
    [40, 40, 19],
    [45, 45, 9],
    [49, 49, 1],
    [50, 25, 24],
    [50, 30, 19],
    [60, 20, 19],
    [70, 20, 9],
];

/// Each round's favourite gesture, and how often in ten the round takes it rather than any gesture.
fn leaning(run: u64) -> ([Gesture; 3], [usize; 3]) {
    let mut habit = Dice::stream(run, BUDGET.into());
    let mut favourites = [(); 3].map(|()| Gesture::CLASSIC[habit.below(3)]);
    let mut loyalty = [5; 3];
    match habit.below(3) {
        0 => favourites = [favourites[0]; 3],
        1 => {
            loyalty = [0; 3];
            loyalty[habit.below(3)] = 8;
        }
        _ => {}
    }
    (favourites, loyalty)
}

fn casual_plan(fixed: Option<([Gesture; 3], usize)>, run: u64, dice: &mut Dice) -> Plan {
    let (favourites, loyalty) = fixed.map_or_else(|| leaning(run), |(favourites, times)| (favourites, [times; 3]));
    let gestures = [0, 1, 2]
        .map(|round| if dice.below(10) < loyalty[round] { favourites[round] } else { Gesture::CLASSIC[dice.below(3)] });
    let mut split = TIDY_SPLITS[dice.below(TIDY_SPLITS.len())];
    dice.shuffle(&mut split);
    legal(gestures, split)
}

fn legal(gestures: [Gesture; 3], split: [u16; 3]) -> Plan {
    Plan::new(gestures, split).unwrap_or_else(|_| unreachable!("every split here spends exactly the budget"))
}

#[cfg(test)]
mod tests;
