//! Which of two copies of a match is the later, if either is.
//!
//! A copy replaces another only if it has been through every position that the other has, counting those it undid.
//! That order is the same on every device, so imports end with the same matches whichever way round they are made.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use crate::games::GameKind;
use crate::matches::Status;
use crate::storage::entry::Entry;

pub(super) struct MatchCopy<'a> {
    seed: u64,
    /// The fingerprint of each position that the match has been through.
    positions: BTreeSet<u32>,
    /// Settles it between copies that have been through the same positions.
    rank: ([u32; 5], &'a str),
}

impl<'a> MatchCopy<'a> {
    pub(super) fn of(text: &'a str, kind: GameKind) -> Option<Self> {
        let entry = Entry::parse(text, kind).ok()?;
        let (seed, revision) = (entry.seeds.game, entry.revision);
        let local = entry.local().ok()?;
        let played = local.played();
        let positions = played.fingerprints().into_iter().chain(local.meta().undone.iter().copied()).collect();
        let (ended, sealed) = (played.status() != Status::Playing, local.sealed_by_person().is_some());
        Some(Self {
            seed,
            positions,
            rank: ([played.undos(), ended.into(), sealed.into(), played.hints(), revision], text),
        })
    }

    /// `None` if each has something that the other lacks.
    pub(super) fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self.positions.is_superset(&other.positions), self.positions.is_subset(&other.positions)) {
            _ if self.seed != other.seed => None,
            (true, true) => Some(self.rank.cmp(&other.rank)),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        }
    }
}
