//! Rooms and relays: what to sign and send, and what has come.

use super::{ANSWER_MILLIS, Kept, Rooms};
use crate::friends::{
    Due, Event, Heard, Ignored, Order, Post, Room, RoomId, Signal, Stage, Terms, Tidings, Trouble, Urgency, Verdict,
    Wanted,
};
use crate::play::AnyOptions;

/// Where the relays are short of patience, whatever the device did by itself waits this long for the player's move.
const LIMITED_ANSWER_MILLIS: u64 = 10_000;

/// How far all that a seat has to say has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    Sending,
    Sent,
    /// It was handed out as a link.
    Linked,
    Stuck(Trouble),
}

/// What the device is to do for its rooms.
#[derive(Debug, Default)]
pub(crate) struct Errands {
    /// Fetch the site's list of relays, for [`Rooms::take_list`].
    pub needs_list: bool,
    /// Each with the number of its socket.
    pub orders: Vec<(usize, Order)>,
    /// Call [`Rooms::run`] again in this many milliseconds.
    pub wake: Option<u32>,
}

impl Rooms {
    /// Does whatever is due. It is to be called after anything else that changes the rooms.
    pub(crate) fn run(&mut self) -> Errands {
        self.drop_rooms_left();
        let (now, is_visible) = (self.device.elapsed(), self.device.is_visible());
        let live: Vec<_> =
            self.kept.iter().map(|kept| &kept.room).filter(|room| self.is_live(room)).map(Room::id).collect();
        let mut wakes: Vec<_> = live.iter().filter(|_| is_visible).filter_map(|id| self.sign_when_due(*id)).collect();
        let Some(mut post) = self.post.take() else {
            return Errands { needs_list: !live.is_empty() || self.is_tested, ..Errands::default() };
        };
        let wanted = live.iter().filter_map(|id| self.get(*id)).map(|kept| self.wanted_for(kept));
        wakes.extend(post.step(wanted.collect(), is_visible, now));
        let orders = self.post.insert(post).take_orders();
        let wake = wakes.into_iter().min().map(|time| time.saturating_sub(now) as u32);
        Errands { needs_list: false, orders, wake }
    }

    /// A hidden page signs nothing, so what was waiting to be signed goes as the page is hidden.
    pub(crate) fn hide(&mut self) {
        let is_ready = |kept: &&Kept| self.has_read(kept.room.id()) && !kept.gives_way(&*self.device);
        if let Some(id) = self.on_screen.and_then(|id| self.get(id)).filter(is_ready).map(|kept| kept.room.id()) {
            self.sign(id);
        }
    }

    /// Whether the player has something to do there, be it only to send what no relay will take.
    pub(crate) fn awaits_player(&self, kept: &Kept) -> bool {
        kept.awaits_player || self.is_unsent(&kept.room)
    }

    /// Whether a friend is waiting for something that is stuck on this device.
    pub(crate) fn is_unsent(&self, room: &Room) -> bool {
        let is_stuck = || matches!(self.delivery(room), Delivery::Stuck(_));
        self.is_live(room) && room.holds_seat() && !room.is_inviting() && is_stuck()
    }

    /// `None` if the list could not be fetched.
    pub(crate) fn take_list(&mut self, list: Option<&str>) {
        self.list_failed = list.is_none();
        if self.post.is_none() {
            self.post = list.map(Post::new);
            if self.is_tested {
                self.test_relays();
            }
        }
    }

    pub(crate) fn reconnect(&mut self) {
        self.post.iter_mut().for_each(Post::reconnect);
    }

    pub(crate) fn hear(&mut self, socket: usize, signal: Signal) {
        let (elapsed, now) = (self.device.elapsed(), self.seconds());
        match self.post.as_mut().and_then(|post| post.hear(socket, signal, elapsed)) {
            Some(Tidings::Live(event)) => self.hear_from_relay(&event, now),
            Some(Tidings::Stored(events)) => {
                // A seat's own come first, as the friend's may answer them.
                for own in [true, false] {
                    for event in &events {
                        if self.get(event.room).is_some_and(|kept| kept.room.wrote(event) == own) {
                            self.hear_from_relay(event, event.created_at.min(now));
                        }
                    }
                }
            }
            Some(Tidings::Delivered(event)) => self.edit(event.room, &|room| room.note_delivery(event.created_at)),
            None => {}
        }
    }

    pub(crate) fn delivery(&self, room: &Room) -> Delivery {
        match self.trouble(room) {
            _ if room.is_delivered() => Delivery::Sent,
            _ if room.is_linked() => Delivery::Linked,
            trouble => trouble.map_or(Delivery::Sending, Delivery::Stuck),
        }
    }

    /// Why no relay is carrying this room's letters, if none is.
    pub(crate) fn trouble(&self, room: &Room) -> Option<Trouble> {
        match &self.post {
            Some(post) => post.trouble(room.id(), !room.is_delivered()),
            None => self.list_failed.then_some(Trouble::Unreachable),
        }
    }

    pub(crate) fn has_read(&self, id: RoomId) -> bool {
        self.post.as_ref().is_some_and(|post| post.has_read(id, self.device.elapsed()))
    }

    pub(super) fn has_just_read(&self, id: RoomId) -> bool {
        self.post.as_ref().is_some_and(|post| post.has_just_read(id, self.device.elapsed()))
    }

    /// Tries each relay with a room that nobody has.
    pub(crate) fn test_relays(&mut self) {
        self.is_tested = true;
        let (now, entropy) = (self.seconds(), &mut || self.device.entropy());
        let mut room = Room::host(Terms::for_invite(AnyOptions::default()), None, now, entropy);
        if let Some((post, probe)) = self.post.as_mut().zip(room.sign(now, entropy)) {
            post.test(probe);
        }
    }

