//! What every game must do, checked on random matches. Other tests borrow the matches.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::fields::checksum;
use super::{Match, Player, Recorded, Status, with_game};
use crate::rules::battleship::{self, Battleship, Fleet, Variant};
use crate::rules::fight::{Fight, Fighter, Pairing};
use crate::rules::rpsls::{self, Length, Rpsls};
use crate::rules::tic_tac_toe::{self, TicTacToe};
use crate::rules::x99::{Plan, X99};
use crate::rules::{Dice, Game, GameKind, Illegal, Name, Seat, Step, Turn};

pub(crate) const AWKWARD_NAME: &str = "<b>&\"/#%,😀 علي";

pub(crate) trait Sampled: Recorded {
    fn any_options(dice: &mut Dice) -> Self::Options;
    fn any_move(&self, dice: &mut Dice) -> Self::Move;
}

fn any<T>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> T {
    let mut items: Vec<_> = items.into_iter().collect();
    items.swap_remove(dice.below(items.len()))
}

impl Sampled for Rpsls {
    fn any_options(dice: &mut Dice) -> rpsls::Options {
        rpsls::Options { classic: any([true, false], dice), length: any(Length::ALL.into_iter().skip(1), dice) }
    }

    fn any_move(&self, dice: &mut Dice) -> Self::Move {
        any(self.options().gestures(), dice)
    }
}

impl Sampled for X99 {
    fn any_options(_: &mut Dice) {}

    fn any_move(&self, dice: &mut Dice) -> Plan {
        Plan::random(dice)
    }
}

impl Sampled for TicTacToe {
    fn any_options(dice: &mut Dice) -> tic_tac_toe::Options {
        tic_tac_toe::Options { opener: any(Seat::BOTH, dice) }
    }

    fn any_move(&self, dice: &mut Dice) -> Self::Move {
        any(self.free_cells(), dice)
    }
}

impl Sampled for Battleship {
    fn any_options(dice: &mut Dice) -> battleship::Options {
        battleship::Options { variant: any(Variant::ALL, dice), hit_shoots_again: any([true, false], dice) }
    }

    fn any_move(&self, dice: &mut Dice) -> Self::Move {
        match self.turn() {
            Turn::Seat(seat) => battleship::Move::Fire(any(self.waters(seat.other()).open().iter(), dice)),
            _ => battleship::Move::Place(Fleet::random(self.options().variant, dice)),
        }
    }
}

impl Sampled for Fight {
    fn any_options(dice: &mut Dice) -> Pairing {
        let stats = [1 + dice.below(200) as u16, 20 + dice.below(20) as u16, dice.below(22) as u16];
        let fighter = Fighter::new(Name::new(AWKWARD_NAME).unwrap(), stats).unwrap();
        Pairing::new([fighter, Pairing::default().fighter(Seat::Two).clone()]).unwrap()
    }

    fn any_move(&self, dice: &mut Dice) -> Self::Move {
        self.roll(dice).unwrap()
    }
}

pub(crate) fn people() -> [Player; 2] {
    Seat::BOTH.map(|seat| Player::new(seat, None))
}

pub(crate) fn finished<G: Sampled>(seed: u64) -> Match<G> {
    let dice = &mut Dice::new(seed);
    let mut played = Match::<G>::new(&G::any_options(dice), people());
    while played.status() == Status::Playing {
        let mut choose = || played.game().any_move(dice);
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

fn conforms<G: Sampled>(seed: u64) {
    let played = finished::<G>(seed);
    assert!(matches!(played.game().turn(), Turn::Over(_)), "the rules, not the step limit, end it");
    assert_eq!(played.clone().play(played.steps()[0].clone()), Err(Illegal::Over));
    for length in 0..=played.steps().len() {
        let earlier = played.prefix(length);
        assert_eq!(earlier.to_string().parse().as_ref(), Ok(&earlier));
        let Some(Step::Both(secrets)) = played.steps().get(length) else { continue };
        assert_eq!(earlier.clone().play(Step::One(secrets[0].clone())), Err(Illegal::OutOfTurn));
        for seat in Seat::BOTH {
            let (mut changed, mut swapped) = (earlier.clone(), secrets.clone());
            swapped[seat.index()] = earlier.game().any_move(&mut Dice::new(!seed));
            changed.play(Step::Both(swapped)).unwrap();
            if changed.game().holds_secrets() {
                assert_eq!(changed.game().view(seat.other()), played.prefix(length + 1).game().view(seat.other()));
            }
        }
    }
}

#[test]
fn every_game_ends_survives_saving_at_each_step_and_keeps_its_secrets() {
    for kind in GameKind::ALL {
        (0..12).for_each(|seed| with_game!(kind, G => conforms::<G>(seed)));
    }
}
