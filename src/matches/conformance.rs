//! What every game must do, checked on random matches. Other tests borrow the matches.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::fields::checksum;
use super::{AnyMatch, AnyMove, AnyOptions, AnyView, Match, Player, Recorded, Status};
use crate::rules::battleship::{self, Battleship, Fleet, Variant};
use crate::rules::fight::{Fight, Fighter, Pairing, Roll};
use crate::rules::rpsls::{self, Length, Rpsls};
use crate::rules::tic_tac_toe::{self, TicTacToe};
use crate::rules::x99::{Plan, X99};
use crate::rules::{Dice, Game, GameKind, Illegal, Name, Seat, Step, Turn};

pub(crate) const AWKWARD_NAME: &str = "<b>&\"/#%,😀 علي";

pub(crate) fn any<T>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> T {
    let mut items: Vec<_> = items.into_iter().collect();
    items.swap_remove(dice.below(items.len()))
}

pub(crate) fn any_options(kind: GameKind, dice: &mut Dice) -> AnyOptions {
    let flag = any([true, false], dice);
    match kind {
        GameKind::Rpsls => {
            AnyOptions::Rpsls(rpsls::Options { classic: flag, length: any(Length::ALL.into_iter().skip(1), dice) })
        }
        GameKind::X99 => AnyOptions::X99(()),
        GameKind::TicTacToe => AnyOptions::TicTacToe(tic_tac_toe::Options { opener: any(Seat::BOTH, dice) }),
        GameKind::Battleship => {
            AnyOptions::Battleship(battleship::Options { variant: any(Variant::ALL, dice), hit_shoots_again: flag })
        }
        GameKind::FightClub => {
            let stats = [1 + dice.below(200) as u16, 20 + dice.below(20) as u16, dice.below(22) as u16];
            let fighter = Fighter::new(Name::new(AWKWARD_NAME).unwrap(), stats).unwrap();
            AnyOptions::FightClub(Pairing::new([fighter, Pairing::default().fighter(Seat::Two).clone()]).unwrap())
        }
    }
}

/// A legal move in a game that is not over.
pub(crate) fn any_move(view: &AnyView, dice: &mut Dice) -> AnyMove {
    match view {
        AnyView::Rpsls(game) => AnyMove::Rpsls(any(game.options().gestures(), dice)),
        AnyView::X99(_) => AnyMove::X99(Plan::random(dice)),
        AnyView::TicTacToe(board) => AnyMove::TicTacToe(any(board.free_cells(), dice)),
        AnyView::Battleship(seen) => AnyMove::Battleship(match seen.battle.target() {
            Ok(target) => battleship::Move::Fire(any(seen.battle.waters(target).open().iter(), dice)),
            Err(_) => battleship::Move::Place(Fleet::random(seen.battle.options().variant, dice)),
        }),
        AnyView::FightClub(_) => AnyMove::FightClub(any(Roll::ALL, dice)),
    }
}

pub(crate) fn people() -> [Player; 2] {
    Seat::BOTH.map(|seat| Player::new(seat, None))
}