    /// Each relay's result in the connection test, or why there is none to try. `None` before there is either.
    pub(crate) fn verdicts(&self) -> Option<Result<Vec<(String, Verdict)>, Trouble>> {
        match self.post.as_ref().map(Post::verdicts) {
            _ if !self.is_tested => None,
            Some(verdicts) => Some(Some(verdicts).filter(|all| !all.is_empty()).ok_or(Trouble::NoRelays)),
            None => self.list_failed.then_some(Err(Trouble::Unreachable)),
        }
    }

    /// Signs the seat's news, unless another tab just has.
    pub(super) fn sign(&mut self, id: RoomId) {
        let (now, device) = (self.seconds(), self.device.clone());
        self.change(id, &mut |Kept { room, signed_here, .. }| {
            if room.needs_signing(now) {
                *signed_here = room.sign(now, &mut || device.entropy()).map(|event| event.signature);
            }
        });
    }

    /// `sent_at` is when its author was there, in seconds. `None` for an event of a room that is not here.
    pub(super) fn hear_event(&mut self, event: &Event, sent_at: u64) -> Option<Result<Heard, Ignored>> {
        let (mut heard, device, now) = (None, self.device.clone(), self.device.elapsed());
        let is_on_screen = self.on_screen == Some(event.room);
        let is_limited = self.post.as_ref().is_some_and(|post| post.is_rate_limited(event.room, now));
        self.change(event.room, &mut |kept| {
            match *heard.insert(kept.room.hear(event, sent_at)) {
                Ok(Heard::Own { overruled }) => kept.overruled += u32::from(overruled),
                Ok(Heard::News) => {
                    let pause = if is_on_screen { pause_for_move(kept, is_limited) } else { 0 };
                    kept.news_at = Some(now);
                    kept.wait(now + pause, &*device);
                }
                Err(Ignored::Newer) => kept.needs_update = true,
                _ => {}
            };
        });
        heard
    }

    /// Whether relays are to be asked for the room now.
    fn is_live(&self, room: &Room) -> bool {
        let has_friend_left = room.ledger.theirs.as_ref().is_some_and(|theirs| theirs.has_left);
        let is_in_use = self.on_screen == Some(room.id()) || !room.has_lapsed(self.seconds());
        is_in_use && !has_friend_left && !room.is_turned_away() && !room.is_moved()
    }

    /// Deletes each room that the player has left, once nothing more is to be done about its farewell.
    fn drop_rooms_left(&mut self) {
        let is_done = |room: &&Room| {
            let is_told = room.is_delivered() || room.is_linked() || !self.is_live(room);
            room.ledger.mine.has_left && self.on_screen != Some(room.id()) && is_told
        };
        let done: Vec<_> = self.kept.iter().map(|kept| &kept.room).filter(is_done).map(Room::id).collect();
        done.into_iter().for_each(|id| self.forget(id));
    }

    /// A seat signs only once its mailbox has been read. Tells when to be asked again, if it is waiting to.
    fn sign_when_due(&mut self, id: RoomId) -> Option<u64> {
        let kept = self.get(id).filter(|_| self.has_read(id))?;
        // A seat that had signed nothing has left nothing to read back.
        if kept.room.is_restored && (kept.is_read_back || kept.room.ledger.mine.revision == 0) {
            self.edit(id, &|room| room.is_restored = false);
        }
        let kept =
            self.get(id).filter(|kept| self.needs_event(&kept.room) && kept.room.needs_signing(self.seconds()))?;
        if kept.signs_at > self.device.elapsed() {
            return Some(kept.signs_at);
        }
        self.sign(id);
        None
    }

    /// An event that the friend has read is of use only to another copy of the seat, and is kept up only on screen.
    fn needs_event(&self, room: &Room) -> bool {
        self.on_screen == Some(room.id()) || !room.is_known_to_friend()
    }

    fn wanted_for<'a>(&self, kept: &'a Kept) -> Wanted<'a> {
        let room = &kept.room;
        let urgency = if self.on_screen == Some(room.id()) {
            Urgency::OnScreen
        } else if !room.is_delivered() || kept.signed_here == room.last_signature() {
            Urgency::News
        } else {
            Urgency::Upkeep
        };
        let event = room.event().filter(|_| room.holds_seat() && self.needs_event(room));
        Wanted { room: room.id(), event, urgency, awaits_friend: kept.awaits_friend }
    }

    fn hear_from_relay(&mut self, event: &Event, sent_at: u64) {
        if self.get(event.room).is_some_and(|kept| kept.room.is_moved() || kept.last_heard.as_ref() == Some(event)) {
            return;
        }
        match self.hear_event(event, sent_at) {
            Some(Ok(Heard::Own { .. })) => self.change(event.room, &mut |kept| {
                kept.is_read_back = true;
                kept.room.note_held(event);
            }),
            Some(Ok(_)) => self
                .kept
                .iter_mut()
                .filter(|kept| kept.room.id() == event.room)
                .for_each(|kept| kept.last_heard = Some(event.clone())),
            _ => {}
        }
    }
}

/// How long what the device did by itself waits to travel with a move that the player is about to make.
fn pause_for_move(Kept { room, is_slow, .. }: &Kept, is_limited: bool) -> u64 {
    let duel = room.ledger.duel();
    match duel.due(room.ledger.role()).filter(|_| duel.stage == Stage::Playing) {
        Some(_) if is_limited => LIMITED_ANSWER_MILLIS,
        Some(Due::Move) if duel.battle.is_some() && !is_slow => ANSWER_MILLIS,
        _ => 0,
    }
}
