use std::collections::BTreeSet;

use super::*;
use crate::games::GameKind;
use crate::games::battleship::Cell;
use crate::rules::bits::{Reader, written};
use crate::rules::{BySeat, Dice};

const GAMES: Games = Games::One(GameKind::X99);

/// Plays a party out, a match at a time. `winner` gives each match's.
fn play(plan: Plan, members: usize, seed: u64, mut winner: impl FnMut(Fixture) -> Option<usize>) -> Tournament {
    let mut results = Results::default();
    loop {
        let tournament = Tournament::new(plan, members, seed, &results);
        let Some(fixture) = tournament.ready().next() else { return tournament };
        assert_eq!(tournament.champion(), None);
        results.matches.push(Decision { fixture, winner: winner(fixture), reason: Reason::Played });
    }
}

fn lower(fixture: Fixture) -> Option<usize> {
    fixture.seats().into_iter().min()
}

fn places(tournament: &Tournament) -> Vec<usize> {
    tournament.table.iter().map(|row| row.place).collect()
}

#[test]
fn a_knockout_of_any_size_has_its_byes_in_the_first_round_and_spread_evenly() {
    for members in FEWEST_MEMBERS..=32 {
        let tournament = play(Plan::Knockout(GAMES), members, members as u64, lower);
        assert_eq!(tournament.slots().filter_map(Slot::decision).count(), members - 1);
        assert_eq!(tournament.champion(), Some(0));
        let byes = |slots: &[Slot]| slots.iter().filter(|slot| slot.state == SlotState::Bye).count();
        let first = &tournament.bracket[0].slots;
        let (top, bottom) = first.split_at(first.len() / 2);
        assert_eq!(byes(first), members.next_power_of_two() - members);
        assert!(byes(top).abs_diff(byes(bottom)) <= 1);
        assert!(tournament.bracket[1..].iter().all(|round| byes(&round.slots) == 0));
    }
    assert_eq!(places(&play(Plan::Knockout(GAMES), 8, 1, lower)), [1, 2, 3, 3, 5, 5, 5, 5]);
}

#[test]
fn byes_and_first_moves_fall_to_everyone_alike() {
    let (mut byes, mut opens) = ([0; 5], [0; 5]);
    for seed in 0..2_000 {
        for slot in &Tournament::new(Plan::Knockout(GAMES), 5, seed, &Results::default()).bracket[0].slots {
            (if slot.state == SlotState::Bye { &mut byes } else { &mut opens })[slot.members.0.unwrap()] += 1;
        }
    }
    assert!(byes.iter().all(|count| (1_130..1_270).contains(count)), "{byes:?}");
    assert!(opens.iter().all(|count| (340..460).contains(count)), "{opens:?}");
}

#[test]
fn a_drawn_knockout_match_is_played_again_with_the_other_opening() {
    let mut played = Vec::new();
    play(Plan::Knockout(GAMES), 3, 0, |fixture| {
        played.push(fixture);
        lower(fixture).filter(|_| fixture.draws == 2)
    });
    assert_eq!(played.len(), 6);
    assert_eq!([played[1].seats().swapped(), played[2].seats()], [played[0].seats(); 2]);
}

#[test]
fn in_a_league_all_meet_once_open_about_half_and_rest_at_most_once() {
    for members in FEWEST_MEMBERS..=8 {
        let tournament = play(Plan::League(GAMES), members, 7, lower);
        let pairs: Vec<_> = tournament.slots().filter_map(Slot::pairing).map(|pairing| pairing.members).collect();
        let distinct: BTreeSet<_> = pairs.iter().map(|pair| pair.min(&pair.swapped()).to_owned()).collect();
        assert_eq!([pairs.len(), distinct.len()], [members * (members - 1) / 2; 2]);
        for member in 0..members {
            let rests = tournament.slots().filter(|slot| slot.state == SlotState::Bye && slot.has(member));
            assert_eq!(rests.count(), members % 2);
            assert!((2 * pairs.iter().filter(|pair| pair.0 == member).count()).abs_diff(members - 1) <= 1);
        }
        let points: Vec<_> = tournament.table.iter().map(|row| row.points as usize).collect();
        assert_eq!(points, (0..members).rev().map(|wins| 2 * wins).collect::<Vec<_>>());
        assert_eq!((tournament.champion(), tournament.bracket.len()), (Some(0), 0));
    }
}

