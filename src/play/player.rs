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
}
