use super::*;
use crate::games::rpsls::Gesture;
use crate::games::x99::bot::sound_plan;
use crate::rules::{Dice, Outcome, Seat};

fn plan(text: &str) -> Plan {
    text.parse().unwrap()
}

fn habits(plans: &[Plan]) -> Option<Habits> {
    let mut finder = HabitFinder::new(plans.to_vec());
    loop {
        if let Poll::Ready(habits) = finder.advance() {
            return habits;
        }
    }
}

fn record(own: &Plan, plans: &[Plan]) -> [u32; 2] {
    Seat::BOTH.map(|seat| plans.iter().filter(|plan| own.against(plan) == Outcome::Win(seat)).count() as u32)
}

#[test]
fn waste_is_the_most_that_a_round_could_spare() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let (own, other) = (Plan::random(&mut dice), sound_plan(&mut dice));
        for (round, waste) in wasted(&own, &other).rounds.into_iter().enumerate() {
            let same_without = |points| {
                let mut strengths = own.strengths();
                strengths[round] -= points;
                Plan::new(own.gestures(), strengths).is_ok_and(|less| less.rounds(&other) == own.rounds(&other))
            };
            assert!(same_without(waste) && !same_without(waste + 1), "{own} {other}");
        }
    }
    let waste = wasted(&plan("rock30,rock40,paper9"), &plan("rock30,rock10,rock50"));
    assert_eq!(waste, Waste { unspent: 20, rounds: [0, 29, 8] });
}

#[test]
fn the_punisher_is_as_good_as_any_of_the_128_331_plans() {
    let mut dice = Dice::new(2);
    for length in [5, 11, 20] {
        let plans: Vec<_> = (0..length).map(|_| Plan::random(&mut dice)).collect();
        let Habits { punisher, wins, losses, .. } = habits(&plans).unwrap();
        assert_eq!(record(&punisher, &plans), [wins, losses]);
        assert_eq!(unspent(&punisher), 0);
        for nth in 0..27 {
            let gestures = [1, 3, 9].map(|place| Gesture::CLASSIC[nth / place % 3]);
            for split in (1..98).flat_map(|a| (1..99 - a).map(move |b| [a, b, 99 - a - b])) {
                let [won, lost] = record(&Plan::new(gestures, split).unwrap(), &plans);
                assert!(won + losses <= wins + lost);
            }
        }
    }
}

#[test]
fn habits_are_named_with_their_counts() {
    let plans = ["rock50,paper20,rock9", "rock60,scissors30,scissors9", "rock45,rock30,paper24"].map(plan).repeat(2);
    let expected = [Pattern::GestureAt(0, Gesture::ROCK), Pattern::StrongestAt(0)];
    let expected = expected.map(|pattern| Note { pattern, times: 6, chances: 6 });
    assert_eq!(habits(&plans).unwrap().notes, expected);
    assert_eq!(habits(&plans[..4]), None);
}

#[test]
fn sound_plans_are_seldom_said_to_show_a_habit() {
    let mut dice = Dice::new(3);
    for length in [6, 12, 20] {
        let mut accused = || !notes::notes(&(0..length).map(|_| sound_plan(&mut dice)).collect::<Vec<_>>()).is_empty();
        let claims = (0..2_000).filter(|_| accused()).count();
        assert!(claims < 100, "{claims} in 2,000 at {length} plans");
    }
}
