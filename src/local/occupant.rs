//! Who sits in a seat.

use crate::rules::{BySeat, Level, Name};

/// A person on this device, whatever their seat and however their name is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PersonId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(PersonId),
    /// Someone on another device.
    Friend,
    Computer(Level),
}

impl Occupant {
    pub fn person(self) -> Option<PersonId> {
        if let Self::Person(id) = self { Some(id) } else { None }
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Computer(level) = self { Some(level) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Computer,
    TwoPlayers,
    Watch,
}

impl Mode {
    /// Saves store a position in this list, so only append to it.
    pub const ALL: [Self; 3] = [Self::Computer, Self::TwoPlayers, Self::Watch];

    pub fn of(levels: BySeat<Option<Level>>) -> Self {
        match levels {
            BySeat(None, None) => Self::TwoPlayers,
            BySeat(Some(_), Some(_)) => Self::Watch,
            _ => Self::Computer,
        }
    }
}
