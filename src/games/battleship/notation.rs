use super::rules::{Battleship, Cell, Direction, Fleet, Move, Options, Report, Ship, Variant};
use crate::games::{Notation, Observation};
use crate::rules::bits::{Reader, Writer};
use crate::rules::{Game, Turn};

impl Notation for Battleship {
    /// One bit each for five ships, for ships that may touch, and for a hit that shoots again.
    fn write_options(options: &Options, out: &mut Writer) {
        out.flag(options.variant.five_ships);
        out.flag(options.variant.may_touch);
        out.flag(options.hit_shoots_again);
    }

    fn read_options(from: &mut Reader) -> Option<Options> {
        let variant = Variant { five_ships: from.flag()?, may_touch: from.flag()? };
        Some(Options { variant, hit_shoots_again: from.flag()? })
    }

    /// A shot is seven bits for its cell. A fleet is the place of each ship, longest first.
    fn write_move(chosen: &Move, out: &mut Writer) {
        match chosen {
            Move::Fire(cell) => out.bits(cell.index(), 7),
            Move::Place(fleet) => write_fleet(fleet, out),
        }
    }

    fn read_move(&self, from: &mut Reader) -> Option<Move> {
        match self.turn() {
            Turn::Both => read_fleet(self.options().variant, from).map(Move::Place),
            _ => read_cell(from).map(Move::Fire),
        }
    }
}

pub fn write_fleet(fleet: &Fleet, out: &mut Writer) {
    for ship in fleet.ships() {
        write_place(*ship, out);
    }
}

pub fn read_fleet(variant: Variant, from: &mut Reader) -> Option<Fleet> {
    let ship = |length: &usize| Ship::new(read_cell(from)?, read_direction(from)?, *length);
    Fleet::new(variant, variant.lengths().iter().map(ship).collect::<Option<_>>()?).ok()
}

impl Observation for Vec<Ship> {
    const LIMIT: usize = 8;
    const COUNT_INDEX: usize = 2;

    /// Four bits for the number of ships, and then each ship.
    fn write(&self, out: &mut Writer) {
        out.bits(self.len(), 4);
        for ship in self {
            write_ship(*ship, out);
        }
    }

    fn read(from: &mut Reader) -> Option<Self> {
        (0..from.bits(4)?).map(|_| read_ship(from)).collect()
    }
}

/// Two bits for a miss, a hit or a sinking. A sinking is followed by its ship.
pub fn write_report(report: Report, out: &mut Writer) {
    match report {
        Report::Miss => out.bits(0, 2),
        Report::Hit => out.bits(1, 2),
        Report::Sunk(ship) => {
            out.bits(2, 2);
            write_ship(ship, out);
        }
    }
}

pub fn read_report(from: &mut Reader) -> Option<Report> {
    match from.bits(2)? {
        0 => Some(Report::Miss),
        1 => Some(Report::Hit),
        2 => read_ship(from).map(Report::Sunk),
        _ => None,
    }
}

pub fn read_cell(from: &mut Reader) -> Option<Cell> {
    Cell::from_index(from.bits(7)?)
}

/// Seven bits for the ship's first cell, and one for whether it points down.
fn write_place(ship: Ship, out: &mut Writer) {
    out.bits(ship.first().index(), 7);
    out.flag(ship.is_vertical());
}

fn read_direction(from: &mut Reader) -> Option<Direction> {
    from.one_of(&Direction::ALL, 1)
}

/// The ship's place, and three bits for its length.
fn write_ship(ship: Ship, out: &mut Writer) {
    write_place(ship, out);
    out.bits(ship.length(), 3);
}

fn read_ship(from: &mut Reader) -> Option<Ship> {
    Ship::new(read_cell(from)?, read_direction(from)?, from.bits(3)?)
}
