//! Rooms and relays: what to sign and send, and what has come.

use super::{ANSWER_MILLIS, OpenRoom, Rooms};
use crate::contests::party::PartyId;
use crate::games::AnyOptions;
use crate::online::{
    Due, Event, Heard, Ignored, MatchPhase, RelayEvent, RelayPool, Room, RoomId, SocketCommand, SocketEvent, Terms,
    TestResult, Trouble, Urgency, Wanted,
};

/// When relays are limiting the rate, an answer or a reveal waits this long to share an event with the player's move.
const LIMITED_ANSWER_MILLIS: u64 = 10_000;

/// How far a seat's latest snapshot has come on its way to the friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sending,
    Sent,
    /// It was handed out as a link.
    Linked,
    Stuck(Trouble),
}

/// What the device is to do for its rooms.
#[derive(Debug, Default)]
pub struct RoomEffects {
    /// Fetch the site's list of relays, for [`Rooms::take_list`].
    pub needs_list: bool,
    /// Each with the number of its socket.
    pub commands: Vec<(usize, SocketCommand)>,
    /// Call [`Rooms::run`] again in this many milliseconds.
    pub wake: Option<u32>,
}

impl Rooms {
    /// Does whatever is due. It is to be called after anything else that changes the rooms.
    pub fn run(&mut self) -> RoomEffects {
        self.drop_rooms_left();
        let (now, is_visible) = (self.device.elapsed(), self.device.is_visible());
        self.drop_spent_party_rooms();
        let parties = self.live_parties();
        let signing = if is_visible { self.live_rooms(&parties) } else { Vec::new() };
        let mut wakes: Vec<_> = signing.into_iter().filter_map(|id| self.sign_when_due(id)).collect();
        let slice_began = self.device.elapsed();
        wakes.extend(parties.iter().filter_map(|id| self.run_party(*id, slice_began)));
        // A party may just have opened a room.
        let live = self.live_rooms(&parties);
        let until = |wakes: Vec<u64>| wakes.into_iter().min().map(|time| time.saturating_sub(now) as u32);
        let Some(mut pool) = self.pool.take() else {
            let needs_list = !live.is_empty() || !parties.is_empty() || self.is_tested;
            return RoomEffects { needs_list, commands: Vec::new(), wake: until(wakes) };
        };
        let wanted = live.iter().filter_map(|id| self.get(*id)).map(|open| self.wanted_for(open));
        wakes.extend(pool.step(wanted.chain(self.wanted_for_parties(&parties)).collect(), is_visible, now));
        let commands = self.pool.insert(pool).take_commands();
        RoomEffects { needs_list: false, commands, wake: until(wakes) }
    }

    /// A hidden page signs nothing, so what was waiting to be signed goes as the page is hidden.
    pub fn hide(&mut self) {
        let is_ready = |open: &&OpenRoom| self.has_read(open.room.id()) && !open.gives_way(&*self.device);
        if let Some(id) = self.on_screen.and_then(|id| self.get(id)).filter(is_ready).map(|open| open.room.id()) {
            self.sign(id);
        }
    }

    /// Whether the player has something to do there, be it only to send what no relay will take.
    pub fn awaits_player(&self, open: &OpenRoom) -> bool {
        open.awaits_player || self.is_unsent(&open.room)
    }

    /// How many rooms and parties await the player.
    pub fn count_awaiting(&self) -> usize {
        let parties = self.parties().filter(|party| self.party_awaits_player(party));
        self.all().filter(|open| self.awaits_player(open)).count() + parties.count()
    }

    /// Whether a friend is waiting for something that is stuck on this device.
    pub fn is_unsent(&self, room: &Room) -> bool {
        let is_stuck = || matches!(self.delivery(room), Delivery::Stuck(_));
        self.is_live(room) && room.holds_seat() && !room.is_inviting() && is_stuck()
    }

    /// `None` if the list could not be fetched.
    pub fn take_list(&mut self, list: Option<&str>) {
        self.list_failed = list.is_none();
        if self.pool.is_none() {
            self.pool = list.map(RelayPool::new);
            if self.is_tested {
                self.test_relays();
            }
        }
    }

    pub fn reconnect(&mut self) {
        if let Some(pool) = &mut self.pool {
            pool.reconnect();
        }
    }

