//! Who sits in a seat.

use crate::matches::Level;
use crate::rules::Name;

/// A person on this device, whatever their seat and however their name is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PersonId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub id: PersonId,
    pub name: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occupant {
    Person(PersonId),
    /// Someone on another device.
    Friend,
    Computer(Level),
}

impl Occupant {
    pub(crate) fn person(self) -> Option<PersonId> {
        if let Self::Person(id) = self { Some(id) } else { None }
    }

    pub(crate) fn level(self) -> Option<Level> {
        if let Self::Computer(level) = self { Some(level) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Computer,
    TwoPlayers,
    Watch,
}

impl Mode {
    /// Stored by position: append only.
    pub(crate) const ALL: [Self; 3] = [Self::Computer, Self::TwoPlayers, Self::Watch];

    pub(crate) fn of(levels: [Option<Level>; 2]) -> Self {
        match levels {
            [None, None] => Self::TwoPlayers,
            [Some(_), Some(_)] => Self::Watch,
            _ => Self::Computer,
        }
    }
}
