//! Which of two copies of a match is the later, if either is.
//!
//! A copy replaces another only if it has been through every position that the other has, counting those it undid.
//! That order is the same on every device, so imports end with the same matches whichever way round they are made.

use std::cmp::Ordering;

use crate::journal::entry::Entry;
use crate::play::Status;
use crate::rules::GameKind;

pub(super) struct Version<'a> {
    seed: u64,
    /// Fingerprints, sorted.
    positions: Vec<u32>,
    /// Settles it between copies that have been through the same positions.
    rank: ([u32; 5], &'a str),
}

impl<'a> Version<'a> {
    pub(super) fn of(text: &'a str, kind: GameKind) -> Option<Self> {
        let entry = Entry::parse(text, kind).ok()?;
        let (seed, revision) = (entry.seeds.game, entry.revision);
        let table = entry.table().ok()?;
        let played = table.played();
        let mut positions = Vec::new();
        for position in played.fingerprints().into_iter().chain(table.envelope().undone.iter().copied()) {
            if let Err(place) = positions.binary_search(&position) {
                positions.insert(place, position);
            }
        }
        let (ended, sealed) = (played.status() != Status::Playing, table.sealed_by_person().is_some());
        Some(Self {
            seed,
            positions,
            rank: ([played.undos(), ended.into(), sealed.into(), played.hints(), revision], text),
        })
    }

    /// `None` if each has something that the other lacks.
    pub(super) fn compare(&self, other: &Self) -> Option<Ordering> {
        let covers = |one: &Self, two: &Self| two.positions.iter().all(|at| one.positions.binary_search(at).is_ok());
        match (covers(self, other), covers(other, self)) {
            _ if self.seed != other.seed => None,
            (true, true) => Some(self.rank.cmp(&other.rank)),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        }
    }
}
