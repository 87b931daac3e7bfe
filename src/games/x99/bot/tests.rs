use std::collections::BTreeMap;

use super::*;
use crate::games::Memory;
use crate::rules::{Outcome, Seat};

fn triples<T: Copy>(items: [T; 3]) -> impl Iterator<Item = [T; 3]> {
    (0..27).map(move |nth| [nth % 3, nth / 3 % 3, nth / 9].map(|digit| items[digit]))
}

fn gain(own: &Plan, other: &Plan) -> i32 {
    match own.against(other) {
        Outcome::Win(Seat::One) => 1,
        Outcome::Win(Seat::Two) => -1,
        Outcome::Draw => 0,
    }
}

/// Every legal plan, those that leave points unspent too, against every plan that Expert can draw.
#[test]
fn no_plan_has_an_edge_over_expert() {
    // Strengths matter only as less, equal or more, so the rules are asked once for each such pattern.
    let over_all_gestures =
        |own: Plan| triples(Gesture::CLASSIC).map(|theirs| gain(&own, &legal(theirs, [2; 3]))).sum();
    let gains: Vec<Vec<i32>> = triples(Gesture::CLASSIC)
        .map(|gestures| triples([1, 2, 3]).map(|pattern| over_all_gestures(legal(gestures, pattern))).collect())
        .collect();
    let mix: Vec<_> = (0..SOUND_SPLITS).map(sound_split).collect();
    let (mut plans, mut best) = (0, i32::MIN);
    for (a, b) in (1..BUDGET).flat_map(|a| (1..BUDGET - a).map(move |b| (a, b))) {
        for c in 1..=BUDGET - a - b {
            let mut patterns = [0; 27];
            let digit = |own: u16, theirs: u16| usize::from(own >= theirs) + usize::from(own > theirs);
            for theirs in &mix {
                patterns[digit(a, theirs[0]) + 3 * digit(b, theirs[1]) + 9 * digit(c, theirs[2])] += 1;
            }
            for by_pattern in &gains {
                best = best.max(by_pattern.iter().zip(&patterns).map(|(gain, times)| gain * times).sum());
                plans += 1;
            }
        }
    }
    assert_eq!((plans, best), (27 * 156_849, 0));
}

#[test]
fn expert_draws_evenly_from_that_mix() {
    const EACH: f64 = 30.0;
    let mut counts = BTreeMap::<Plan, (f64, f64)>::new();
    for split in (0..SOUND_SPLITS).map(sound_split) {
        triples(Gesture::CLASSIC).for_each(|gestures| counts.entry(legal(gestures, split)).or_default().0 += EACH);
    }
    for game in 0..(27 * SOUND_SPLITS) as u64 * EACH as u64 {
        counts.get_mut(&X99Bot::new(Level::Expert, Seeds { game, run: 0 }).choose(&None)).unwrap().1 += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|(due, drawn)| (drawn - due).powi(2) / due).sum();
    let freedom = counts.len() as f64;
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} on {freedom}");
}

#[test]
fn a_reply_learnt_from_casual_gains_on_the_rest_of_its_run() {
    for run in 0..30 {
        let plan = |game| X99Bot::new(Level::Casual, Seeds { game, run }).choose(&None);
        let plans: Vec<_> = (0..2_200).map(plan).collect();
        let (seen, unseen) = plans.split_at(200);
        let total = |reply: &Plan, plans: &[Plan]| plans.iter().map(|plan| gain(reply, plan)).sum::<i32>();
        let replies = triples(Gesture::CLASSIC).map(|gestures| legal(gestures, [33; 3]));
        let reply = replies.max_by_key(|reply| total(reply, seen)).unwrap();
        let edge = f64::from(total(&reply, unseen)) / unseen.len() as f64;
        assert!(edge >= 0.3, "run {run}: {edge}");
    }
}

/// Expert's wins less losses a game over 200 plans, against a rival who is shown all that Expert remembers.
fn lead_with_memory(rival: impl Fn(&[[Plan; 2]], usize, &mut Dice) -> Plan) -> f64 {
    let mut lead = 0;
    for run in 0..100 {
        let (mut memory, mut dice) = (Memory::new(Vec::new()), Dice::new(run));
        for nth in 0..200 {
            let plans = [plan_after(memory.observations(), &mut dice), rival(memory.observations(), nth, &mut dice)];
            lead += plans[0].against(&plans[1]).winner().map_or(0, |seat| 1 - 2 * seat as i32);
            memory = memory.followed_by(Memory::new(vec![plans]));
        }
    }
    f64::from(lead) / 20_000.0
}

#[test]
fn expert_learns_favourites_but_is_no_mark_for_bait_or_for_a_copy_of_its_code() {
    let beating = |gesture: Gesture| Gesture::CLASSIC[(gesture.index() + 1) % 3];
    let with = |gestures, dice: &mut Dice| legal(gestures, sound_plan(dice).strengths());
    let casual = lead_with_memory(|_, _, dice| casual_plan(None, 1, dice));
    println!("Casual: {casual:+.3}");
    assert!(casual > 0.2);
    for period in [1, 2, 3, 5, 10, 20, 50] {
        // Each gesture is followed by the one that beats Expert's reply to it.
        let bait = lead_with_memory(|_, nth, dice| with([Gesture::CLASSIC[nth / period * 2 % 3]; 3], dice));
        println!("switching every {period}: {bait:+.3}");
        assert!(bait > -0.1);
    }
    let copy = lead_with_memory(|memory, _, dice| with(reading::gestures(memory, dice).map(beating), dice));
    println!("a copy: {copy:+.3}");
    assert!(copy > -0.1);
}
