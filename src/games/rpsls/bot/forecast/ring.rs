//! Who beats whom, as arithmetic on gestures' indices. It holds for any odd number of evenly matched gestures.

use crate::games::rpsls::{Gesture, Options};

pub(super) const COUNT: usize = Gesture::COUNT;

/// How far each gesture is above or below an even chance. Those out of play stay at zero.
pub(super) type Leaning = [f32; COUNT];

/// A gesture ties with another, beats it or loses to it: 0, 1 or 2.
pub(super) const RELATIONS: usize = 3;
const PAYOFFS: [f32; RELATIONS] = [0.0, 1.0, -1.0];

pub(super) struct Ring {
    /// How many gestures are in play.
    pub size: usize,
    relations: [[usize; COUNT]; COUNT],
    /// One over the number of gestures in each relation to a given one.
    shares: [f32; RELATIONS],
}

impl Ring {
    pub fn new(options: &Options) -> Self {
        let (size, mut relations) = (options.gestures().count(), [[0; COUNT]; COUNT]);
        for one in options.gestures() {
            for other in options.gestures() {
                relations[one.index()][other.index()] =
                    usize::from(one.beats(other)) + 2 * usize::from(other.beats(one));
            }
        }
        let share = 1.0 / (size / 2) as f32;
        Self { size, relations, shares: [1.0, share, share] }
    }

    pub fn relation(&self, one: usize, other: usize) -> usize {
        self.relations[one][other]
    }

    pub fn share(&self, relation: usize) -> f32 {
        self.shares[relation]
    }

    pub fn payoff(&self, own: usize, theirs: usize) -> f32 {
        PAYOFFS[self.relation(own, theirs)]
    }

    /// Each gesture's expected payoff against a thrower who leans this way.
    pub fn gains(&self, leaning: &Leaning) -> Leaning {
        self.spread(leaning, &PAYOFFS)
    }

    /// Moves each gesture's weight to the gestures that stand in `relation` to it.
    pub fn turned(&self, leaning: &Leaning, relation: usize) -> Leaning {
        let mut weights = [0.0; RELATIONS];
        weights[relation] = self.share(relation);
        self.spread(leaning, &weights)
    }

    /// Leans all the way to one gesture.
    pub fn certain(&self, gesture: usize) -> Leaning {
        let mut leaning = Leaning::default();
        leaning[..self.size].fill(-1.0 / self.size as f32);
        leaning[gesture] += 1.0;
        leaning
    }

    /// The gesture with the greatest figure; the first of equals.
    pub fn top(&self, figures: &Leaning) -> usize {
        (1..self.size).fold(0, |top, gesture| if figures[gesture] > figures[top] { gesture } else { top })
    }

    fn spread(&self, leaning: &Leaning, by_relation: &[f32; RELATIONS]) -> Leaning {
        let mut spread = Leaning::default();
        for (to, sum) in spread[..self.size].iter_mut().enumerate() {
            *sum = (0..self.size).map(|from| by_relation[self.relation(to, from)] * leaning[from]).sum();
        }
        spread
    }
}

pub(super) fn add_scaled(sum: &mut Leaning, scale: f32, leaning: &Leaning) {
    for gesture in 0..COUNT {
        sum[gesture] += scale * leaning[gesture];
    }
}

pub(super) fn dot(one: &Leaning, other: &Leaning) -> f32 {
    (0..COUNT).map(|gesture| one[gesture] * other[gesture]).sum()
}
