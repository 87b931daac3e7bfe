//! The device's parties of many phones, kept in step with storage and with the rooms of their matches.

use std::collections::VecDeque;

use super::{OpenRoom, Rooms, save};
use crate::contests::party::{Fixture, PartyId, Plan};
use crate::games::battleship::{BattleError, Cell};
use crate::online::party::{Party, PartyAction, PartyInvite, Spectator};
use crate::online::{Room, RoomAction, RoomId};
use crate::rules::{Illegal, Name};
use crate::storage::Storage;

/// Checking signatures yields to the page after this long.
const SLICE_MILLIS: u64 = 6;
/// While people join, the organiser signs a new roster at most this often.
const SEATING_MILLIS: u64 = 10_000;
/// Relays limit subscriptions, so only this many parties are followed, apart from the one on screen.
const MOST_FOLLOWED: usize = 4;

/// A party, and what this tab has still to do for it.
pub struct OpenParty {
    pub party: Party,
    /// Its stored text, as this tab last read or wrote it.
    text: String,
    /// The keys of its stored events that are still to be read. `None` until the party is first needed.
    unread: Option<VecDeque<String>>,
    /// Its standings or one of its rooms have changed since the two were last compared.
    pub(super) needs_sync: bool,
    seats_at: u64,
}

impl OpenParty {
    fn new(party: Party, text: String) -> Self {
        Self { party, text, unread: None, needs_sync: true, seats_at: 0 }
    }
}

impl Rooms {
    pub fn parties(&self) -> impl Iterator<Item = &Party> {
        self.parties.iter().map(|open| &open.party)
    }

    pub fn party(&self, id: PartyId) -> Option<&Party> {
        self.parties().find(|party| party.id() == id)
    }

    pub fn organise(&mut self, plan: Plan, name: Option<Name>) -> PartyId {
        self.add_party(Party::organise(plan, name, self.seconds(), &mut || self.device.entropy()))
    }

    /// Begins to follow a party, as a watcher.
    pub fn follow(&mut self, invite: &PartyInvite) -> PartyId {
        self.add_party(Party::follow(invite.clone(), self.seconds(), &mut || self.device.entropy()))
    }

    pub fn join_party(&mut self, id: PartyId, name: Name) {
        self.act_in_party(id, PartyAction::Join(name));
        self.take_daily(id);
    }

    /// Leaving also resigns a match that has begun, so that it ends in History as it does in the standings.
    pub fn act_in_party(&mut self, id: PartyId, action: PartyAction) {
        if action == PartyAction::Leave
            && let Some((_, room)) = self.party(id).and_then(Party::next_match)
            && self.get(room).is_some_and(|open| open.room.state.current_match().has_begun)
        {
            // It is refused only if the match is over already.
            let _ = self.act(room, RoomAction::Resign);
        }
        let now = self.seconds();
        self.change_party(id, |party| party.act(action, now));
    }

    pub(in crate::session) fn fire(
        &mut self,
        id: PartyId,
        fleet: usize,
        cell: Cell,
    ) -> Result<(), Illegal<BattleError>> {
        let now = self.seconds();
        self.change_party(id, |party| party.fire(fleet, cell, now)).unwrap_or(Err(Illegal::Over))
    }

    /// Deletes the party, its rooms and its key from this browser, and tells nobody.
    pub fn forget_party(&mut self, id: PartyId) {
        self.rooms_of(id).into_iter().for_each(|room| self.forget(room));
        for open in self.parties.extract_if(.., |open| open.party.id() == id) {
            self.storage.remove_party(&open.party);
        }
    }

    /// The party whose screen is up goes first with the relays, and is asked for even if it has lapsed.
    pub fn show_party(&mut self, id: PartyId) {
        self.party_on_screen = Some(id);
        if self.party(id).is_some_and(Party::is_loaded) {
            self.take_daily(id);
        }
    }

    pub fn stop_showing_party(&mut self, id: PartyId) {
        self.party_on_screen.take_if(|shown| *shown == id);
    }

    /// Follows one match as a spectator, in place of any other.
    pub fn watch(&mut self, id: PartyId, fixture: Fixture) {
        self.spectator = self.party(id).and_then(|party| party.spectator(fixture));
    }

    pub fn stop_watching(&mut self, fixture: Fixture) {
        self.spectator.take_if(|spectator| spectator.fixture() == fixture);
    }