#[test]
fn a_tie_at_the_top_of_a_league_goes_to_a_play_off_among_the_tied() {
    // The last member loses every match, and the others draw.
    let tournament = play(Plan::League(GAMES), 4, 3, |fixture| match fixture.pairing.round {
        0..3 => fixture.pairing.opponent_of(3),
        _ => fixture.seats().into_iter().max(),
    });
    assert_eq!(tournament.table.iter().map(|row| row.points).collect::<Vec<_>>(), [4, 4, 4, 0]);
    assert_eq!((tournament.champion(), places(&tournament)), (Some(2), vec![1, 2, 3, 4]));
}

#[test]
fn a_played_match_outranks_a_walkover_and_a_member_who_left_loses_the_rest() {
    let plan = Plan::League(GAMES);
    let fixture = Tournament::new(plan, 3, 0, &Results::default()).ready().next().unwrap();
    let BySeat(winner, loser) = fixture.seats();
    let mut results = Results { walkovers: vec![Walkover { round: 0, loser: winner }], ..Results::default() };
    let reasons = |results: &Results| {
        let tournament = Tournament::new(plan, 3, 0, results);
        tournament.slots().filter_map(Slot::decision).map(|it| (it.loser().unwrap(), it.reason)).collect::<Vec<_>>()
    };
    assert_eq!(reasons(&results), [(winner, Reason::Walkover)]);
    results.matches.push(Decision { fixture, winner: Some(winner), reason: Reason::Played });
    results.left.push(winner);
    assert_eq!(reasons(&results), [(loser, Reason::Played), (winner, Reason::Left)]);
}

#[test]
fn whoever_went_through_on_a_forfeit_and_played_on_cannot_undo_it_by_forfeiting_too() {
    let plan = Plan::Knockout(GAMES);
    let first = Tournament::new(plan, 3, 0, &Results::default()).ready().next().unwrap();
    for BySeat(leaver, through) in [first.seats(), first.seats().swapped()] {
        let mut results = Results { left: vec![leaver], ..Results::default() };
        let last = Tournament::new(plan, 3, 0, &results).ready().next().unwrap();
        let champion = last.pairing.opponent_of(through);
        results.matches.push(Decision { fixture: last, winner: champion, reason: Reason::Played });
        let before = Tournament::new(plan, 3, 0, &results);
        results.left.insert(0, through);
        results.admissions.push(Decision { fixture: first, winner: Some(leaver), reason: Reason::Resigned });
        assert_eq!((before.champion(), Tournament::new(plan, 3, 0, &results)), (champion, before));
    }
}

#[test]
fn a_pairings_latest_match_stands_whatever_is_claimed_of_the_draw_before_it() {
    let plan = Plan::Knockout(GAMES);
    let first = Tournament::new(plan, 3, 0, &Results::default()).ready().next().unwrap();
    let won =
        |draws, winner| Decision { fixture: Fixture { draws, ..first }, winner: Some(winner), reason: Reason::Played };
    let results = Results { matches: vec![won(0, first.seats().0), won(1, first.seats().1)], ..Results::default() };
    let tournament = Tournament::new(plan, 3, 0, &results);
    assert_eq!(tournament.slot_of(first.pairing).and_then(Slot::decision), Some(results.matches[1]));
}

#[test]
fn everyone_still_in_has_one_match_to_play_or_someone_to_wait_for() {
    for (plan, members) in [(Plan::Knockout(GAMES), 21), (Plan::League(GAMES), 7)] {
        let (mut results, mut dice) = (Results::default(), Dice::new(4));
        loop {
            let tournament = Tournament::new(plan, members, 9, &results);
            let ready: Vec<_> = tournament.ready().collect();
            for member in 0..members {
                let own: Vec<_> = ready.iter().filter(|it| it.seats().contains(&member)).copied().collect();
                let is_in = tournament.slots().any(|slot| slot.has(member) && slot.is_open());
                match tournament.next_up(member) {
                    NextUp::Play(fixture) => assert_eq!(own, [fixture]),
                    NextUp::Opponent(_) | NextUp::WinnerOf(_) => assert!(is_in && own.is_empty()),
                    NextUp::Nothing => assert!(!is_in),
                }
            }
            let Some(&fixture) = dice.pick(&ready) else { break };
            results.matches.push(Decision { fixture, winner: lower(fixture), reason: Reason::Played });
        }
    }
}