pub(crate) fn finished(kind: GameKind, seed: u64) -> AnyMatch {
    let dice = &mut Dice::new(seed);
    let mut played = AnyMatch::new(&any_options(kind, dice), people());
    while played.status() == Status::Playing {
        let mut choose = || any_move(&played.game().showing(&[]), dice);
        let step =
            if played.game().turn() == Turn::Both { Step::Both([choose(), choose()]) } else { Step::One(choose()) };
        played.play(step).unwrap();
    }
    played
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Cuts, inserts and overwrites. Half the results get their checksums mended, to reach the parsers behind them.
pub(crate) fn mutated(samples: Vec<String>) -> impl Strategy<Value = String> {
    let edit = (proptest::arbitrary::any::<prop::sample::Index>(), 0..4usize, "[A-Za-z0-9._ -]{0,3}|\\PC");
    (prop::sample::select(samples), prop::collection::vec(edit, 1..4), proptest::bool::ANY).prop_map(
        |(sample, edits, mend)| {
            let mut letters: Vec<char> = sample.chars().collect();
            for (place, cut, inserted) in edits {
                let start = place.index(letters.len() + 1);
                letters.splice(start..(start + cut).min(letters.len()), inserted.chars());
            }
            let mended = |fields: &str| match fields.rsplit_once(".z") {
                Some((body, _)) if mend => format!("{body}.z{:08x}", checksum(body)),
                _ => fields.to_owned(),
            };
            String::from_iter(letters).split(' ').map(mended).collect::<Vec<_>>().join(" ")
        },
    )
}

fn samples() -> impl Iterator<Item = AnyMatch> {
    GameKind::ALL.iter().flat_map(|kind| (0..12).map(|seed| finished(*kind, seed)))
}

#[test]
fn every_game_ends_and_survives_saving_at_each_step() {
    for played in samples() {
        assert!(matches!(played.game().turn(), Turn::Over(_)), "the rules, not the step limit, end it");
        assert_eq!(played.clone().play(played.steps()[0].clone()), Err(Illegal::Over));
        for length in 0..=played.steps().len() {
            let mut earlier = played.prefix(length);
            assert_eq!(earlier.to_string().parse().as_ref(), Ok(&earlier));
            if let Some(Step::Both([half, _])) = played.steps().get(length) {
                assert_eq!(earlier.play(Step::One(half.clone())), Err(Illegal::OutOfTurn));
            }
        }
    }
}

#[test]
fn each_games_own_match_type_has_the_same_record() {
    fn check<G: Recorded>() {
        let played = finished(G::KIND, 1);
        let typed: Match<G> = played.to_string().parse().unwrap();
        assert_eq!((typed.to_string(), typed.status()), (played.to_string(), played.status()));
    }
    [check::<Rpsls>, check::<X99>, check::<TicTacToe>, check::<Battleship>, check::<Fight>]
        .iter()
        .for_each(|check| check());
}

/// The match again with one fleet swapped, for as long as every shot gets the answer that it got before.
fn with_another_fleet(played: &AnyMatch, seat: Seat, dice: &mut Dice) -> Vec<AnyMatch> {
    let public = |played: &AnyMatch| {
        let AnyView::Battleship(seen) = played.game().showing(&[]) else { unreachable!() };
        Seat::BOTH.map(|seat| seen.battle.waters(seat).shots().to_vec())
    };
    let (mut steps, mut twin, mut original) = (played.steps().to_vec(), played.prefix(0), played.prefix(0));
    let Step::Both(fleets) = &mut steps[0] else { unreachable!() };
    fleets[seat.index()] = any_move(&twin.game().showing(&[]), dice);
    let advance = |(changed, step): (Step<AnyMove>, &Step<AnyMove>)| {
        twin.play(changed).ok()?;
        original.play(step.clone()).ok()?;
        (public(&twin) == public(&original)).then(|| twin.clone())
    };
    steps.into_iter().zip(played.steps()).map_while(advance).collect()
}

/// It names the game and does not ask it, so a game that forgets that it has secrets cannot excuse itself.
#[test]
fn a_fleet_shows_in_no_view_but_its_owners_until_the_match_is_over() {
    let mut compared = 0;
    for (seed, seat) in (0..60).zip(Seat::BOTH.into_iter().cycle()) {
        let played = finished(GameKind::Battleship, seed);
        for twin in with_another_fleet(&played, seat, &mut Dice::new(!seed)) {
            let real = played.prefix(twin.steps().len());
            let typed = [&real, &twin].map(|one| one.to_string().parse::<Match<Battleship>>().unwrap());
            assert!(real.game().holds_secrets());
            assert_eq!(real.game().view(seat.other()), twin.game().view(seat.other()));
            assert_eq!(real.game().showing(&[]), twin.game().showing(&[]));
            assert_eq!(typed[0].game().view(seat.other()), typed[1].game().view(seat.other()));
            assert_ne!(real.game().view(seat), twin.game().view(seat));
            compared += 1;
        }
    }
    assert!(compared > 250, "only {compared} positions were compared");
}
