//! Expert's gestures against someone whose plans it remembers.

use crate::games::rpsls::Gesture;
use crate::games::x99::Plan;
use crate::rules::{Dice, Outcome, Seat};

/// What is kept of a gesture's count with each plan.
const FADING: f32 = 0.95;
/// The most games that its readings may lose on balance, over all that it remembers. A rival who baits it, or who runs
/// its code, can win no more than this before it goes back to the equilibrium.
const STAKE: i32 = 3;

/// For each round, what each gesture would have gained of late.
#[derive(Default)]
struct Gains([[f32; 3]; 3]);

impl Gains {
    fn is_best(&self, round: usize, gesture: Gesture) -> bool {
        self.0[round].iter().all(|other| *other <= self.0[round][gesture.index()])
    }

    fn learn(&mut self, theirs: &Plan) {
        for (gains, theirs) in self.0.iter_mut().zip(theirs.gestures()) {
            for (gain, own) in gains.iter_mut().zip(Gesture::CLASSIC) {
                *gain = *gain * FADING + f32::from(own.beats(theirs)) - f32::from(theirs.beats(own));
            }
        }
    }
}

/// With nothing to go on, or after it has been tricked, each is uniform.
pub(super) fn gestures(earlier: &[[Plan; 2]], dice: &mut Dice) -> [Gesture; 3] {
    let (mut gains, mut winnings) = (Gains::default(), 0);
    for [own, theirs] in earlier {
        if (0..3).all(|round| gains.is_best(round, own.gestures()[round])) {
            winnings += match own.against(theirs) {
                Outcome::Win(Seat::One) => 1,
                Outcome::Win(Seat::Two) => -1,
                Outcome::Draw => 0,
            };
        }
        gains.learn(theirs);
    }
    [0, 1, 2].map(|round| {
        loop {
            let gesture = Gesture::CLASSIC[dice.below(3)];
            if winnings <= -STAKE || gains.is_best(round, gesture) {
                break gesture;
            }
        }
    })
}