    pub fn spectator(&self) -> Option<&Spectator> {
        self.spectator.as_ref()
    }

    /// Takes in a party, or one of its events, that another tab has stored under this key.
    pub fn hear_of_party_write(&mut self, key: &str) {
        if let Some(id) = Storage::party_under(key) {
            self.open_stored_party(id);
            // Nothing is written back, or two tabs that differ would answer each other for ever.
            self.merge_stored_party(id);
        } else if let Some(event) = self.storage.party_event(key) {
            self.hear_party_event(&event);
        }
    }

    /// Reads every party from storage afresh.
    pub(super) fn reread_parties(&mut self) {
        self.parties.clear();
        self.storage.party_ids().into_iter().for_each(|id| self.open_stored_party(id));
    }

    pub(super) fn is_party_on_screen(&self, id: PartyId) -> bool {
        let shown_room = self.on_screen.and_then(|room| self.get(room)?.room.party.as_ref());
        self.party_on_screen == Some(id) || shown_room.is_some_and(|seat| seat.party == id)
    }

    /// The parties that relays are to be asked for: the one on screen, and those most in use that have not lapsed.
    pub(super) fn live_parties(&self) -> Vec<PartyId> {
        let now = self.seconds();
        let (shown, others): (Vec<_>, Vec<_>) = self.parties().partition(|party| self.is_party_on_screen(party.id()));
        let mut others: Vec<_> = others.into_iter().filter(|party| !party.has_lapsed(now)).collect();
        others.sort_by_key(|party| (party.has_ended(now), u64::MAX - party.active_at()));
        shown.into_iter().chain(others.into_iter().take(MOST_FOLLOWED)).map(Party::id).collect()
    }

    /// Does a slice of the work that a party has. Tells when to be asked again.
    pub(super) fn run_party(&mut self, id: PartyId, slice_began: u64) -> Option<u64> {
        loop {
            if !self.check_party(id, slice_began + SLICE_MILLIS)? {
                return Some(self.device.elapsed());
            }
            let wake = self.sync_rooms(id).into_iter().chain(self.keep_up_party(id)).min();
            if self.party(id)?.is_settled() {
                return wake;
            }
        }
    }

    /// A finished party's rooms have served their turn once it has lapsed. Its matches are in History.
    pub(super) fn drop_spent_party_rooms(&mut self) {
        let now = self.seconds();
        let is_spent = |room: &&Room| {
            let party = room.party.as_ref().and_then(|seat| self.party(seat.party));
            party.is_some_and(|party| party.has_ended(now) && party.has_lapsed(now))
                && self.on_screen != Some(room.id())
        };
        let spent: Vec<_> = self.open.iter().map(|open| &open.room).filter(is_spent).map(Room::id).collect();
        spent.into_iter().for_each(|id| self.forget(id));
    }

    /// Reads and checks events until the time is up, and tells whether all are done.
    fn check_party(&mut self, id: PartyId, until: u64) -> Option<bool> {
        let (now, storage) = (self.seconds(), &self.storage);
        let open = self.parties.iter_mut().find(|open| open.party.id() == id)?;
        let unread = open.unread.get_or_insert_with(|| storage.party_event_keys(&open.party).into());
        let mut is_done = false;
        while !is_done && self.device.elapsed() < until {
            match unread.pop_front() {
                Some(key) => storage.party_event(&key).into_iter().for_each(|event| open.party.hear(&event, now)),
                None => is_done = !open.party.check_next(now),
            }
        }
        let was_loaded = open.party.is_loaded();
        let has_news = is_done && open.party.update_standings(now);
        open.needs_sync |= has_news;
        if has_news || !open.party.to_store.is_empty() {
            self.change_party(id, |_| {});
        }
        if is_done && !was_loaded {
            self.take_daily(id);
        }
        Some(is_done)
    }

    /// Shots that were fired at a daily count in a hunt of its fleet, as there is one try at it.
    fn take_daily(&mut self, id: PartyId) {
        if let Some(day) = self.party(id).and_then(Party::daily) {
            let shots = self.storage.attempt(day).waters.shots().iter().map(|shot| shot.cell).collect();
            let now = self.seconds();
            self.change_party(id, |party| party.take_daily(shots, now));
        }
    }

