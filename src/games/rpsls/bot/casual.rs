//! Casual has one habit a match, and otherwise throws at random.

use super::habit::{Cue, Habit, Urge};
use crate::games::rpsls::{Gesture, Options, View};
use crate::rules::{Dice, Seeds};

/// The habit of the match with these seeds.
pub fn habit_of(seeds: Seeds, options: &Options) -> Habit {
    // The throws use the streams from zero up.
    let mut dice = Dice::stream(seeds.game, u64::MAX);
    let favourite = super::any(options.gestures(), &mut dice);
    let habits = [
        (Cue::Always, Urge::Throw(favourite)),
        (Cue::Always, Urge::CopyTheirs),
        (Cue::Always, Urge::BeatTheirs),
        (Cue::Always, Urge::BeatOwn),
        (Cue::Won, Urge::Repeat),
        (Cue::Lost, Urge::CopyTheirs),
        (Cue::Lost, Urge::BeatTheirs),
    ];
    let (cue, urge) = habits[dice.below(habits.len())];
    Habit { cue, urge }
}

pub(super) fn throw(fixed_habit: Option<(Habit, usize)>, seeds: Seeds, view: &View, dice: &mut Dice) -> Gesture {
    let (Habit { cue, urge }, strength) = match (fixed_habit, habit_of(seeds, &view.options)) {
        (Some((habit, times)), _) => (habit, times as f64 / 10.0),
        // A habit with fewer chances to show must be stronger to be noticed as soon.
        (_, habit) => (habit, if habit.cue == Cue::Always { 0.55 } else { 0.85 }),
    };
    // A rival's favourite shows from its first throw.
    let before_first =
        matches!(fixed_habit, Some((Habit { urge: Urge::Throw(_), .. }, _))).then_some(&[Gesture::ROCK; 2]);
    let cued = view.rounds.last().or(before_first).filter(|last| cue.follows(**last) && dice.unit() < strength);
    super::any(view.options.gestures().filter(|next| cued.is_none_or(|last| urge.allows(*last, *next))), dice)
}
