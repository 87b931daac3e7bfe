use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Level, Name, Seat};

/// The mark that a player draws. Records store its position: append only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub fn write(&self, out: &mut Writer) {
        out.bits(self.level.map_or(0, |level| level as usize + 1), 3);
        out.bits(self.token as usize, 4);
        write_name(&self.name, out);
    }

    pub fn read(from: &mut Reader) -> Option<Self> {
        let level = from.one_of(&[None, Some(Level::Random), Some(Level::Casual), Some(Level::Expert)], 3)?;
        let token = from.one_of(Token::ALL, 4)?;
        Some(Self { level, name: read_name(from)?, token })
    }
}

pub fn read_players(from: &mut Reader) -> Option<BySeat<Player>> {
    Some(BySeat(Player::read(from)?, Player::read(from)?))
}

pub fn write_name(name: &Option<Name>, out: &mut Writer) {
    if let Some(name) = out.some(name) {
        out.text(name.as_str());
    }
}

pub fn read_name(from: &mut Reader) -> Option<Option<Name>> {
    from.some(|from| Name::saved(&from.text()?).ok())
}
