//! A party on many phones, as one of them keeps it. `docs/party.md` gives the design.
//!
//! The organiser signs a roster, and each member an entry. Each match is an ordinary room, and a player's entry gains
//! its proof when it ends. The standings are a pure function of the roster and the entries. Times are in seconds.

mod actions;
mod entry;
mod events;
#[cfg(any(fuzzing, all(test, not(target_arch = "wasm32"))))]
mod fuzz;
mod invite;
mod match_room;
mod matches;
mod proof;
mod roster;
mod spectator;
mod standings;
mod statement;
mod stored;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::cell::OnceCell;
use std::collections::{BTreeMap, VecDeque};

pub use actions::PartyAction;
#[cfg(fuzzing)]
pub use fuzz::open_as_party_input;
pub use invite::PartyInvite;
pub use roster::{Member, fits_roster};
pub use spectator::Spectator;
pub use standings::Attendance;

use super::Entropy;
use super::author::{PublicKey, RoomId, hash, start_of};
use super::event::Event;
use super::keys::{Keys, room_of};
use crate::contests::party::{Hunt, HuntResult, PartyId, Plan};
use crate::games::battleship::Fleet;
use crate::matches::fields::Fields;
use crate::rules::Name;
use entry::Entry;
use proof::{Proof, Ruling};
use roster::Roster;
use standings::Standings;
use statement::Signed;

const DAY_SECONDS: u64 = 86_400;

pub struct Party {
    pub invite: PartyInvite,
    /// The device's key for this party, with the secret of the entries, and then with that of the roster.
    keys: Keys,
    roster_keys: Keys,
    device: DeviceState,
    roster: Option<Signed<Roster>>,
    entries: BTreeMap<PublicKey, HeldEntry>,
    /// Others' events that are still to be checked.
    inbox: VecDeque<Event>,
    /// `None` until the stored events have all been checked.
    standings: Option<Standings>,
    /// Whether an event has been taken since the standings were worked out.
    has_news: bool,
    /// The events that have been taken or signed, and are still to be stored.
    pub to_store: Vec<Event>,
    /// A member has a later release.
    pub needs_update: bool,
    fleets: OnceCell<Vec<Fleet>>,
}

/// What only this device knows of a party.
#[derive(Clone, Debug, Default, PartialEq)]
struct DeviceState {
    /// The name that it joined under. A watcher has none.
    name: Option<Name>,
    /// Whether it was a member when the standings were last worked out.
    has_place: bool,
    /// Whether it has signed news that no relay is known to have taken.
    has_unsent: bool,
    /// Its shots at each fleet, finished or not.
    hunts: Vec<Hunt>,
    /// When anything last happened.
    active_at: u64,
    ended_at: Option<u64>,
    /// Stored fields that a later release wrote.
    unknown: Fields,
}

struct HeldEntry {
    signed: Signed<Entry>,
    /// One for each proof, which is `None` until that has been judged.
    rulings: Vec<Option<Ruling>>,
    /// One for each hunt.
    hunts: Vec<HuntResult>,
}

impl HeldEntry {
    fn judged(&self) -> impl Iterator<Item = (&Proof, &Ruling)> {
        self.signed
            .content
            .proofs
            .iter()
            .zip(&self.rulings)
            .filter_map(|(proof, ruling)| Some((proof, ruling.as_ref()?)))
    }
}

impl Party {
    /// Nobody has joined it yet, its organiser included.
    pub fn organise(plan: Plan, name: Option<Name>, now: u64, entropy: Entropy) -> Self {
        let keys = Keys::new(start_of(entropy()), None, entropy);
        Self::new(PartyInvite::new(&keys, plan, name), &keys, DeviceState { active_at: now, ..DeviceState::default() })
    }

    /// The party as a watcher has it, who may go on to join.
    pub fn follow(invite: PartyInvite, now: u64, entropy: Entropy) -> Self {
        let keys = Keys::new([0; 16], None, entropy);
        Self::new(invite, &keys, DeviceState { active_at: now, ..DeviceState::default() })
    }

    fn new(invite: PartyInvite, keys: &Keys, device: DeviceState) -> Self {
        Self {
            keys: keys.in_room(invite.secret_for("entries", &[]), invite.organiser),
            roster_keys: keys.in_room(invite.secret_for("roster", &[]), invite.organiser),
            invite,
            device,
            roster: None,
            entries: BTreeMap::new(),
            inbox: VecDeque::new(),
            standings: None,
            has_news: true,
            to_store: Vec::new(),
            needs_update: false,
            fleets: OnceCell::new(),
        }
    }

    pub fn id(&self) -> PartyId {
        PartyId(self.entries_id().0)
    }

    /// What relays know the entries by.
    pub fn entries_id(&self) -> RoomId {
        room_of(&self.keys.secret)
    }

    pub fn roster_id(&self) -> RoomId {
        room_of(&self.roster_keys.secret)
    }

    /// An id that has no events. Asking for it shows that a socket lives, without fetching the whole party again.
    pub fn probe_id(&self) -> RoomId {
        room_of(&self.roster_id().0)
    }

    pub fn is_organiser(&self) -> bool {
        self.keys.own == self.invite.organiser
    }

    pub fn own_name(&self) -> Option<&Name> {
        self.device.name.as_ref()
    }

    pub fn active_at(&self) -> u64 {
        self.device.active_at
    }

    pub fn has_ended(&self, now: u64) -> bool {
        self.ended_at().is_some_and(|time| time <= now)
    }

    /// Whether relays are to be asked for it only while it is on screen: a week after its end, or 30 quiet days.
    pub fn has_lapsed(&self, now: u64) -> bool {
        let lapses_at = match self.ended_at() {
            Some(ended_at) => ended_at.saturating_add(7 * DAY_SECONDS),
            None => self.device.active_at.saturating_add(30 * DAY_SECONDS),
        };
        now >= lapses_at
    }

    fn ended_at(&self) -> Option<u64> {
        self.device.ended_at.or(self.invite.plan.hunt().map(|hunt| hunt.closes_at()))
    }

    fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref().map(|signed| &signed.content)
    }

    /// Whether joining has ended.
    pub fn is_fixed(&self) -> bool {
        self.roster().is_some_and(|roster| roster.fixed.is_some())
    }

    /// A party that has started cannot be called off, or its organiser could undo its results.
    pub fn is_called_off(&self) -> bool {
        let has_lobby = self.invite.plan.hunt().is_none();
        has_lobby && self.roster().is_some_and(|roster| roster.is_called_off && roster.fixed.is_none())
    }

    fn own_entry(&self) -> Option<&Entry> {
        self.entries.get(&self.keys.own).map(|held| &held.signed.content)
    }

    /// A hunt's fleets. Anyone with the link can work them out.
    pub fn fleets(&self) -> &[Fleet] {
        self.fleets.get_or_init(|| {
            let Some(hunt) = self.invite.plan.hunt() else { return Vec::new() };
            let seed = u64::from_be_bytes(start_of(hash("party fleets", &self.keys.secret)));
            (0..hunt.fleet_count()).map(|nth| hunt.fleet(seed, nth)).collect()
        })
    }
}