#[test]
fn a_seeds_draw_never_changes() {
    let first_round = |plan| {
        let tournament = Tournament::new(plan, 5, 2_026, &Results::default());
        let slots = tournament.slots().filter(|slot| slot.round == 0);
        format!("{:?}", slots.map(|slot| (slot.members.0, slot.members.1)).collect::<Vec<_>>())
    };
    assert_eq!(
        [Plan::Knockout(GAMES), Plan::League(GAMES)].map(first_round),
        [
            "[(Some(0), None), (Some(2), Some(4)), (Some(1), None), (Some(3), None)]",
            "[(Some(4), Some(3)), (Some(2), Some(1)), (Some(0), None)]",
        ]
    );
}

#[test]
fn the_time_that_a_party_takes_counts_its_rounds_or_on_one_phone_its_matches() {
    let salvo = Games::One(GameKind::Salvo);
    assert_eq!([false, true].map(|one_phone| minutes_for(Plan::Knockout(salvo), 7, one_phone)), [15, 30]);
    assert_eq!([false, true].map(|one_phone| minutes_for(Plan::League(salvo), 5, one_phone)), [25, 50]);
}

#[test]
fn a_hunt_counts_only_if_its_shots_sink_the_fleet() {
    let fleet = HuntPlan { fleets: Fleets::One, starts_at: 0 }.fleet(5, 0);
    let shots: Vec<_> = fleet.ships().iter().flat_map(|ship| ship.cells().iter()).collect();
    let judge = |shots: &[Cell]| Hunt { shots: shots.to_vec(), last_shot_at: 9 }.judge(&fleet);
    assert_eq!(judge(&shots), HuntResult::Sunk { shots: 20, at: 9 });
    assert_eq!([judge(&shots[1..]), judge(&[&shots[..1], &shots].concat())], [HuntResult::Impossible; 2]);
}

#[test]
fn a_weeks_table_puts_fleets_before_shots_before_time_and_closes_after_seven_days() {
    let (plan, day) = (HuntPlan { fleets: Fleets::Week, starts_at: 0 }, 86_400);
    let sunk = |shots, at| HuntResult::Sunk { shots, at };
    let results = [
        vec![sunk(30, 1)],
        vec![sunk(60, 1), sunk(60, day + 9)],
        vec![sunk(60, 1), sunk(60, day + 8)],
        vec![HuntResult::Impossible, sunk(20, 8 * day)],
    ];
    let table = HuntTable::new(plan, &results, None, 2 * day);
    let rows: Vec<_> = table.rows.iter().map(|row| (row.member, row.sunk, row.shots)).collect();
    assert_eq!(rows, [(2, 2, 120), (1, 2, 120), (0, 1, 30), (3, 0, 0)]);
    assert_eq!((table.fleets_out, table.next_fleet(0), table.champion()), (3, Some(1), None));
    let closed = HuntTable::new(plan, &results, None, 7 * day);
    assert_eq!((closed.next_fleet(0), closed.champion()), (None, Some(2)));
}

#[test]
fn every_plan_reads_back() {
    let fleets = [Fleets::One, Fleets::Week, Fleets::Daily(crate::contests::Day(20_812))];
    let hunts = fleets.map(|fleets| Plan::Hunt(HuntPlan { fleets, starts_at: 1_798_000_000 }));
    for plan in Games::ALL.into_iter().flat_map(|games| [Plan::Knockout(games), Plan::League(games)]).chain(hunts) {
        assert_eq!(Plan::read(&mut Reader::new(&written(|out| plan.write(out)))), Some(plan));
    }
}

#[test]
fn a_bye_in_a_play_off_is_no_lead() {
    let plan = Plan::League(GAMES);
    let drawn = play(plan, 3, 1, |fixture| lower(fixture).filter(|_| fixture.pairing.round >= 3));
    let matches = drawn.slots().filter(|slot| slot.round < 3).filter_map(Slot::decision).collect();
    assert_eq!(places(&Tournament::new(plan, 3, 1, &Results { matches, ..Results::default() })), [1, 1, 1]);
    assert_eq!(places(&drawn), [1, 2, 3]);
}
