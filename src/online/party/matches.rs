//! A party and the rooms of its matches: which to open, what each proves, and what the party makes of each.

use super::Party;
use super::match_room::MatchRoom;
use super::proof::{Proof, Weight};
use super::spectator::Spectator;
use crate::contests::party::{Fixture, NextUp, SlotState};
use crate::online::author::RoomId;
use crate::online::room::{FixtureStanding, Room};

impl Party {
    /// The match that this device is to play now, and its room.
    pub fn next_match(&self) -> Option<(Fixture, RoomId)> {
        let NextUp::Play(fixture) = self.tournament()?.next_up(self.own_place()?) else { return None };
        Some((fixture, self.match_room(fixture)?.id()))
    }

    /// A new room for one of this device's matches.
    pub fn sit(&self, fixture: Fixture, now: u64) -> Option<Room> {
        self.match_room(fixture)?.sit(&self.invite, now)
    }

    pub fn spectator(&self, fixture: Fixture) -> Option<Spectator> {
        self.match_room(fixture).map(Spectator::new)
    }

    /// Puts the proof of a room's match in the device's entry, once there is something to prove.
    pub fn report(&mut self, room: &Room, now: u64) {
        let Some(proof) = Proof::of(room) else { return };
        let is_given = |own: &Proof| own.fixture.pairing == proof.fixture.pairing && own.fixture >= proof.fixture;
        if self.own_entry().is_none_or(|entry| entry.proofs.iter().any(is_given)) {
            return;
        }
        let Some(venue) = self.match_room(proof.fixture).filter(|venue| venue.id() == room.id()) else { return };
        let Some(own) = venue.seat_of(&self.keys.own).and_then(|seat| proof.ruling(&venue, seat)) else { return };
        let standing = self.standings.as_ref().and_then(|standings| standings.rulings.get(&proof.fixture));
        // An unfinished match is worth showing only if the opponent has claimed that it ended sooner.
        let refutes = standing.is_some_and(|claimed| claimed.weight == Weight::PlayedOut && claimed.steps < own.steps);
        if own.weight > Weight::Unfinished || refutes {
            self.edit_entry(now, |entry| entry.add_proof(proof));
        }
    }

    pub fn standing_of(&self, fixture: Fixture) -> FixtureStanding {
        let Some(tournament) = self.tournament() else { return FixtureStanding::Open };
        let drawn = self.standings.as_ref().and_then(|standings| standings.rulings.get(&fixture));
        match (tournament.slot_of(fixture.pairing).map(|slot| slot.state), drawn) {
            (None, _) => FixtureStanding::Dropped,
            (Some(SlotState::Decided(decision)), _) if decision.fixture == fixture => {
                FixtureStanding::Decided(decision)
            }
            (_, Some(ruling)) => FixtureStanding::Decided(ruling.decision),
            _ => FixtureStanding::Open,
        }
    }

    /// Judges one proof, and tells whether there was one. A proof of a match that is not its author's shows nothing.
    pub(super) fn judge_next_proof(&mut self) -> bool {
        let judged = self.entries.iter().find_map(|(key, held)| {
            let mut waiting =
                held.signed.content.proofs.iter().enumerate().filter(|(nth, _)| held.rulings[*nth].is_none());
            waiting.find_map(|(nth, proof)| {
                let venue = self.match_room(proof.fixture)?;
                Some((*key, nth, proof.judge(&venue, venue.seat_of(key)?)))
            })
        });
        let Some((key, nth, ruling)) = judged else { return false };
        self.entries.entry(key).and_modify(|held| held.rulings[nth] = Some(ruling));
        self.has_news = true;
        true
    }

    fn match_room(&self, fixture: Fixture) -> Option<MatchRoom> {
        let roster = self.roster().filter(|roster| roster.fixed.is_some())?;
        MatchRoom::new(fixture, &self.invite, &roster.members, &self.keys)
    }
}
