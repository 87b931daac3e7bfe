//! What a party is to play, as its organiser chose it.

use std::fmt;

use super::hunt::HuntPlan;
use crate::games::{AnyOptions, GameKind};
use crate::rules::bits::{Reader, Writer};

pub const FEWEST_MEMBERS: usize = 3;
const MOST_MEMBERS: usize = 32;
const MOST_IN_LEAGUE: usize = 8;

/// Tells a party from every other, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartyId(pub [u8; 16]);

impl PartyId {
    pub fn parse(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }
}

impl fmt::Display for PartyId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&hex::encode(self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Knockout(Games),
    League(Games),
    Hunt(HuntPlan),
}

/// The game of each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Games {
    One(GameKind),
    /// A different one each round.
    Mixed,
}

impl Games {
    /// Links and saves store a position in this list, so only append to it.
    pub const ALL: [Self; 8] = [
        Self::One(GameKind::Rpsls),
        Self::One(GameKind::OneThrow),
        Self::One(GameKind::X99),
        Self::One(GameKind::Vanishing),
        Self::One(GameKind::Salvo),
        Self::One(GameKind::Build),
        Self::One(GameKind::Ultimate),
        Self::Mixed,
    ];
    /// Every phone of a party must agree on this order, so it must not change.
    const MIX: [GameKind; 5] = [GameKind::Rpsls, GameKind::Vanishing, GameKind::Build, GameKind::X99, GameKind::Salvo];

    pub fn in_round(self, round: usize) -> GameKind {
        match self {
            Self::One(kind) => kind,
            Self::Mixed => Self::MIX[round % Self::MIX.len()],
        }
    }

    /// The quick options, in which the first seat opens.
    pub fn options(self, round: usize) -> AnyOptions {
        AnyOptions::for_friends(self.in_round(round)).for_room()
    }
}

impl Plan {
    pub fn capacity(self) -> usize {
        match self {
            Self::League(_) => MOST_IN_LEAGUE,
            Self::Knockout(_) | Self::Hunt(_) => MOST_MEMBERS,
        }
    }

    pub fn games(self) -> Option<Games> {
        match self {
            Self::Knockout(games) | Self::League(games) => Some(games),
            Self::Hunt(_) => None,
        }
    }

    pub fn hunt(self) -> Option<HuntPlan> {
        if let Self::Hunt(hunt) = self { Some(hunt) } else { None }
    }

    pub fn write(self, out: &mut Writer) {
        let place = |games| Games::ALL.iter().position(|listed| *listed == games).unwrap_or_default();
        match self {
            Self::Knockout(games) => {
                out.bits(0, 3);
                out.bits(place(games), 5);
            }
            Self::League(games) => {
                out.bits(1, 3);
                out.bits(place(games), 5);
            }
            Self::Hunt(hunt) => {
                out.bits(2, 3);
                hunt.write(out);
            }
        }
    }

    pub fn read(from: &mut Reader) -> Option<Self> {
        match from.bits(3)? {
            0 => from.one_of(&Games::ALL, 5).map(Self::Knockout),
            1 => from.one_of(&Games::ALL, 5).map(Self::League),
            2 => HuntPlan::read(from).map(Self::Hunt),
            _ => None,
        }
    }
}
