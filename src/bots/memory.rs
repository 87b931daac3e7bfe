//! What has been seen of one person in their earlier matches.

use crate::matches::AnyView;
use crate::matches::bits::{Reader, Writer};
use crate::matches::notation::Notation;
use crate::rules::battleship::{Cell, Direction, Ship};
use crate::rules::rpsls::{Gesture, Rpsls};
use crate::rules::x99::{Plan, X99};
use crate::rules::{Game, Seat};

const MOST_THROWS: usize = 300;
const MOST_PLANS: usize = 80;
const MOST_FLEETS: usize = 8;

/// Oldest first. In each pair the other side's move comes first, and then the person's.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memory {
    pub throws: Vec<[Gesture; 2]>,
    pub plans: Vec<[Plan; 2]>,
    /// The ships that were seen of each.
    pub fleets: Vec<Vec<Ship>>,
}

fn keep_latest<T>(earlier: &mut Vec<T>, mut later: Vec<T>, most: usize) {
    earlier.append(&mut later);
    earlier.drain(..earlier.len().saturating_sub(most));
}

impl Memory {
    /// Of the person in `seat`, from the end of one match.
    pub(crate) fn of(view: &AnyView, seat: Seat) -> Self {
        let mut memory = Self::default();
        match view {
            AnyView::Rpsls(game) => memory.throws = game.view(seat.other()).rounds,
            AnyView::X99(game) => memory.plans.extend(game.view(seat.other())),
            AnyView::Battleship(seen) => {
                memory.fleets.extend(seen.fleets[seat.index()].as_ref().map(|it| it.ships().to_vec()))
            }
            AnyView::TicTacToe(_) | AnyView::FightClub(_) => {}
        }
        memory
    }

    pub(crate) fn followed_by(mut self, later: Self) -> Self {
        keep_latest(&mut self.throws, later.throws, MOST_THROWS);
        keep_latest(&mut self.plans, later.plans, MOST_PLANS);
        keep_latest(&mut self.fleets, later.fleets, MOST_FLEETS);
        self
    }

    /// Whether an earlier match of its game would add nothing.
    pub(crate) fn is_full(&self) -> bool {
        self.throws.len() >= MOST_THROWS || self.plans.len() >= MOST_PLANS || self.fleets.len() >= MOST_FLEETS
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        [self.throws.len(), self.plans.len(), self.fleets.len()].into_iter().for_each(|count| out.bits(count, 10));
        self.throws.as_flattened().iter().for_each(|throw| Rpsls::write_move(throw, out));
        self.plans.as_flattened().iter().for_each(|plan| X99::write_move(plan, out));
        for ships in &self.fleets {
            out.bits(ships.len(), 4);
            for ship in ships {
                out.bits(ship.first().index(), 7);
                out.flag(ship.is_vertical());
                out.bits(ship.length(), 3);
            }
        }
    }

    pub(crate) fn read(from: &mut Reader) -> Option<Self> {
        let ([throws, plans, fleets], mut memory) = ([from.bits(10)?, from.bits(10)?, from.bits(10)?], Self::default());
        for _ in 0..throws {
            memory.throws.push([Gesture::from_index(from.bits(3)?)?, Gesture::from_index(from.bits(3)?)?]);
        }
        let game = X99::new(&());
        for _ in 0..plans {
            memory.plans.push([game.read_move(from)?, game.read_move(from)?]);
        }
        for _ in 0..fleets {
            let mut ships = Vec::new();
            for _ in 0..from.bits(4)? {
                ships.push(Ship::new(
                    Cell::from_index(from.bits(7)?)?,
                    from.one_of(&Direction::ALL, 1)?,
                    from.bits(3)?,
                )?);
            }
            memory.fleets.push(ships);
        }
        Some(Self::default().followed_by(memory))
    }
}
