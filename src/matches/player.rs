use super::bits::{Reader, Writer};
use crate::rules::{Name, Seat};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Random,
    #[default]
    Casual,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Random, Self::Casual, Self::Expert];

    pub fn name(self) -> &'static str {
        ["Random", "Casual", "Expert"][self as usize]
    }
}

/// The mark that a player draws. Records store its position: append only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Token {
    Cross,
    Ring,
    Triangle,
    Square,
    Star,
    Heart,
}

impl Token {
    pub const ALL: &[Self] = &[Self::Cross, Self::Ring, Self::Triangle, Self::Square, Self::Star, Self::Heart];

    pub fn name(self) -> &'static str {
        ["X", "O", "Triangle", "Square", "Star", "Heart"][self as usize]
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The computer's level, or `None` for a person.
    pub level: Option<Level>,
    pub name: Option<Name>,
    pub token: Token,
}

impl Player {
    /// A nameless player with the seat's usual token.
    pub fn new(seat: Seat, level: Option<Level>) -> Self {
        Self { level, name: None, token: Token::ALL[seat.index()] }
    }

    pub fn is_person(&self) -> bool {
        self.level.is_none()
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        out.bits(self.level.map_or(0, |level| level as usize + 1), 3);
        out.bits(self.token as usize, 4);
        write_name(&self.name, out);
    }

    pub(crate) fn read(from: &mut Reader) -> Option<Self> {
        let level = from.one_of(&[None, Some(Level::Random), Some(Level::Casual), Some(Level::Expert)], 3)?;
        let token = from.one_of(Token::ALL, 4)?;
        Some(Self { level, name: read_name(from)?, token })
    }
}

pub(crate) fn write_name(name: &Option<Name>, out: &mut Writer) {
    if let Some(name) = out.some(name) {
        out.text(name.as_str());
    }
}

pub(crate) fn read_name(from: &mut Reader) -> Option<Option<Name>> {
    from.some(|from| Name::saved(&from.text()?).ok())
}