    pub fn hear(&mut self, socket: usize, event: SocketEvent) {
        let (elapsed, now) = (self.device.elapsed(), self.seconds());
        match self.pool.as_mut().and_then(|pool| pool.hear(socket, event, elapsed)) {
            Some(RelayEvent::Live(event)) => self.hear_from_relay(&event, now),
            Some(RelayEvent::Stored(events)) => {
                // A seat's own come first, as the friend's may answer them.
                for own in [true, false] {
                    for event in &events {
                        if self.get(event.room).is_some_and(|open| open.room.wrote(event)) == own {
                            self.hear_from_relay(event, event.created_at.min(now));
                        }
                    }
                }
            }
            Some(RelayEvent::Delivered(event)) => {
                self.edit(event.room, |room| room.note_delivery(event.created_at));
                self.note_party_delivery(&event);
            }
            None => {}
        }
    }

    pub fn delivery(&self, room: &Room) -> Delivery {
        match self.trouble(room) {
            _ if room.is_delivered() => Delivery::Sent,
            _ if room.is_linked() => Delivery::Linked,
            trouble => trouble.map_or(Delivery::Sending, Delivery::Stuck),
        }
    }

    /// Why no relay is carrying this room's snapshots, if none is.
    pub fn trouble(&self, room: &Room) -> Option<Trouble> {
        match &self.pool {
            Some(pool) => pool.trouble(room.id(), !room.is_delivered()),
            None => self.list_failed.then_some(Trouble::Unreachable),
        }
    }

    pub fn has_read(&self, id: RoomId) -> bool {
        self.pool.as_ref().is_some_and(|pool| pool.has_read(id, self.device.elapsed()))
    }

    pub(super) fn has_just_read(&self, id: RoomId) -> bool {
        self.pool.as_ref().is_some_and(|pool| pool.has_just_read(id, self.device.elapsed()))
    }

    /// Tries each relay with a room that nobody has.
    pub fn test_relays(&mut self) {
        self.is_tested = true;
        let (now, entropy) = (self.seconds(), &mut || self.device.entropy());
        let mut room = Room::host(Terms::for_invite(AnyOptions::default()), None, now, entropy);
        if let Some((pool, probe)) = self.pool.as_mut().zip(room.sign(now, entropy)) {
            pool.test(probe);
        }
    }

    /// Each relay's result in the connection test, or why there is none to try. `None` before there is either.
    pub fn test_results(&self) -> Option<Result<Vec<(String, TestResult)>, Trouble>> {
        match self.pool.as_ref().map(RelayPool::test_results) {
            _ if !self.is_tested => None,
            Some(test_results) => Some(Some(test_results).filter(|all| !all.is_empty()).ok_or(Trouble::NoRelays)),
            None => self.list_failed.then_some(Err(Trouble::Unreachable)),
        }
    }

    /// Signs the seat's news, unless another tab just has.
    pub(super) fn sign(&mut self, id: RoomId) {
        let (now, device) = (self.seconds(), self.device.clone());
        self.change(id, |OpenRoom { room, signed_here, .. }| {
            if room.needs_signing(now) {
                *signed_here = room.sign(now, &mut || device.entropy()).map(|event| event.signature);
            }
        });
    }

    /// `sent_at` is when its author was there, in seconds. `None` for an event of a room that is not here.
    pub(super) fn hear_event(&mut self, event: &Event, sent_at: u64) -> Option<Result<Heard, Ignored>> {
        let (mut heard, device, now) = (None, self.device.clone(), self.device.elapsed());
        let is_on_screen = self.on_screen == Some(event.room);
        let is_limited = self.pool.as_ref().is_some_and(|pool| pool.is_rate_limited(event.room, now));
        self.change(event.room, |open| {
            match *heard.insert(open.room.hear(event, sent_at)) {
                Ok(Heard::Own { overruled }) => open.overruled += u32::from(overruled),
                Ok(Heard::News) => {
                    let pause = if is_on_screen { pause_for_move(open, is_limited) } else { 0 };
                    open.news_at = Some(now);
                    open.wait(now + pause, &*device);
                }
                Err(Ignored::Newer) => open.needs_update = true,
                _ => {}
            };
        });
        heard
    }

