//! Casual has one habit a match, and otherwise throws at random.

use super::habit::{Cue, Habit, Urge};
use crate::bots::Seeds;
use crate::rules::Dice;
use crate::rules::rpsls::{Gesture, Options, View};

/// The habit of the match with these seeds.
pub(crate) fn habit_of(seeds: Seeds, options: &Options) -> Habit {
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

pub(super) fn throw(seeds: Seeds, view: &View, dice: &mut Dice) -> Gesture {
    let Habit { cue, urge } = habit_of(seeds, &view.options);
    // A habit with fewer chances to show must be stronger to be noticed as soon.
    let strength = if cue == Cue::Always { 0.55 } else { 0.85 };
    let cued = view.rounds.last().filter(|last| cue.follows(**last) && dice.unit() < strength);
    super::any(view.options.gestures().filter(|next| cued.is_none_or(|last| urge.allows(*last, *next))), dice)
}
