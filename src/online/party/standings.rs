//! What follows from a party's events: who is in it, and how it stands.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::invite::PartyInvite;
use super::proof::{Ruling, Weight};
use super::roster::Member;
use super::{HeldEntry, Party};
use crate::contests::party::{Fixture, Hunt, HuntTable, Results, Tournament};
use crate::matches::Match;
use crate::online::author::PublicKey;
use crate::online::player_moves::Violation;

#[derive(Default)]
pub(super) struct Standings {
    members: Vec<Member>,
    /// `None` before the start, and in a hunt.
    tournament: Option<Rc<Tournament>>,
    /// The ruling that stands on each match.
    pub rulings: BTreeMap<Fixture, Ruling>,
}

/// The part that a device has in a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Watching,
    /// With this place in the list of members.
    Member(usize),
    // In each of the rest it had asked to join, and now watches.
    Left,
    Removed,
    Full,
    TooLate,
}

impl Party {
    /// Whether the stored events have all been checked.
    pub fn is_loaded(&self) -> bool {
        self.standings.is_some()
    }

    pub fn members(&self) -> &[Member] {
        self.standings.as_ref().map_or(&[], |standings| &standings.members)
    }

    pub fn tournament(&self) -> Option<&Rc<Tournament>> {
        self.standings.as_ref()?.tournament.as_ref()
    }

    pub fn hunt_table(&self, now: u64) -> Option<HuntTable> {
        let results_of = |member: &Member| self.entries.get(&member.key).map(|held| held.hunts.clone());
        let results: Vec<_> = self.members().iter().map(|member| results_of(member).unwrap_or_default()).collect();
        let closed_at = self.roster().and_then(|roster| Some(roster.fixed?.at));
        Some(HuntTable::new(self.invite.plan.hunt()?, &results, closed_at, now))
    }

    pub fn has_fleet_to_hunt(&self, now: u64) -> bool {
        let own = self.own_place().zip(self.hunt_table(now));
        own.is_some_and(|(member, table)| table.next_fleet(member).is_some())
    }

    /// A member's finished hunt of a fleet, or the device's own as far as it has come.
    pub fn hunt_of(&self, member: usize, fleet: usize) -> Option<&Hunt> {
        let key = &self.members().get(member)?.key;
        let finished = self.entries.get(key).and_then(|held| held.signed.content.hunts.get(fleet));
        finished.filter(|hunt| !hunt.shots.is_empty()).or(self
            .device
            .hunts
            .get(fleet)
            .filter(|_| *key == self.keys.own))
    }

    pub fn attendance(&self, now: u64) -> Attendance {
        let own = &self.keys.own;
        match self.place_of(own) {
            _ if self.device.name.is_none() => Attendance::Watching,
            _ if self.has_left(own) => Attendance::Left,
            Some(place) => Attendance::Member(place),
            None if self.roster().is_some_and(|roster| roster.has_removed(own)) => Attendance::Removed,
            None if self.members().len() == self.invite.plan.capacity() => Attendance::Full,
            None if self.is_fixed() || self.has_ended(now) => Attendance::TooLate,
            None => Attendance::Full,
        }
    }

    /// The finished matches that can be replayed. Their players are nameless.
    pub fn played(&self) -> impl Iterator<Item = (Fixture, &Match)> {
        self.rulings().filter_map(|ruling| Some((ruling.decision.fixture, ruling.played.as_deref()?)))
    }

    /// What was wrong in each match that a member has lost by a lie.
    pub fn lies(&self) -> impl Iterator<Item = (Fixture, Violation)> {
        self.rulings().filter_map(|ruling| Some((ruling.decision.fixture, ruling.violation?)))
    }

    pub fn next_party(&self) -> Option<&PartyInvite> {
        self.roster()?.next.as_ref()
    }

    /// The device's place in the list of members.
    pub fn own_place(&self) -> Option<usize> {
        self.place_of(&self.keys.own)
    }

    pub(super) fn place_of(&self, key: &PublicKey) -> Option<usize> {
        self.members().iter().position(|member| member.key == *key)
    }

    /// Works the standings out afresh if there is news, and tells whether there was. All must have been checked first.
    pub fn update_standings(&mut self, now: u64) -> bool {
        if self.own_entry().is_none() {
            // The entry of a member who has just joined, or whose storage has lost it.
            self.edit_entry(now, |_| {});
        }
        if !std::mem::take(&mut self.has_news) {
            return false;
        }
        let (members, rulings) = (self.current_members(), self.standing_rulings());
        let tournament = self.roster().filter(|_| self.invite.plan.games().is_some()).and_then(|roster| {
            let decisions = |are_admitted: bool| {
                let chosen = rulings.values().filter(|ruling| (ruling.weight == Weight::Admitted) == are_admitted);
                chosen.map(|ruling| ruling.decision).collect()
            };
            let results = Results {
                matches: decisions(false),
                admissions: decisions(true),
                walkovers: roster.walkovers.clone(),
                left: (0..members.len()).filter(|member| self.has_left(&members[*member].key)).collect(),
            };
            Some(Rc::new(Tournament::new(self.invite.plan, members.len(), roster.seed()?, &results)))
        });
        let has_ended = match &tournament {
            Some(tournament) => tournament.champion().is_some(),
            None => self.is_fixed() || self.is_called_off(),
        };
        self.device.ended_at = has_ended.then(|| self.device.ended_at.unwrap_or(now));
        self.device.has_place = members.iter().any(|member| member.key == self.keys.own);
        self.standings = Some(Standings { members, tournament, rulings });
        true
    }

    fn rulings(&self) -> impl Iterator<Item = &Ruling> {
        self.standings.iter().flat_map(|standings| standings.rulings.values())
    }

    fn has_left(&self, key: &PublicKey) -> bool {
        self.entries.get(key).is_some_and(|held| held.signed.content.has_left)
    }

    /// Until joining ends, any places that the roster leaves free go to whoever joined first.
    fn current_members(&self) -> Vec<Member> {
        let roster = self.roster().cloned().unwrap_or_default();
        if roster.fixed.is_some() {
            return roster.members;
        }
        let closes_at = self.invite.plan.hunt().map_or(u64::MAX, |hunt| hunt.closes_at());
        let is_waiting = |(key, held): &(&PublicKey, &HeldEntry)| {
            !roster.has(key) && !roster.has_removed(key) && held.signed.content.joined_at < closes_at
        };
        let mut waiting: Vec<_> = self.entries.iter().filter(is_waiting).collect();
        waiting.sort_by_key(|(_, held)| held.signed.content.joined_at);
        let mut members: Vec<_> = roster.members.iter().filter(|member| !self.has_left(&member.key)).cloned().collect();
        for (key, held) in waiting.into_iter().filter(|(key, _)| !self.has_left(key)) {
            let name = held.signed.content.name.clone();
            let namesakes = members.iter().filter(|member| member.name.spelling() == name.spelling());
            let number = 1 + namesakes.map(|member| member.number).max().unwrap_or(0);
            members.push(Member { key: *key, name, number });
        }
        members.truncate(self.invite.plan.capacity());
        members
    }

    fn standing_rulings(&self) -> BTreeMap<Fixture, Ruling> {
        let mut by_match = BTreeMap::<_, Vec<_>>::new();
        for (proof, ruling) in self.entries.values().flat_map(HeldEntry::judged) {
            by_match.entry(proof.fixture).or_default().push(ruling);
        }
        by_match.into_iter().filter_map(|(fixture, all)| Some((fixture, Ruling::strongest(&all)?))).collect()
    }
}
