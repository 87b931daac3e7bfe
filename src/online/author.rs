//! Which room, and which of its two people.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::rules::Seat;

pub(super) type Hash = [u8; 32];
pub type PublicKey = [u8; 32];

/// Made from a room's secret, and the same on both devices. Relays know a room by this alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId(pub [u8; 16]);

impl RoomId {
    pub fn parse(text: &str) -> Option<Self> {
        unhex(text).map(Self)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&hex::encode(self.0))
    }
}

/// For the life of a room. Which seat of a game each has changes from match to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The side that the role has in a cup, whichever seat it has in each match.
    pub fn side(self) -> Seat {
        Seat::BOTH[self.index()]
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

/// Whoever writes a snapshot. A commitment is bound to its author, so that it is of no use to anyone else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Author {
    pub room: RoomId,
    pub role: Role,
}

impl Author {
    pub(super) fn friend(self) -> Self {
        Self { role: self.role.other(), ..self }
    }
}

/// SHA-256, kept apart from every other use by the protocol's version and a `purpose`.
pub(super) fn hash(purpose: &str, bytes: &[u8]) -> Hash {
    Sha256::digest([b"pocket-duels 1 ", purpose.as_bytes(), b" ", bytes].concat()).into()
}

/// The first bytes of a hash, or of fresh entropy.
pub(super) fn start_of<const COUNT: usize>(bytes: [u8; 32]) -> [u8; COUNT] {
    std::array::from_fn(|nth| bytes[nth])
}

pub(super) fn unhex<const COUNT: usize>(text: &str) -> Option<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    hex::decode_to_slice(text, &mut bytes).ok().map(|()| bytes)
}
