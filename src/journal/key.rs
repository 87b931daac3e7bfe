//! What is stored under which key.

use std::fmt;

use super::daily::{Attempt, Day};
use super::entry::{Entry, Slot};
use super::settings::Settings;
use crate::play::RecordError;
use crate::rules::GameKind;

/// A match's identity for life: when its first move was made, its game, and some luck against collisions.
///
/// As text it has a fixed width, so keys sort by time without any entry being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MatchId {
    /// Milliseconds since 1970.
    pub time: u64,
    pub kind: GameKind,
    pub luck: u16,
}

impl MatchId {
    pub(super) const LATEST_TIME: u64 = (1 << 44) - 1;

    pub(super) fn parse(text: &str) -> Option<Self> {
        let lower_hex = text.len() == 16 && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        let bits = u64::from_str_radix(text, 16).ok().filter(|_| lower_hex)?;
        Some(Self { time: bits >> 20, kind: *GameKind::ALL.get((bits >> 16 & 15) as usize)?, luck: bits as u16 })
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.time << 20 | (self.kind as u64) << 16 | u64::from(self.luck))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Match(MatchId),
    /// The match that a game's route opens on.
    Slot(GameKind),
    Daily(Day),
    Settings,
}

impl Key {
    pub(super) fn parse(key: &str) -> Option<Self> {
        match key.split_once(':') {
            Some(("match", id)) => MatchId::parse(id).map(Self::Match),
            Some(("now", slug)) => GameKind::ALL.iter().copied().find(|kind| kind.slug() == slug).map(Self::Slot),
            Some(("daily", day)) => {
                day.parse().ok().filter(|number: &u16| number.to_string() == day).map(Day).map(Self::Daily)
            }
            _ => (key == "settings").then_some(Self::Settings),
        }
    }

    /// Whether this release can open `text`, replaying any match in it.
    pub(super) fn check(self, text: &str) -> Result<(), RecordError> {
        match self {
            Self::Match(id) => Entry::parse(text)?.check(id.kind),
            Self::Slot(kind) => match Slot::parse(text, kind)? {
                Slot::Held(entry) => entry.check(kind),
                Slot::Pointer(_) => Ok(()),
            },
            Self::Daily(day) => Attempt::parse(day, text).map(drop),
            Self::Settings => Settings::parse(text).map(drop),
        }
    }

    /// Like [`Self::check`], but trusts a match whose version and checksums hold, and so is far quicker.
    pub(super) fn check_lightly(self, text: &str) -> Result<(), RecordError> {
        match self {
            Self::Match(_) => Entry::parse(text).map(drop),
            Self::Slot(kind) => Slot::parse(text, kind).map(drop),
            _ => self.check(text),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Match(id) => write!(out, "match:{id}"),
            Self::Slot(kind) => write!(out, "now:{}", kind.slug()),
            Self::Daily(day) => write!(out, "daily:{}", day.0),
            Self::Settings => out.write_str("settings"),
        }
    }
}