    /// A party's room is asked for only while its party is one of these.
    fn live_rooms(&self, parties: &[PartyId]) -> Vec<RoomId> {
        let has_live_party = |room: &Room| room.party.as_ref().is_none_or(|seat| parties.contains(&seat.party));
        let rooms = self.open.iter().map(|open| &open.room);
        rooms.filter(|room| self.is_live(room) && has_live_party(room)).map(Room::id).collect()
    }

    /// Whether relays are to be asked for the room now.
    fn is_live(&self, room: &Room) -> bool {
        let has_friend_left = room.state.theirs.as_ref().is_some_and(|theirs| theirs.has_left);
        let is_in_use = self.on_screen == Some(room.id()) || !room.has_lapsed(self.seconds());
        is_in_use && !has_friend_left && !room.is_turned_away() && !room.is_moved()
    }

    /// Deletes each room that the player has left, once nothing more is to be done about its farewell.
    fn drop_rooms_left(&mut self) {
        let is_done = |room: &&Room| {
            let is_told = room.is_delivered() || room.is_linked() || !self.is_live(room);
            room.state.mine.has_left && self.on_screen != Some(room.id()) && is_told
        };
        let done: Vec<_> = self.open.iter().map(|open| &open.room).filter(is_done).map(Room::id).collect();
        done.into_iter().for_each(|id| self.forget(id));
    }

    /// A seat signs only once the room's events on a relay have been read.
    /// Tells when to be asked again, if it is waiting to.
    fn sign_when_due(&mut self, id: RoomId) -> Option<u64> {
        let open = self.get(id).filter(|_| self.has_read(id))?;
        // A seat that had signed nothing has left nothing to read back.
        if open.room.is_restored && (open.is_read_back || open.room.state.mine.revision == 0) {
            self.edit(id, |room| room.is_restored = false);
        }
        let open =
            self.get(id).filter(|open| self.needs_event(&open.room) && open.room.needs_signing(self.seconds()))?;
        if open.signs_at > self.device.elapsed() {
            return Some(open.signs_at);
        }
        self.sign(id);
        None
    }

    /// An event that the friend has read is of use only to another copy of the seat, and is kept up only on screen.
    fn needs_event(&self, room: &Room) -> bool {
        self.on_screen == Some(room.id()) || !room.is_known_to_friend()
    }

    fn wanted_for<'a>(&self, open: &'a OpenRoom) -> Wanted<'a> {
        let room = &open.room;
        let urgency = if self.on_screen == Some(room.id()) {
            Urgency::OnScreen
        } else if !room.is_delivered() || open.signed_here == room.last_signature() {
            Urgency::News
        } else {
            Urgency::Upkeep
        };
        let event = room.event().filter(|_| room.holds_seat() && self.needs_event(room));
        let authors = room.party_keys().map(Vec::from).unwrap_or_default();
        let copies = Vec::from_iter(room.friends_event_to_copy(self.seconds()));
        Wanted { room: room.id(), authors, event, copies, urgency, awaits_friend: open.awaits_friend }
    }

    fn hear_from_relay(&mut self, event: &Event, sent_at: u64) {
        self.hear_party_event(event);
        self.note_party_delivery(event);
        let is_stranger = |room: &Room| room.party_keys().is_some_and(|keys| !keys.contains(&event.author));
        let is_idle = |open: &OpenRoom| {
            open.room.is_moved() || is_stranger(&open.room) || open.last_heard.as_ref() == Some(event)
        };
        if self.get(event.room).is_none_or(is_idle) {
            return;
        }
        match self.hear_event(event, sent_at) {
            Some(Ok(Heard::Own { .. })) => self.change(event.room, |open| {
                open.is_read_back = true;
                open.room.note_held(event);
            }),
            Some(Ok(_)) => self
                .open
                .iter_mut()
                .filter(|open| open.room.id() == event.room)
                .for_each(|open| open.last_heard = Some(event.clone())),
            _ => {}
        }
    }
}

/// How long an answer or a reveal waits, to share an event with a move that the player is about to make.
fn pause_for_move(OpenRoom { room, is_slow, .. }: &OpenRoom, is_limited: bool) -> u64 {
    let online = room.state.current_match();
    match online.due(room.state.role()).filter(|_| online.phase == MatchPhase::Playing) {
        Some(_) if is_limited => LIMITED_ANSWER_MILLIS,
        Some(Due::Move) if online.blind.is_some() && !is_slow => ANSWER_MILLIS,
        _ => 0,
    }
}
