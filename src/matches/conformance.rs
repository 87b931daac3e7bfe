//! What every game must do, checked on random matches. Other tests borrow the matches.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::fields::checksum;
use super::{Match, Player, Status};
use crate::games::{AnyBoard, AnyBot, AnyMove, AnyOptions, GameKind};
use crate::rules::{BySeat, Dice, Illegal, Level, Seat, Secrets, Seeds, Step, Turn};

pub const AWKWARD_NAME: &str = "<b>&\"/#%,😀 علي";

pub fn any<T>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> T {
    let mut items: Vec<_> = items.into_iter().collect();
    items.swap_remove(dice.below(items.len()))
}

/// A legal move for a seat that has one to make, or a roll of the dice. The board must show that seat's secrets.
pub fn any_move(kind: GameKind, board: &AnyBoard, seat: Seat, dice: &mut Dice) -> AnyMove {
    AnyBot::new(kind, Level::Random, Seeds { game: dice.next_u64(), run: 0 }).choose(board, seat)
}

/// A legal move, or roll, in a match that is not over.
pub fn any_move_in(played: &Match, dice: &mut Dice) -> AnyMove {
    let game = played.game();
    let seat = if let Turn::Seat(seat) = game.turn() { seat } else { Seat::One };
    game.roll(dice).unwrap_or_else(|| any_move(played.kind(), &game.board(Secrets::Of(seat)), seat, dice))
}

pub fn people() -> BySeat<Player> {
    BySeat::from_fn(|seat| Player::new(seat, None))
}

pub fn finished(kind: GameKind, seed: u64) -> Match {
    let dice = &mut Dice::new(seed);
    let mut played = Match::new(&AnyOptions::sample(kind, dice), people());
    while played.status() == Status::Playing {
        let mut choose = || any_move_in(&played, dice);
        let step = if played.game().turn() == Turn::Both {
            Step::Both(BySeat(choose(), choose()))
        } else {
            Step::One(choose())
        };
        played.play(step).unwrap();
    }
    played
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Cuts, inserts and overwrites. Half the results get their checksums mended, to reach the parsers behind them.
pub fn mutated(samples: Vec<String>) -> impl Strategy<Value = String> {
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

fn samples() -> impl Iterator<Item = Match> {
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
            if let Some(Step::Both(BySeat(half, _))) = played.steps().get(length) {
                assert_eq!(earlier.play(Step::One(half.clone())), Err(Illegal::OutOfTurn));
            }
        }
    }
}

#[test]
fn a_game_with_secret_moves_says_so_and_can_prove_them() {
    for played in samples() {
        for step in played.steps() {
            if let Step::Both(moves) = step {
                assert!(played.kind().info().has_secrets && moves.iter().all(|chosen| chosen.secret_text().is_some()));
            }
        }
    }
}

/// The match again with one fleet swapped, for as long as every shot gets the answer that it got before.
fn with_another_fleet(played: &Match, seat: Seat, dice: &mut Dice) -> Vec<Match> {
    let public = |played: &Match| {
        let AnyBoard::Battleship(seen) = played.game().board(Secrets::Hidden) else { unreachable!() };
        BySeat::from_fn(|seat| seen.battle.waters(seat).shots().to_vec())
    };
    let (mut steps, mut twin, mut original) = (played.steps().to_vec(), played.prefix(0), played.prefix(0));
    let Step::Both(fleets) = &mut steps[0] else { unreachable!() };
    fleets[seat] = any_move_in(&twin, dice);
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
            let boards = |secrets| [&real, &twin].map(|played| played.game().board(secrets));
            assert!(real.game().holds_secrets());
            for [real, twin] in [Secrets::Hidden, Secrets::Of(seat.other())].map(boards) {
                assert_eq!(real, twin);
            }
            let [real, twin] = boards(Secrets::Of(seat));
            assert_ne!(real, twin);
            compared += 1;
        }
    }
    assert!(compared > 250, "only {compared} positions were compared");
}
