//! Rooms and relays: what to sign and send, and what has come.

use super::{Kept, Rooms};
use crate::friends::{Event, Heard, Ignored, Order, Post, Room, RoomId, Signal, Tidings, Trouble, Verdict};
use crate::play::AnyOptions;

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

fn is_live(room: &Room) -> bool {
    !room.is_closed() && !room.is_turned_away()
}

impl Rooms {
    /// Does whatever is due. It is to be called after anything else that changes the rooms.
    pub(crate) fn run(&mut self) -> Errands {
        let (now, seconds) = (self.device.elapsed(), self.seconds());
        let live: Vec<_> = self.kept.iter().map(|kept| &kept.room).filter(|room| is_live(room)).map(Room::id).collect();
        let watched: Vec<_> = live.iter().copied().chain(self.farewells.iter().map(|event| event.room)).collect();
        let mut wakes = Vec::new();
        for id in live {
            let Some(kept) = self.get(id).filter(|_| self.has_read(id)) else { continue };
            if kept.room.is_restored && kept.is_read_back {
                self.edit(id, &|room| room.is_restored = false);
            }
            match self.get(id).filter(|kept| kept.room.needs_signing(seconds)) {
                Some(kept) if kept.signs_at > now => wakes.push(kept.signs_at),
                Some(_) => self.sign(id),
                None => {}
            }
        }
        let Some(post) = &mut self.post else {
            return Errands { needs_list: !watched.is_empty() || self.is_tested, ..Errands::default() };
        };
        let rooms =
            self.kept.iter().map(|kept| &kept.room).filter(|room| !room.is_restored && !room.ledger.is_behind());
        wakes.extend(post.step(watched, rooms.filter_map(Room::event).chain(&self.farewells).collect(), now));
        let wake = wakes.into_iter().min().map(|time| time.saturating_sub(now) as u32);
        Errands { needs_list: false, orders: post.take_orders(), wake }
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
            Some(Tidings::Delivered(event)) => {
                self.edit(event.room, &|room| room.note_delivery(event.created_at));
                self.farewells.retain(|farewell| *farewell != event);
            }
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

    /// Tries each relay with a room that nobody has.
    pub(crate) fn test_relays(&mut self) {
        self.is_tested = true;
        let (now, entropy) = (self.seconds(), &mut || self.device.entropy());
        let probe = Room::host(AnyOptions::default(), None, now, entropy).sign(now, entropy).cloned();
        self.post.iter_mut().for_each(|post| post.test(probe.clone()));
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
        let (mut heard, device) = (None, self.device.clone());
        self.change(event.room, &mut |kept| {
            match *heard.insert(kept.room.hear(event, sent_at)) {
                Ok(Heard::Own { overruled }) => kept.overruled += u32::from(overruled),
                Ok(Heard::News) => kept.wait(device.elapsed(), &*device),
                Err(Ignored::Newer) => kept.needs_update = true,
                _ => {}
            };
        });
        heard
    }

    fn hear_from_relay(&mut self, event: &Event, sent_at: u64) {
        if self.get(event.room).is_some_and(|kept| kept.last_heard.as_ref() == Some(event)) {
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
