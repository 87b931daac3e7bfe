use super::gesture_noun;
use crate::browser::intl::{self, Joined};
use crate::games::rpsls::Rpsls;
use crate::games::rpsls::bot::{Cue, Habit, Urge, habit_of};
use crate::games::rpsls::coach::insight::{most_thrown, shown_habit};
use crate::rules::{Game, Seat};
use crate::ui::games::Scene;
use crate::ui::text::{Names, Who, t};

/// "After a loss, Ann often threw the same again." `rival` is whoever they played.
pub(super) fn in_words(Habit { cue, urge }: Habit, who: &Who, rival: &Who) -> String {
    let throw = match urge {
        Urge::Onward => return t!(habit.in_order, who),
        Urge::Throw(gesture) => gesture_noun(gesture).to_string(),
        Urge::Repeat => t!(habit.throw.repeat).to_string(),
        Urge::Change => t!(habit.throw.change).to_string(),
        Urge::CopyTheirs => t!(habit.throw.copy_theirs, who = rival),
        Urge::BeatTheirs => t!(habit.throw.beat_theirs, who = rival),
        Urge::LoseToTheirs => t!(habit.throw.lose_to_theirs, who = rival),
        Urge::BeatOwn => t!(habit.throw.beat_own, who),
        Urge::LoseToOwn => t!(habit.throw.lose_to_own, who),
    };
    match cue {
        Cue::Always => t!(habit.always, who, throw),
        Cue::Won => t!(habit.after_win, who, throw),
        Cue::Lost => t!(habit.after_loss, who, throw),
        Cue::Tied => t!(habit.after_tie, who, throw),
        Cue::Threw(gesture) => t!(habit.after_gesture, who, throw, gesture = gesture_noun(gesture)),
    }
}

pub(super) fn insight(game: &Rpsls, scene: &Scene) -> Option<String> {
    of_computer(game, scene).or_else(|| favourites(game, &scene.names))
}

/// Casual's, told once the match is over, if the match shows it.
fn of_computer(game: &Rpsls, scene: &Scene) -> Option<String> {
    for_both(|seat| {
        let (who, habit) = (&scene.names[seat], habit_of(scene.casual_seeds[seat]?, game.options()));
        shown_habit(game, seat, habit)
            .map(|_| t!(rpsls.had_habit, who, habit = in_words(habit, who, &scene.names[seat.other()])))
    })
}

fn favourites(game: &Rpsls, names: &Names) -> Option<String> {
    for_both(|seat| {
        let gestures = Some(most_thrown(game, seat)).filter(|gestures| !gestures.is_empty())?;
        let nouns = gestures.into_iter().map(|gesture| gesture_noun(gesture).to_string());
        Some(t!(rpsls.most_thrown, who = names[seat], gestures = intl::list(Joined::And, nouns)))
    })
}

/// Whatever there is to say of either seat.
fn for_both(sentence: impl Fn(Seat) -> Option<String>) -> Option<String> {
    Seat::BOTH.into_iter().filter_map(sentence).reduce(|first, second| format!("{first} {second}"))
}
