//! How each game's options and moves are written as bits. `docs/formats.md` lists the layouts, which are frozen.

use super::bits::{Reader, Writer};
use crate::rules::battleship::{self, Battleship, Cell, Direction, Fleet, Ship, Variant};
use crate::rules::fight::{Fight, Fighter, Pairing, Roll, Stat};
use crate::rules::rpsls::{self, Gesture, Length, Rpsls};
use crate::rules::tic_tac_toe::{self, TicTacToe};
use crate::rules::x99::{Plan, X99};
use crate::rules::{Coord, Game, GameKind, Name, Seat, Turn};

/// A game whose matches have a text record: each of the five.
pub trait Recorded: Notation {}

impl<G: Notation> Recorded for G {}

pub trait Notation: Game {
    fn kind(&self) -> GameKind {
        Self::KIND
    }

    /// Whether this type holds positions of that game.
    fn holds(kind: GameKind) -> bool {
        kind == Self::KIND
    }

    fn write_options(options: &Self::Options, out: &mut Writer);
    fn read_options(kind: GameKind, from: &mut Reader) -> Option<Self::Options>;
    fn write_move(chosen: &Self::Move, out: &mut Writer);
    /// Reads the next move to be made in this position.
    fn read_move(&self, from: &mut Reader) -> Option<Self::Move>;
}

impl Notation for Rpsls {
    fn write_options(options: &rpsls::Options, out: &mut Writer) {
        out.flag(options.classic);
        out.bits(options.length as usize, 3);
    }

    fn read_options(_: GameKind, from: &mut Reader) -> Option<rpsls::Options> {
        Some(rpsls::Options { classic: from.flag()?, length: from.one_of(&Length::ALL, 3)? })
    }

    fn write_move(gesture: &Gesture, out: &mut Writer) {
        const { assert!(Gesture::COUNT <= 8, "a ninth gesture needs a new record version") };
        out.bits(gesture.index(), 3);
    }

    fn read_move(&self, from: &mut Reader) -> Option<Gesture> {
        Gesture::from_index(from.bits(3)?)
    }
}

impl Notation for X99 {
    fn write_options((): &(), _: &mut Writer) {}

    fn read_options(_: GameKind, _: &mut Reader) -> Option<()> {
        Some(())
    }

    fn write_move(plan: &Plan, out: &mut Writer) {
        for (gesture, strength) in plan.gestures().into_iter().zip(plan.strengths()) {
            out.bits(gesture.index(), 2);
            out.bits(strength.into(), 7);
        }
    }

    fn read_move(&self, from: &mut Reader) -> Option<Plan> {
        let mut read = || Some((from.one_of(&Gesture::CLASSIC, 2)?, from.bits(7)? as u16));
        let moves = [read()?, read()?, read()?];
        Plan::new(moves.map(|(gesture, _)| gesture), moves.map(|(_, strength)| strength)).ok()
    }
}

impl Notation for TicTacToe {
    fn write_options(options: &tic_tac_toe::Options, out: &mut Writer) {
        out.bits(options.opener.index(), 1);
    }

    fn read_options(_: GameKind, from: &mut Reader) -> Option<tic_tac_toe::Options> {
        Some(tic_tac_toe::Options { opener: from.one_of(&Seat::BOTH, 1)? })
    }

    fn write_move(cell: &tic_tac_toe::Cell, out: &mut Writer) {
        out.bits(cell.index(), 4);
    }

    fn read_move(&self, from: &mut Reader) -> Option<tic_tac_toe::Cell> {
        Coord::from_index(from.bits(4)?)
    }
}

impl Notation for Battleship {
    fn write_options(options: &battleship::Options, out: &mut Writer) {
        out.flag(options.variant.five_ships);
        out.flag(options.variant.may_touch);
        out.flag(options.hit_shoots_again);
    }

    fn read_options(_: GameKind, from: &mut Reader) -> Option<battleship::Options> {
        let variant = Variant { five_ships: from.flag()?, may_touch: from.flag()? };
        Some(battleship::Options { variant, hit_shoots_again: from.flag()? })
    }

    fn write_move(chosen: &battleship::Move, out: &mut Writer) {
        match chosen {
            battleship::Move::Fire(cell) => out.bits(cell.index(), 7),
            battleship::Move::Place(fleet) => fleet.ships().iter().for_each(|ship| {
                out.bits(ship.first().index(), 7);
                out.flag(ship.is_vertical());
            }),
        }
    }

    fn read_move(&self, from: &mut Reader) -> Option<battleship::Move> {
        if self.turn() != Turn::Both {
            return Cell::from_index(from.bits(7)?).map(battleship::Move::Fire);
        }
        let variant = self.options().variant;
        let ship =
            |length: &usize| Ship::new(Cell::from_index(from.bits(7)?)?, from.one_of(&Direction::ALL, 1)?, *length);
        let ships = variant.lengths().iter().map(ship).collect::<Option<_>>()?;
        Fleet::new(variant, ships).ok().map(battleship::Move::Place)
    }
}

impl Notation for Fight {
    fn write_options(pairing: &Pairing, out: &mut Writer) {
        for fighter in Seat::BOTH.map(|seat| pairing.fighter(seat)) {
            out.text(fighter.name().as_str());
            Stat::ALL.into_iter().for_each(|stat| out.bits(fighter.stat(stat).into(), 10));
        }
    }

    fn read_options(_: GameKind, from: &mut Reader) -> Option<Pairing> {
        let mut read = || {
            let name = Name::saved(&from.text()?).ok()?;
            Fighter::new(name, [from.bits(10)?, from.bits(10)?, from.bits(10)?].map(|stat| stat as u16)).ok()
        };
        Pairing::new([read()?, read()?]).ok()
    }

    fn write_move(roll: &Roll, out: &mut Writer) {
        out.bits(roll.value().into(), 3);
    }

    fn read_move(&self, from: &mut Reader) -> Option<Roll> {
        from.one_of(&Roll::ALL, 3)
    }
}