    /// Reports finished matches, tells each room how it stands, and opens the next. Tells when to be asked again.
    fn sync_rooms(&mut self, id: PartyId) -> Option<u64> {
        let place = self.parties.iter().position(|open| open.party.id() == id && open.needs_sync)?;
        let (now, rooms) = (self.seconds(), self.rooms_of(id));
        // The last move of a match is painted and sent before its proof is.
        let signs_at = rooms.iter().filter_map(|room| Some(self.get(*room)?.signs_at)).max().unwrap_or(0);
        if signs_at > self.device.elapsed() && self.device.is_visible() {
            return Some(signs_at);
        }
        for open in self.open.iter_mut().filter(|open| rooms.contains(&open.room.id())) {
            let party = &mut self.parties[place].party;
            party.report(&open.room, now);
            if let Some(seat) = &mut open.room.party {
                seat.standing = party.standing_of(seat.fixture);
            }
            open.notice_turn();
        }
        let party = &self.parties[place].party;
        let next = party.next_match().filter(|(_, room)| !rooms.contains(room));
        if let Some(mut room) = next.and_then(|(fixture, _)| party.sit(fixture, now)) {
            // Another tab may have opened it a moment ago.
            self.hear_of_write(room.id());
            if self.get(room.id()).is_none() {
                let text = save(&mut room, &self.storage, self.device.time());
                self.open.push(OpenRoom::new(room, text));
            }
        }
        self.parties[place].needs_sync = false;
        None
    }

    /// What a party signs by itself, once a relay has been read. Tells when to be asked again.
    fn keep_up_party(&mut self, id: PartyId) -> Option<u64> {
        let (now, elapsed) = (self.seconds(), self.device.elapsed());
        let may_sign = self.has_read_party(self.party(id)?) && self.device.is_visible();
        let open = self.parties.iter_mut().find(|open| may_sign && open.party.id() == id)?;
        open.party.redate(now);
        if open.party.has_newcomers() {
            if open.seats_at > elapsed {
                return Some(open.seats_at);
            }
            open.seats_at = elapsed + SEATING_MILLIS;
            open.party.seat_newcomers(now);
        }
        None
    }

    fn rooms_of(&self, id: PartyId) -> Vec<RoomId> {
        let is_in_it = |room: &&Room| room.party.as_ref().is_some_and(|seat| seat.party == id);
        self.open.iter().map(|open| &open.room).filter(is_in_it).map(Room::id).collect()
    }

    fn add_party(&mut self, mut party: Party) -> PartyId {
        let id = party.id();
        // Another tab may have added it a moment ago.
        self.open_stored_party(id);
        if self.party(id).is_none() {
            let text = self.storage.save_party(&mut party);
            self.parties.push(OpenParty::new(party, text));
        }
        id
    }

    fn open_stored_party(&mut self, id: PartyId) {
        if self.party(id).is_none() {
            let stored = self.storage.party(id).zip(self.storage.party_text(id));
            self.parties.extend(stored.map(|(party, text)| OpenParty::new(party, text)));
        }
    }

    /// Every change to a party builds on what is stored, and is stored before anything is sent.
    pub(super) fn change_party<T>(&mut self, id: PartyId, change: impl FnOnce(&mut Party) -> T) -> Option<T> {
        let place = self.merge_stored_party(id)?;
        let open = &mut self.parties[place];
        let result = change(&mut open.party);
        open.text = self.storage.save_party(&mut open.party);
        Some(result)
    }

    /// Takes in what another tab has stored. Gives the party's place in the list, if it is still there.
    fn merge_stored_party(&mut self, id: PartyId) -> Option<usize> {
        let place = self.parties.iter().position(|open| open.party.id() == id)?;
        let (stored, open) = (self.storage.party_text(id), &mut self.parties[place]);
        if stored.as_ref() != Some(&open.text) {
            match self.storage.party(id).zip(stored) {
                Some((other, text)) if other.has_same_key(&open.party) => {
                    open.party.merge(&other);
                    open.text = text;
                }
                // Two tabs that join at once each make a key, and only one is stored.
                Some((other, text)) => *open = OpenParty::new(other, text),
                // It has been erased, or a later release has taken it over.
                None => {
                    self.parties.remove(place);
                    return None;
                }
            }
        }
        Some(place)
    }
}
