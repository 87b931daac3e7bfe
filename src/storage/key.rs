//! What is stored under which key.

use std::fmt;

use crate::contests::party::PartyId;
use crate::contests::{Day, Track};
use crate::games::{Family, GameKind};
use crate::online::RoomId;

/// A match's identity for life: when its first move was made, its game, and a random suffix against collisions.
///
/// As text it has a fixed width, so keys sort by time without any entry being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchId {
    /// Milliseconds since 1970.
    pub time: u64,
    pub kind: GameKind,
    pub suffix: u16,
}

impl MatchId {
    pub(super) const LATEST_TIME: u64 = (1 << 44) - 1;

    pub fn parse(text: &str) -> Option<Self> {
        let lower_hex = text.len() == 16 && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        let bits = u64::from_str_radix(text, 16).ok().filter(|_| lower_hex)?;
        Some(Self { time: bits >> 20, kind: *GameKind::ALL.get((bits >> 16 & 15) as usize)?, suffix: bits as u16 })
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.time << 20 | (self.kind as u64) << 16 | u64::from(self.suffix))
    }
}

/// Where one of a game's matches is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Current(Track),
    /// The latest match between computers. It is kept apart, so that watching never replaces a person's match.
    Watched,
    History(MatchId),
}

impl Place {
    /// The match that the game opens on.
    pub const FREE: Self = Self::Current(Track::Free);

    pub fn id(self) -> Option<MatchId> {
        if let Self::History(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Match(MatchId),
    Current(GameKind, Track),
    Watched(GameKind),
    Setup(GameKind),
    /// Which of a game's forms was played last.
    Form(Family),
    Daily(Day),
    Room(RoomId),
    Party(PartyId),
    /// By the id that relays know it by, and the start of its author's key.
    PartyEvent(RoomId, [u8; 8]),
    LocalParty(PartyId),
    /// Which cup is the device's current one.
    Cup,
    People,
    Settings,
    /// The chosen language's tag, as plain text, since `language.js` reads it before the app has loaded.
    Language,
}

impl Key {
    pub(super) fn of(kind: GameKind, place: Place) -> Self {
        match place {
            Place::Current(track) => Self::Current(kind, track),
            Place::Watched => Self::Watched(kind),
            Place::History(id) => Self::Match(id),
        }
    }

    /// What the keys of a game's matches look like, with a dot for each digit that varies.
    pub(super) fn pattern_of(kind: GameKind) -> String {
        format!("match:...........{:x}....", kind as u8)
    }

    pub(super) fn parse(key: &str) -> Option<Self> {
        match key.split_once(':') {
            Some(("match", id)) => MatchId::parse(id).map(Self::Match),
            Some(("now", slug)) => Some(Self::Current(GameKind::from_slug(slug)?, Track::Free)),
            Some(("ladder", slug)) => Some(Self::Current(GameKind::from_slug(slug)?, Track::Ladder)),
            Some(("cup", slug)) => Some(Self::Current(GameKind::from_slug(slug)?, Track::Cup)),
            Some(("party-match", slug)) => Some(Self::Current(GameKind::from_slug(slug)?, Track::Party)),
            Some(("watch", slug)) => GameKind::from_slug(slug).map(Self::Watched),
            Some(("setup", slug)) => GameKind::from_slug(slug).map(Self::Setup),
            Some(("form", slug)) => Family::from_slug(slug).map(Self::Form),
            Some(("daily", day)) => {
                day.parse().ok().filter(|number: &u16| number.to_string() == day).map(Day).map(Self::Daily)
            }
            // An id is written in lower case, and would not be found under any other spelling.
            Some((_, id)) if id.contains(|letter: char| letter.is_ascii_uppercase()) => None,
            Some(("room", id)) => RoomId::parse(id).map(Self::Room),
            Some(("party", id)) => PartyId::parse(id).map(Self::Party),
            Some(("party-event", ids)) => {
                let (id, author) = ids.split_once(':')?;
                Some(Self::PartyEvent(RoomId::parse(id)?, hex::FromHex::from_hex(author).ok()?))
            }
            Some(("local-party", id)) => PartyId::parse(id).map(Self::LocalParty),
            None if key == "cup" => Some(Self::Cup),
            None if key == "language" => Some(Self::Language),
            None if key == "people" => Some(Self::People),
            _ => (key == "settings").then_some(Self::Settings),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Match(id) => write!(out, "match:{id}"),
            Self::Current(kind, track) => {
                write!(out, "{}:{}", ["now", "ladder", "cup", "party-match"][*track as usize], kind.slug())
            }
            Self::Watched(kind) => write!(out, "watch:{}", kind.slug()),
            Self::Setup(kind) => write!(out, "setup:{}", kind.slug()),
            Self::Form(family) => write!(out, "form:{}", family.slug()),
            Self::Daily(day) => write!(out, "daily:{}", day.0),
            Self::Room(id) => write!(out, "room:{id}"),
            Self::Party(id) => write!(out, "party:{id}"),
            Self::PartyEvent(id, author) => write!(out, "party-event:{id}:{}", hex::encode(author)),
            Self::LocalParty(id) => write!(out, "local-party:{id}"),
            Self::Cup => out.write_str("cup"),
            Self::Language => out.write_str("language"),
            Self::People => out.write_str("people"),
            Self::Settings => out.write_str("settings"),
        }
    }
}
