use std::collections::BTreeMap;

use super::*;
use crate::games::Bot;
use crate::games::rpsls::Options;
use crate::games::rpsls::bot::{RpslsBot, habit_of};
use crate::rules::{Level, Seeds};

fn both_variants() -> [Options; 2] {
    [false, true].map(|classic| Options { classic, ..Options::default() })
}

/// The view of `level` after playing a random thrower.
fn played(options: Options, level: Level, game: u64, rounds: usize) -> View {
    let mut throwers =
        [(level, game), (Level::Random, !game)].map(|(level, game)| RpslsBot::new(level, Seeds { game, run: 0 }));
    let mut view = View { options, rounds: Vec::new() };
    for _ in 0..rounds {
        let round = throwers.each_mut().map(|thrower| thrower.choose(&view));
        view.rounds.push(round);
    }
    view
}

fn from_the_other_seat(view: &View) -> View {
    View { options: view.options, rounds: view.rounds.iter().map(|&[own, theirs]| [theirs, own]).collect() }
}

fn review(view: View) -> ThrowsReview {
    review_after(view.clone(), view)
}

fn review_after(view: View, lately: View) -> ThrowsReview {
    let mut reviewer = ThrowReviewer::new(view, lately);
    loop {
        if let Poll::Ready(review) = reviewer.advance() {
            return review;
        }
    }
}

#[test]
fn each_of_casuals_habits_is_named_within_60_throws_in_most_matches() {
    for options in both_variants() {
        let mut found = BTreeMap::<String, [u32; 2]>::new();
        for game in 0..1_000 {
            let truth = habit_of(Seeds { game, run: 0 }, &options);
            let lesson = review(played(options, Level::Casual, game, 60)).lesson;
            let named = matches!(lesson, Lesson::Habit(found) if found.habit == truth);
            found.entry(format!("{truth:?}")).or_default()[usize::from(named)] += 1;
        }
        println!("[missed, named] with {options:?}: {found:#?}");
        assert_eq!(found.len(), 6 + options.gestures().count());
        assert!(found.values().all(|[missed, named]| *named > 2 * missed));
    }
}

#[test]
fn under_5_percent_of_random_throwers_are_told_of_a_habit() {
    for options in both_variants() {
        for (rounds, lately) in [(10, 10), (10, 50), (10, 300), (60, 300), (200, 300)] {
            let is_told = |game: &u64| {
                let lately = played(options, Level::Random, *game, lately);
                let view = View { options, rounds: lately.rounds[lately.rounds.len() - rounds..].to_vec() };
                !matches!(review_after(view, lately).lesson, Lesson::Unsure(_) | Lesson::Unreadable(_))
            };
            let claims = (0..1_000).filter(is_told).count();
            println!("{claims} in 1,000 after {rounds} throws of {lately} with {options:?}");
            assert!(claims < 50);
        }
    }
}

fn throwing(throws: &str) -> View {
    let gesture = |letter| Gesture::all().find(|gesture| gesture.key().eq_ignore_ascii_case(&letter)).unwrap();
    let mut rival = played(Options::default(), Level::Random, 1, throws.len());
    rival.rounds.iter_mut().zip(throws.chars()).for_each(|(round, letter)| round[0] = gesture(letter));
    rival
}

#[test]
fn going_round_in_order_is_named_and_thin_evidence_is_not_praise() {
    let lesson = review(throwing("rpslkrpslkrp")).lesson;
    assert!(matches!(lesson, Lesson::Habit(Evidence { habit: Habit { urge: Urge::Onward, .. }, times: 11, .. })));
    let (rocky, rock) = ("rsrprrklrrpsrr", Habit { cue: Cue::Always, urge: Urge::Throw(Gesture::ROCK) });
    assert_eq!(
        review(throwing(rocky)).lesson,
        Lesson::Unsure(Evidence { habit: rock, times: 8, chances: 14, by_luck: 3 })
    );
    let lesson = review_after(throwing(rocky), throwing(&format!("lrrkrsrrprrlrk{rocky}"))).lesson;
    assert_eq!(lesson, Lesson::LastingHabit(Evidence { habit: rock, times: 16, chances: 28, by_luck: 6 }));
}

#[test]
fn a_review_gives_its_counts() {
    let rounds = (0..30).map(|round| [Gesture::PAPER, Gesture::CLASSIC[round % 3]]).collect();
    let review = review(View { options: Options { classic: true, ..Options::default() }, rounds });
    assert_eq!(review.counts, [(Gesture::ROCK, 0), (Gesture::PAPER, 30), (Gesture::SCISSORS, 0)]);
    let habit = Habit { cue: Cue::Always, urge: Urge::Throw(Gesture::PAPER) };
    assert_eq!(review.lesson, Lesson::Habit(Evidence { habit, times: 30, chances: 30, by_luck: 10 }));
    assert!(review.rounds == 30 && (27..30).contains(&review.guessed), "{review:?}");
}

#[test]
fn an_empty_match_shows_nothing() {
    let view = View { options: Options::default(), rounds: Vec::new() };
    assert_eq!(hint(&view), None);
    assert!(matches!(review(view), ThrowsReview { guessed: 0, rounds: 0, lesson: Lesson::Unsure(_), .. }));
}

#[test]
fn hints_win_against_casual_and_are_rare_against_random() {
    for options in both_variants() {
        let hints = |level| {
            let (mut given, mut lead) = (0, 0);
            for game in 0..600 {
                let mut view = from_the_other_seat(&played(options, level, game, 41));
                let [_, next] = view.rounds.pop().unwrap();
                if let Some(Hint { expected, play, .. }) = hint(&view) {
                    assert!(play.beats(expected) && options.gestures().any(|gesture| gesture == play));
                    given += 1;
                    lead += i32::from(play.beats(next)) - i32::from(next.beats(play));
                }
            }
            (given, lead)
        };
        let ((given, lead), (false_alarms, _)) = (hints(Level::Casual), hints(Level::Random));
        println!("{given} hints in 600 lead by {lead}; {false_alarms} against Random");
        assert!(given > 300 && 3 * lead > given && false_alarms < 60);
    }
}

#[test]
fn a_hint_gives_its_evidence() {
    let rounds = vec![[Gesture::ROCK, Gesture::SPOCK]; 6];
    let hint = hint(&View { options: Options::default(), rounds }).unwrap();
    let habit = Habit { cue: Cue::Always, urge: Urge::Throw(Gesture::SPOCK) };
    assert_eq!((hint.evidence, hint.expected), (Evidence { habit, times: 6, chances: 6, by_luck: 1 }, Gesture::SPOCK));
}
