//! Every room and party of a device, whatever screen is up: kept in step with storage, other tabs and the relays.

mod invites;
mod links;
mod parties;
mod party_relays;
mod relays;

use std::rc::Rc;

use crate::contests::party::PartyId;
use crate::games::AnyIllegal;
use crate::online::party::Spectator;
use crate::online::{Event, RelayPool, Room, RoomAction, RoomId, RoomState};
use crate::rules::Illegal;
use crate::storage::Storage;
pub use links::Opened;
use parties::OpenParty;
pub use relays::{Delivery, RoomEffects};

pub const MAX_ROOMS: usize = 100;
/// A tap is painted before it is signed.
const AFTER_TAP_MILLIS: u64 = 20;
/// A name is sent once the typing stops.
const AFTER_TYPING_MILLIS: u64 = 1_500;
/// The answer to a shot waits this long for a quick player's own shot, so that one event carries both.
const ANSWER_MILLIS: u64 = 1_000;

/// Tabs hear of each other's writes a little late.
/// So only the tab that signed last signs at once, and others wait this long.
const OTHER_TABS_MILLIS: u64 = 600;

/// All that rooms know of the device.
pub trait Platform {
    /// Milliseconds since 1970.
    fn time(&self) -> u64;
    /// Milliseconds on a clock that never goes back.
    fn elapsed(&self) -> u64;
    fn entropy(&self) -> [u8; 32];
    /// Whether the app may be open twice.
    fn has_other_tabs(&self) -> bool;
    fn is_visible(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyRooms;

pub struct Rooms {
    pub(super) storage: Rc<Storage>,
    pub(super) device: Rc<dyn Platform>,
    /// Those of parties' matches too.
    open: Vec<OpenRoom>,
    parties: Vec<OpenParty>,
    /// The one match of a party that is being watched.
    spectator: Option<Spectator>,
    /// `None` until the site's list of relays has come.
    pool: Option<RelayPool>,
    list_failed: bool,
    /// Whether the connection test has been asked for.
    is_tested: bool,
    on_screen: Option<RoomId>,
    party_on_screen: Option<PartyId>,
}

/// A room, and what this tab has noticed about it.
pub struct OpenRoom {
    pub room: Room,
    awaits_player: bool,
    awaits_friend: bool,
    /// The friend has a later release.
    pub needs_update: bool,
    /// How often a move made here has given way to one that the seat had already made.
    pub overruled: u32,
    /// The room's stored text, as this tab last read or wrote it.
    text: String,
    signs_at: u64,
    /// When the friend's latest news came, until the player moves.
    news_at: Option<u64>,
    /// Whether the player's last move came too late to travel with an answer. Waiting would then only delay the friend.
    is_slow: bool,
    /// The signature of the last event that this tab signed.
    signed_here: Option<[u8; 64]>,
    /// Whether a relay has handed back an event of this seat's.
    is_read_back: bool,
    /// Several relays bring each event, and it is checked once.
    last_heard: Option<Event>,
}

impl OpenRoom {
    fn new(room: Room, text: String) -> Self {
        Self {
            awaits_player: room.awaits_player(),
            awaits_friend: room.awaits_friend(),
            room,
            needs_update: false,
            overruled: 0,
            text,
            signs_at: 0,
            news_at: None,
            is_slow: false,
            signed_here: None,
            is_read_back: false,
            last_heard: None,
        }
    }

    /// Notes whose turn it is, which takes a replay of the match.
    fn notice_turn(&mut self) {
        (self.awaits_player, self.awaits_friend) = (self.room.awaits_player(), self.room.awaits_friend());
    }

    /// Holds back the next signature until `earliest`, or longer if another tab may be about to sign.
    fn wait(&mut self, earliest: u64, device: &dyn Platform) {
        self.signs_at = earliest + if self.gives_way(device) { OTHER_TABS_MILLIS } else { 0 };
    }

    fn gives_way(&self, device: &dyn Platform) -> bool {
        device.has_other_tabs() && self.room.last_signature() != self.signed_here
    }
}

impl Rooms {
    pub fn new(storage: Rc<Storage>, device: Rc<dyn Platform>) -> Self {
        let mut rooms = Self {
            storage,
            device,
            open: Vec::new(),
            parties: Vec::new(),
            spectator: None,
            pool: None,
            list_failed: false,
            is_tested: false,
            on_screen: None,
            party_on_screen: None,
        };
        rooms.reread();
        rooms
    }

    /// The rooms with friends. A party's rooms are reached through their party.
    pub fn all(&self) -> impl Iterator<Item = &OpenRoom> {
        self.open.iter().filter(|open| open.room.party.is_none())
    }

    pub fn get(&self, id: RoomId) -> Option<&OpenRoom> {
        self.open.iter().find(|open| open.room.id() == id)
    }

    /// Reads every room and party from storage again, as after an import or an erase.
    pub fn reread(&mut self) {
        let ids: Vec<_> = self.open.iter().map(|open| open.room.id()).chain(self.storage.room_ids()).collect();
        ids.into_iter().for_each(|id| self.hear_of_write(id));
        self.reread_parties();
    }

    /// Takes in what is stored, and writes back whatever that lacks.
    pub fn hear_of_write(&mut self, id: RoomId) {
        if self.get(id).is_none() {
            let stored = self.storage.room(id).zip(self.storage.room_text(id));
            self.open.extend(stored.map(|(room, text)| OpenRoom::new(room, text)));
            // This files any match that storage had no room for when it ended.
            return self.edit(id, |room| room.state.catch_up());
        }
        self.change(id, |_| {});
    }

    pub fn act(&mut self, id: RoomId, action: RoomAction) -> Result<(), AnyIllegal> {
        let pause = if matches!(action, RoomAction::Rename(_)) { AFTER_TYPING_MILLIS } else { AFTER_TAP_MILLIS };
        let (now, signs_at, fresh) = (self.seconds(), self.device.elapsed() + pause, self.device.entropy());
        let (mut result, device, is_just_read) = (Err(Illegal::Over), self.device.clone(), self.has_just_read(id));
        self.change(id, |open| {
            result = open.room.act(action.clone(), now, fresh, is_just_read);
            open.wait(signs_at, &*device);
            if let Some(news_at) = open.news_at.take_if(|_| matches!(action, RoomAction::Play(_))) {
                open.is_slow = device.elapsed() > news_at + ANSWER_MILLIS;
            }
        });
        result
    }

    /// Changes something that only this device keeps of a room, such as its draft.
    pub fn edit(&mut self, id: RoomId, edit: impl FnOnce(&mut Room)) {
        self.change(id, |open| edit(&mut open.room));
    }

    /// The room whose screen is up goes first with the relays, and is asked for even if it has lapsed.
    pub fn show(&mut self, id: RoomId) {
        self.on_screen = Some(id);
    }

    pub fn stop_showing(&mut self, id: RoomId) {
        self.on_screen.take_if(|shown| *shown == id);
    }

    /// Whether the current match may be ended with no winner.
    pub fn may_put_away(&self, room: &Room) -> bool {
        let is_overdue = self.has_just_read(room.id()) && room.is_friend_overdue(self.seconds());
        RoomState::may_put_away(&room.state.current_match(), is_overdue)
    }

    /// Ends the room for both. It is kept until the farewell has been delivered, or handed over as a link.
    pub fn leave(&mut self, id: RoomId) {
        let now = self.seconds();
        let has_listener = |room: &Room| room.may_move() && !(room.is_inviting() && room.has_lapsed(now));
        if !self.get(id).is_some_and(|open| has_listener(&open.room)) || self.act(id, RoomAction::Leave).is_err() {
            return self.forget(id);
        }
        // The app may be closed before a relay's pause is over.
        if self.get(id).is_some_and(|open| self.trouble(&open.room).is_some()) {
            self.reconnect();
        }
    }

    /// Deletes the room and its keys from this browser, and tells nobody.
    pub fn forget(&mut self, id: RoomId) {
        self.storage.remove_room(id);
        self.open.retain(|open| open.room.id() != id);
    }

    fn add(&mut self, mut room: Room) -> Result<RoomId, TooManyRooms> {
        let id = room.id();
        // Another tab may have added it a moment ago.
        self.hear_of_write(id);
        if self.get(id).is_none() {
            if self.all().count() >= MAX_ROOMS {
                return Err(TooManyRooms);
            }
            let text = save(&mut room, &self.storage, self.device.time());
            self.open.push(OpenRoom::new(room, text));
        }
        Ok(id)
    }

    /// Every change goes through here: it builds on what is stored, and is stored before anything is sent.
    fn change(&mut self, id: RoomId, change: impl FnOnce(&mut OpenRoom)) {
        let Some(place) = self.open.iter().position(|open| open.room.id() == id) else { return };
        let Some(stored) = self.storage.room_text(id) else { return drop(self.open.remove(place)) };
        let open = &mut self.open[place];
        if stored != open.text {
            let other = self.storage.room(id);
            self.storage.set_aside_damaged();
            match other {
                Some(other) => open.overruled += u32::from(open.room.merge(&other, true)),
                // A later release has taken the room over. A damaged entry has been set aside, and is written afresh.
                None if self.storage.room_text(id).is_some() => return drop(self.open.remove(place)),
                None => {}
            }
            open.wait(self.device.elapsed(), &*self.device);
        }
        change(open);
        open.text = save(&mut open.room, &self.storage, self.device.time());
        open.notice_turn();
        if let Some(seat) = &open.room.party {
            self.parties
                .iter_mut()
                .filter(|open| open.party.id() == seat.party)
                .for_each(|open| open.needs_sync = true);
        }
    }

    /// Seconds since 1970.
    pub(super) fn seconds(&self) -> u64 {
        self.device.time() / 1_000
    }
}

/// Gives the room's text. `time` is in milliseconds.
fn save(room: &mut Room, storage: &Storage, time: u64) -> String {
    // Whoever plays next may be someone else by the time a match ends.
    if room.person.is_none() {
        room.person = Some(storage.people().in_room_as(room.own_name()).id);
    }
    room.start_friends_time(time / 1_000);
    storage.save_room(room, time)
}
