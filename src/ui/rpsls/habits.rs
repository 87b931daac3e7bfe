use crate::bots::rpsls::{Cue, Habit, Urge};
use crate::browser::intl::{self, Joined};
use crate::rules::Seat;
use crate::rules::rpsls::{Gesture, Rpsls};
use crate::ui::scene::Scene;
use crate::ui::text::{Names, Who, t};

/// "After a loss, Ann often threw the same again."
pub(super) fn in_words(Habit { cue, urge }: Habit, who: &Who) -> String {
    let throw = match urge {
        Urge::Onward => return t!(habit.in_order, who),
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

pub(super) fn insight(game: &Rpsls, scene: &Scene) -> Option<String> {
    of_computer(scene).or_else(|| favourites(game, &scene.names))
}

/// Casual's, told once the match is over.
fn of_computer(scene: &Scene) -> Option<String> {
    let told = |seat: Seat| {
        let who = &scene.names[seat];
        Some(t!(rpsls.had_habit, who, habit = in_words(scene.live.as_ref()?.habits[seat.index()]?, who)))
    };
    Seat::BOTH.into_iter().filter_map(told).reduce(|first, second| format!("{first} {second}"))
}

/// What each side threw most.
fn favourites(game: &Rpsls, names: &Names) -> Option<String> {
    let [one, two] = Seat::BOTH.map(|seat| {
        let times = |gesture: Gesture| game.rounds().iter().filter(|round| round[seat.index()] == gesture).count();
        let most = Gesture::all().map(times).max().filter(|most| *most > 0)?;
        let mut nouns = Gesture::all().filter(|it| times(*it) == most).map(|gesture| Names::noun(gesture).to_string());
        Some(t!(rpsls.most_thrown, who = names[seat], gestures = intl::list(Joined::And, &mut nouns)))
    });
    Some(format!("{} {}", one?, two?))
}
