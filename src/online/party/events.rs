//! A party's events on their way in and out.
//!
//! Checking a signature is slow, so others' events wait in an inbox, and [`Party::check_next`] does one at a time.

use super::entry::Entry;
use super::roster::Roster;
use super::statement::Signed;
use super::{HeldEntry, Party};
use crate::online::author::{PublicKey, RoomId};
use crate::online::dating::COPY_AFTER_SECONDS;
use crate::online::event::Event;

use crate::online::room::Ignored;

/// The entries kept of people who are not on the roster. A flood of keys can fill these places, and no more.
const MOST_STRANGERS: usize = 64;
const MOST_WAITING: usize = 1_000;

impl Party {
    /// Takes in a stored event, or one from a relay. The device's own is taken at once, before it can send another.
    pub fn hear(&mut self, event: &Event, now: u64) {
        if event.author == self.keys.own {
            self.check(event, now);
        } else if self.inbox.len() < MOST_WAITING {
            self.inbox.push_back(event.clone());
        }
    }

    /// Checks one proof or one event, and tells whether there was any.
    pub fn check_next(&mut self, now: u64) -> bool {
        self.judge_next_proof() || self.inbox.pop_front().map(|event| self.check(&event, now)).is_some()
    }

    /// Whether everything that has been heard is in the standings.
    pub fn is_settled(&self) -> bool {
        self.inbox.is_empty() && !self.has_news
    }

    /// Whose events for this id count. It is empty if anyone's may.
    pub fn authors(&self, id: RoomId) -> Vec<PublicKey> {
        match self.roster().filter(|roster| roster.fixed.is_some()) {
            _ if id != self.entries_id() => vec![self.invite.organiser],
            Some(roster) => roster.members.iter().map(|member| member.key).collect(),
            None => Vec::new(),
        }
    }

    /// The device's own event for this id, if it has one that counts.
    pub fn own_event(&self, id: RoomId) -> Option<&Event> {
        self.held_events(id).map(|(event, _)| event).find(|event| event.author == self.keys.own)
    }

    /// Others' events for this id, to be put back on a relay that has forgotten them.
    pub fn copies(&self, id: RoomId, now: u64) -> Vec<&Event> {
        let is_due =
            |(event, since): &(&Event, u64)| event.author != self.keys.own && now >= since + COPY_AFTER_SECONDS;
        let mut copies: Vec<_> = self.held_events(id).filter(is_due).map(|(event, _)| event).collect();
        // Each phone starts after its own key, so that many phones together do not all send the same ones first.
        let first = copies.partition_point(|event| event.author < self.keys.own);
        copies.rotate_left(first);
        copies
    }

    /// A relay holds this event. Tells whether it is the device's own.
    pub fn note_delivery(&mut self, event: &Event) -> bool {
        if event.author != self.keys.own {
            return false;
        }
        let own_entry = self.entries.get_mut(&self.keys.own).map(|held| &mut held.signed);
        if let Some(signed) = own_entry.filter(|signed| signed.event == *event) {
            signed.note_delivery();
        }
        if let Some(signed) = self.roster.as_mut().filter(|signed| signed.event == *event) {
            signed.note_delivery();
        }
        self.device.has_unsent &= !self.is_loaded() || self.has_undelivered();
        true
    }

    /// Whether the device has signed news that no relay is known to have taken.
    pub fn has_unsent(&self) -> bool {
        self.device.has_unsent && self.has_undelivered()
    }

    /// Dates the device's own events afresh where they need it. A relay must have been read first.
    pub fn redate(&mut self, now: u64) {
        let own_entry = self.entries.get(&self.keys.own).filter(|_| self.own_event(self.entries_id()).is_some());
        if let Some(signed) = own_entry.and_then(|held| held.signed.redated(&self.keys, now)) {
            self.hold_entry(signed, now);
        }
        let own_roster = self.roster.as_ref().filter(|_| self.is_organiser());
        if let Some(signed) = own_roster.and_then(|signed| signed.redated(&self.roster_keys, now)) {
            self.hold_roster(signed, now);
        }
    }

    /// Changes the device's own entry, and signs it.
    pub(super) fn edit_entry(&mut self, now: u64, edit: impl FnOnce(&mut Entry)) {
        let Some(name) = &self.device.name else { return };
        let previous = self.entries.get(&self.keys.own).map(|held| &held.signed);
        let mut entry = previous.map_or_else(|| Entry::new(name.clone(), now), |signed| signed.content.clone());
        edit(&mut entry);
        if previous.is_none_or(|signed| signed.content != entry)
            && let Some(signed) = Signed::sign(entry, &self.keys, previous, now)
        {
            self.device.has_unsent = true;
            self.hold_entry(signed, now);
        }
    }

    /// Changes the roster, and signs it. Only the organiser may.
    pub(super) fn edit_roster(&mut self, now: u64, edit: impl FnOnce(&mut Roster)) {
        let mut roster = self.roster().cloned().unwrap_or_default();
        edit(&mut roster);
        roster.revision = roster.revision.saturating_add(1);
        if let Some(signed) = Signed::sign(roster, &self.roster_keys, self.roster.as_ref(), now) {
            self.device.has_unsent = true;
            self.hold_roster(signed, now);
        }
    }

