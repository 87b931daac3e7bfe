//! What the organiser signs: who is in, when joining ended, and the walkovers.

use super::invite::PartyInvite;
use super::statement::Statement;
use crate::contests::party::{FEWEST_MEMBERS, Walkover};
use crate::online::author::{PublicKey, hash, start_of};
use crate::rules::Name;
use crate::rules::bits::{Reader, Writer};

/// In code points. Thirty-two names of this length still fit in one event.
const LONGEST_NAME: usize = 36;
/// Beyond this, whoever was removed first could come back.
const MOST_REMOVED: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub key: PublicKey,
    pub name: Name,
    /// Counts the members of this name from 1, in the order in which they came, so that they can be told apart.
    pub number: usize,
}

pub fn fits_roster(name: &Name) -> bool {
    name.as_str().chars().count() <= LONGEST_NAME
}

pub(super) fn read_member_name(from: &mut Reader) -> Option<Name> {
    Name::saved(&from.text()?).ok().filter(fits_roster)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Roster {
    /// Counts the organiser's changes.
    pub revision: u32,
    /// Until it is `fixed`, these are the members whose places are safe, and others may still join.
    pub members: Vec<Member>,
    /// The start of each key that has been removed.
    removed: Vec<[u8; 8]>,
    pub fixed: Option<Fixed>,
    /// The organiser has given the party up before its start.
    pub is_called_off: bool,
    pub walkovers: Vec<Walkover>,
    /// The party that follows, for the same people.
    pub next: Option<PartyInvite>,
}

/// The end of joining: the start of the matches, or the close of a hunt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fixed {
    /// In seconds.
    pub at: u64,
    pub salt: [u8; 16],
}

impl Roster {
    pub(super) fn has(&self, key: &PublicKey) -> bool {
        self.members.iter().any(|member| member.key == *key)
    }

    pub(super) fn has_removed(&self, key: &PublicKey) -> bool {
        self.removed.contains(&start_of(*key))
    }

    pub(super) fn remove(&mut self, key: &PublicKey) {
        self.members.retain(|member| member.key != *key);
        self.removed.insert(0, start_of(*key));
        self.removed.truncate(MOST_REMOVED);
    }

    /// The seed of the draw. Members chose their keys without knowing the salt, and the organiser chose the salt
    /// without knowing their keys. The keys are sorted, so the roster's order steers nothing either.
    pub(super) fn seed(&self) -> Option<u64> {
        let keys = self.members.iter().flat_map(|member| member.key);
        let bytes: Vec<_> = self.fixed?.salt.into_iter().chain(keys).collect();
        Some(u64::from_be_bytes(start_of(hash("party seed", &bytes))))
    }

    /// Whether an honest organiser of this party could have signed it.
    pub(super) fn suits(&self, invite: &PartyInvite) -> bool {
        let count = self.members.len();
        let is_repeated = |nth: usize| self.members[..nth].iter().any(|it| it.key == self.members[nth].key);
        let is_drawable = count >= FEWEST_MEMBERS && self.members.is_sorted_by_key(|member| member.key);
        let is_sound = |fixed: Fixed| invite.is_salt(&fixed.salt) && (is_drawable || invite.plan.hunt().is_some());
        count <= invite.plan.capacity() && !(0..count).any(is_repeated) && self.fixed.is_none_or(is_sound)
    }
}

impl Statement for Roster {
    fn write(&self, out: &mut Writer) {
        out.number(self.revision.into());
        out.bits(self.members.len(), 6);
        for Member { key, name, number } in &self.members {
            out.bytes(key);
            out.text(name.as_str());
            out.bits(*number, 8);
        }
        out.bits(self.removed.len(), 7);
        self.removed.iter().for_each(|key| out.bytes(key));
        if let Some(Fixed { at, salt }) = out.some(&self.fixed) {
            out.number(*at);
            out.bytes(salt);
        }
        out.flag(self.is_called_off);
        Walkover::write_all(&self.walkovers, out);
        if let Some(next) = out.some(&self.next) {
            out.section(|out| next.write(out));
        }
    }

    fn read(from: &mut Reader) -> Option<Self> {
        let member = |from: &mut Reader| {
            Some(Member { key: from.bytes()?, name: read_member_name(from)?, number: from.bits(8)? })
        };
        Some(Self {
            revision: from.count()?,
            members: (0..from.bits(6)?).map(|_| member(from)).collect::<Option<_>>()?,
            removed: (0..from.bits(7)?).map(|_| from.bytes()).collect::<Option<_>>()?,
            fixed: from.some(|from| Some(Fixed { at: from.number()?, salt: from.bytes()? }))?,
            is_called_off: from.flag()?,
            walkovers: Walkover::read_all(from)?,
            next: from.some(|from| PartyInvite::read(&mut from.section()?).ok())?,
        })
    }

    fn extends(&self, earlier: &Self) -> bool {
        let Some(fixed) = earlier.fixed else {
            return self.fixed.is_some() || self.revision > earlier.revision || self == earlier;
        };
        // Neither the time nor the revision matters, so that an organiser restored from a backup can start again.
        self.fixed.is_some_and(|own| own.salt == fixed.salt)
            && self.members == earlier.members
            && earlier.walkovers.iter().all(|walkover| self.walkovers.contains(walkover))
            && (self.next.is_some() || earlier.next.is_none())
    }

    /// Of two starts the earlier stands, as matches may have been played under it.
    fn merge(&mut self, other: &Self) {
        let rank = |roster: &Self| (roster.fixed.map(|fixed| u64::MAX - fixed.at), roster.revision);
        let (first, second) = if rank(other) > rank(self) { (other, &*self) } else { (&*self, other) };
        let mut merged = first.clone();
        if first.members == second.members {
            merged.walkovers.extend(second.walkovers.iter().filter(|walkover| !first.walkovers.contains(walkover)));
        }
        merged.next = merged.next.or_else(|| second.next.clone());
        merged.revision = first.revision.max(second.revision).saturating_add(1);
        *self = merged;
    }
}
