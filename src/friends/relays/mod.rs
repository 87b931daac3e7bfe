//! Getting each room's latest event to its relays, and the friend's back. Times are milliseconds on a steady clock.

mod list;
mod message;
mod relay;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub(crate) use message::Trouble;
use relay::Relay;
pub(crate) use relay::{Order, Signal, Tidings};

use super::author::RoomId;
use super::event::Event;

/// Once one relay has been read, the others are waited for this long.
const STRAGGLER_MILLIS: u64 = 1_500;

/// How a relay is doing in the connection test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Writing,
    ReadingBack,
    Works,
    Fails(Trouble),
}

impl Verdict {
    pub(crate) fn is_pending(self) -> bool {
        matches!(self, Self::Writing | Self::ReadingBack)
    }
}

#[derive(Default)]
pub(crate) struct Post {
    /// In the order of the list. A socket has its relay's number.
    relays: Vec<Relay>,
    /// The rooms that each relay serves, and those that this was worked out for.
    served: Vec<Vec<RoomId>>,
    watched: Vec<RoomId>,
    /// The connection test's event, and a verdict for each relay.
    probe: Option<Event>,
    verdicts: Vec<Verdict>,
}

impl Post {
    pub(crate) fn new(list: &str) -> Self {
        Self { relays: list::parse(list).into_iter().map(Relay::at).collect(), ..Self::default() }
    }

    /// Keeps a subscription to `rooms`, and their relays supplied with `events`. Tells when to be asked again.
    pub(crate) fn step(&mut self, rooms: Vec<RoomId>, events: Vec<&Event>, now: u64) -> Option<u64> {
        if rooms != self.watched || self.served.is_empty() {
            let listed: Vec<_> = self.relays.iter().map(|relay| relay.address.clone()).collect();
            let served =
                |address: &String| rooms.iter().copied().filter(|room| list::serves(address, *room, &listed)).collect();
            self.served = listed.iter().map(served).collect();
            self.watched = rooms;
        }
        let events: Vec<_> = events.into_iter().chain(&self.probe).collect();
        let mut wakes = Vec::new();
        for (nth, relay) in self.relays.iter_mut().enumerate() {
            let verdict = self.verdicts.get_mut(nth).filter(|verdict| verdict.is_pending());
            relay.rooms.clone_from(&self.served[nth]);
            relay.rooms.extend(self.probe.as_ref().filter(|_| verdict.is_some()).map(|probe| probe.room));
            wakes.extend(relay.step(&events, now));
            if let Some((verdict, trouble)) = verdict.zip(relay.trouble) {
                *verdict = Verdict::Fails(trouble);
                wakes.push(now);
            }
        }
        wakes.extend(self.watched.iter().filter_map(|room| self.read_by(*room)).filter(|time| *time > now));
        wakes.into_iter().min()
    }

    /// What the sockets are to do, each by its number.
    pub(crate) fn take_orders(&mut self) -> Vec<(usize, Order)> {
        let numbered = |(nth, relay): (usize, &mut Relay)| {
            std::mem::take(&mut relay.orders).into_iter().map(move |order| (nth, order))
        };
        self.relays.iter_mut().enumerate().flat_map(numbered).collect()
    }

    pub(crate) fn hear(&mut self, socket: usize, signal: Signal, now: u64) -> Option<Tidings> {
        let relay = self.relays.get_mut(socket)?;
        let tidings = relay.hear(signal, now)?;
        match (self.verdicts.get_mut(socket), &self.probe, &tidings) {
            (Some(verdict @ Verdict::Writing), Some(probe), Tidings::Delivered(event)) if event == probe => {
                *verdict = Verdict::ReadingBack;
                relay.reconnect();
            }
            (Some(verdict @ Verdict::ReadingBack), Some(probe), Tidings::Stored(events)) => {
                *verdict = if events.contains(probe) { Verdict::Works } else { Verdict::Fails(Trouble::Forgets) };
            }
            _ => {}
        }
        Some(tidings)
    }

    pub(crate) fn reconnect(&mut self) {
        self.relays.iter_mut().for_each(Relay::reconnect);
    }

    /// Whether the room's mailbox has been read as fully as it can be, so that its seat may sign.
    pub(crate) fn has_read(&self, room: RoomId, now: u64) -> bool {
        self.read_by(room).is_some_and(|time| time <= now)
    }

    /// Why no relay serves this room, if none does. Unless it `has_mail` to send, one that can be read is enough.
    pub(crate) fn trouble(&self, room: RoomId, has_mail: bool) -> Option<Trouble> {
        let mut worst = self.relays.is_empty().then_some(Trouble::NoRelays);
        for relay in self.serving(room) {
            worst = worst.max(Some(relay.trouble.filter(|_| has_mail || relay.read_at(room).is_none())?));
        }
        worst
    }

    /// Writes this event to every relay, and reads it back over a new connection.
    pub(crate) fn test(&mut self, probe: Option<Event>) {
        self.relays.iter_mut().for_each(Relay::forgive);
        self.reconnect();
        self.verdicts = vec![Verdict::Writing; self.relays.len()];
        self.probe = probe;
    }

    pub(crate) fn verdicts(&self) -> Vec<(String, Verdict)> {
        self.relays.iter().zip(&self.verdicts).map(|(relay, verdict)| (relay.address.clone(), *verdict)).collect()
    }

    fn serving(&self, room: RoomId) -> impl Iterator<Item = &Relay> {
        self.relays.iter().filter(move |relay| relay.rooms.contains(&room))
    }

    fn read_by(&self, room: RoomId) -> Option<u64> {
        let first = self.serving(room).filter_map(|relay| relay.read_at(room)).min()?;
        let has_straggler = self.serving(room).any(|relay| relay.trouble.is_none() && relay.read_at(room).is_none());
        Some(if has_straggler { first + STRAGGLER_MILLIS } else { first })
    }
}
