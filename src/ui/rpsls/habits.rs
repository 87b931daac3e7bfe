use crate::bots::rpsls::{Cue, Habit, Urge};
use crate::ui::text::{Names, Who, t};

/// "After a loss, Ann often threw the same again."
pub(super) fn in_words(Habit { cue, urge }: Habit, who: &Who) -> String {
    let throw = match urge {
        Urge::Throw(gesture) => Names::noun(gesture).to_string(),
        Urge::Repeat => t!(habit.throw.repeat).to_string(),
        Urge::Change => t!(habit.throw.change).to_string(),
        Urge::CopyTheirs => t!(habit.throw.copy_theirs).to_string(),
        Urge::BeatTheirs => t!(habit.throw.beat_theirs).to_string(),
        Urge::LoseToTheirs => t!(habit.throw.lose_to_theirs).to_string(),
        Urge::BeatOwn => t!(habit.throw.beat_own, who),
        Urge::LoseToOwn => t!(habit.throw.lose_to_own, who),
    };
    match cue {
        Cue::Always => t!(habit.always, who, throw),
        Cue::Won => t!(habit.after_win, who, throw),
        Cue::Lost => t!(habit.after_loss, who, throw),
        Cue::Tied => t!(habit.after_tie, who, throw),
        Cue::Threw(gesture) => t!(habit.after_gesture, who, throw, gesture = Names::noun(gesture)),
    }
}