    /// Deliveries are not stored, so after a reload this holds until a relay has been read.
    fn has_undelivered(&self) -> bool {
        let entry = self.entries.get(&self.keys.own).filter(|_| self.own_event(self.entries_id()).is_some());
        entry.is_some_and(|held| !held.signed.is_delivered())
            || (self.is_organiser() && self.roster.as_ref().is_some_and(|signed| !signed.is_delivered()))
    }

    fn check(&mut self, event: &Event, now: u64) {
        let heard =
            if event.room == self.roster_id() { self.hear_roster(event, now) } else { self.hear_entry(event, now) };
        self.needs_update |= heard == Err(Ignored::Newer) && self.is_trusted(&event.author) && event.is_signed();
    }

    fn hear_roster(&mut self, event: &Event, now: u64) -> Result<(), Ignored> {
        if event.author != self.invite.organiser {
            return Err(Ignored::Stranger);
        } else if self.roster.as_ref().is_some_and(|held| held.event == *event) {
            return Ok(());
        }
        let heard = Signed::<Roster>::open(event, &self.roster_keys, self.held_since(now))?;
        if !event.is_signed() || !heard.content.suits(&self.invite) {
            return Err(Ignored::Forged);
        }
        let taken = match &self.roster {
            Some(own) if self.is_organiser() => own.reconciled(heard, &self.roster_keys, now),
            Some(held) => heard.replaces(held).then_some(heard),
            None => Some(heard),
        };
        if let Some(signed) = taken {
            self.hold_roster(signed, now);
        }
        Ok(())
    }

    fn hear_entry(&mut self, event: &Event, now: u64) -> Result<(), Ignored> {
        let (held, is_own) = (self.entries.get(&event.author), event.author == self.keys.own);
        if held.is_some_and(|held| held.signed.event == *event) {
            return Ok(());
        } else if event.room != self.entries_id() || !(is_own || self.has_place_for(&event.author)) {
            return Err(Ignored::Stranger);
        }
        let heard = Signed::<Entry>::open(event, &self.keys, self.held_since(now))?;
        if !is_own && held.is_some_and(|held| !held.gives_way_to(&heard)) {
            return Ok(());
        } else if !event.is_signed() {
            return Err(Ignored::Forged);
        }
        let taken = match held.filter(|_| is_own) {
            Some(own) => own.signed.reconciled(heard, &self.keys, now),
            None => Some(heard),
        };
        if let Some(signed) = taken {
            self.hold_entry(signed, now);
        }
        Ok(())
    }

    fn has_place_for(&self, author: &PublicKey) -> bool {
        let strangers = || self.entries.keys().filter(|key| !self.is_trusted(key)).count();
        let may_join = || !self.is_fixed() && (self.entries.contains_key(author) || strangers() < MOST_STRANGERS);
        self.is_trusted(author) || may_join()
    }

    /// Whether the key is the organiser's, or on the roster.
    fn is_trusted(&self, key: &PublicKey) -> bool {
        *key == self.invite.organiser || self.roster().is_some_and(|roster| roster.has(key))
    }

    /// The events that count, each with the time since which it has been held.
    fn held_events(&self, id: RoomId) -> impl Iterator<Item = (&Event, u64)> {
        let roster = self.roster.iter().map(|signed| (&signed.event, signed.held_since));
        let counts = |(key, _): &(&PublicKey, &HeldEntry)| {
            self.place_of(key).is_some() || (**key == self.keys.own && !self.is_fixed())
        };
        let entries = self.entries.iter().filter(counts).map(|(_, held)| (&held.signed.event, held.signed.held_since));
        roster.chain(entries).filter(move |(event, _)| event.room == id)
    }

    /// An event that comes before the first standings is a stored one.
    fn held_since(&self, now: u64) -> u64 {
        if self.standings.is_some() { now } else { 0 }
    }

    fn hold_roster(&mut self, signed: Signed<Roster>, now: u64) {
        self.note_taken(&signed.event, self.roster() != Some(&signed.content), now);
        self.roster = Some(signed);
    }

    fn hold_entry(&mut self, signed: Signed<Entry>, now: u64) {
        if signed.event.author == self.keys.own {
            self.device.name = Some(signed.content.name.clone());
        }
        let old = self.entries.remove(&signed.event.author);
        self.note_taken(&signed.event, old.as_ref().is_none_or(|old| old.signed.content != signed.content), now);
        let known = |proof| old.as_ref()?.judged().find(|(known, _)| *known == proof).map(|(_, ruling)| ruling.clone());
        let rulings = signed.content.proofs.iter().map(known).collect();
        let hunts = signed.content.hunts.iter().zip(self.fleets()).map(|(hunt, fleet)| hunt.judge(fleet)).collect();
        self.entries.insert(signed.event.author, HeldEntry { signed, rulings, hunts });
    }

    /// A new date on an old statement does not count as activity, or a party would never lapse.
    fn note_taken(&mut self, event: &Event, says_more: bool, now: u64) {
        self.to_store.push(event.clone());
        self.has_news = true;
        if says_more && self.standings.is_some() {
            self.device.active_at = self.device.active_at.max(event.created_at.min(now));
        }
    }
}

impl HeldEntry {
    /// A member cannot take a result back by leaving its proof out of a later entry.
    fn gives_way_to(&self, heard: &Signed<Entry>) -> bool {
        let mut decisive = self.judged().filter(|(_, ruling)| ruling.decision.winner.is_some());
        heard.replaces(&self.signed) && decisive.all(|(proof, _)| heard.content.proofs.contains(proof))
    }
}
