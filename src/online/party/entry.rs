//! What a member signs: their name, and the proof of each match or the shots of each hunt that they have finished.

use super::proof::Proof;
use super::roster::read_member_name;
use super::statement::Statement;
use crate::contests::party::Hunt;
use crate::rules::Name;
use crate::rules::bits::{Reader, Writer};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub name: Name,
    /// In seconds. Where there are too few places, the first to have joined get them.
    pub joined_at: u64,
    pub has_left: bool,
    pub proofs: Vec<Proof>,
    /// By fleet. One that is not finished has no shots here.
    pub hunts: Vec<Hunt>,
}

impl Entry {
    pub(super) fn new(name: Name, joined_at: u64) -> Self {
        Self { name, joined_at, has_left: false, proofs: Vec::new(), hunts: Vec::new() }
    }

    /// The draws that came before a match need no proof of their own, so an entry does not grow with them.
    pub(super) fn add_proof(&mut self, proof: Proof) {
        if !self.covers(&proof) {
            self.proofs.retain(|old| old.fixture.pairing != proof.fixture.pairing || old.fixture == proof.fixture);
            self.proofs.push(proof);
        }
    }

    pub(super) fn add_hunt(&mut self, fleet: usize, hunt: &Hunt) {
        self.hunts.resize(self.hunts.len().max(fleet + 1), Hunt::default());
        if self.hunts[fleet].shots.is_empty() {
            self.hunts[fleet] = hunt.clone();
        }
    }

    fn covers(&self, proof: &Proof) -> bool {
        let is_later = |own: &Proof| own.fixture.pairing == proof.fixture.pairing && own.fixture > proof.fixture;
        self.proofs.iter().any(|own| own == proof || is_later(own))
    }
}

impl Statement for Entry {
    fn write(&self, out: &mut Writer) {
        out.text(self.name.as_str());
        out.number(self.joined_at);
        out.flag(self.has_left);
        out.bits(self.proofs.len(), 5);
        self.proofs.iter().for_each(|proof| proof.write(out));
        Hunt::write_all(&self.hunts, out);
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some(Self {
            name: read_member_name(from)?,
            joined_at: from.number()?,
            has_left: from.flag()?,
            proofs: (0..from.bits(5)?).map(|_| Proof::read(from)).collect::<Option<_>>()?,
            hunts: Hunt::read_all(from)?,
        })
    }

    fn extends(&self, earlier: &Self) -> bool {
        let keeps = |(fleet, hunt): (usize, &Hunt)| hunt.shots.is_empty() || self.hunts.get(fleet) == Some(hunt);
        (self.has_left || !earlier.has_left)
            && earlier.proofs.iter().all(|proof| self.covers(proof))
            && earlier.hunts.iter().enumerate().all(keeps)
    }

    /// The other copy's hunts come first, as the party may have seen them, and there is one try at each fleet.
    fn merge(&mut self, other: &Self) {
        let own = std::mem::replace(self, other.clone());
        self.has_left |= own.has_left;
        own.proofs.into_iter().for_each(|proof| self.add_proof(proof));
        own.hunts.iter().enumerate().for_each(|(fleet, hunt)| self.add_hunt(fleet, hunt));
    }
}
