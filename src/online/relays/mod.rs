//! Getting each room's latest event to its relays, and the friend's back. Times are milliseconds on a steady clock.

mod backoff;
mod connection;
mod connection_test;
mod list;
mod message;
mod relay;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod wanted;

use connection_test::ConnectionTest;
pub use connection_test::TestResult;
pub use message::Trouble;
use relay::Relay;
pub use relay::{RelayEvent, SocketCommand, SocketEvent};
pub use wanted::{Urgency, Wanted};

use super::author::RoomId;
use super::event::Event;

/// Once one relay has been read, the others are waited for this long.
const STRAGGLER_MILLIS: u64 = 1_500;
/// A little longer than a waiting room goes between two reads.
const JUST_READ_MILLIS: u64 = 40_000;
/// For so long after a rate limit, a relay is taken to be near it.
const LIMITED_MILLIS: u64 = 600_000;

/// Sockets are numbered: first one for each listed relay, then a reader and a writer for each in the connection test.
#[derive(Default)]
pub struct RelayPool {
    /// In the order of the list.
    relays: Vec<Relay>,
    /// The rooms that each relay serves, out of those in `watched`.
    served: Vec<Vec<RoomId>>,
    watched: Vec<RoomId>,
    tests: Vec<ConnectionTest>,
}

impl RelayPool {
    pub fn new(list: &str) -> Self {
        let relays: Vec<_> = list::parse(list).into_iter().map(Relay::at).collect();
        Self { served: vec![Vec::new(); relays.len()], relays, ..Self::default() }
    }

    /// Keeps the rooms subscribed to, and their relays supplied with their events. Tells when to be asked again.
    pub fn step(&mut self, mut wanted: Vec<Wanted>, is_visible: bool, now: u64) -> Option<u64> {
        self.watch(wanted.iter().map(|wanted| wanted.room).collect());
        wanted.sort_by_key(|wanted| wanted.urgency);
        let mut wakes = Vec::new();
        for (relay, served) in self.relays.iter_mut().zip(&self.served) {
            let own: Vec<_> = wanted.iter().filter(|wanted| served.contains(&wanted.room)).cloned().collect();
            wakes.extend(relay.step(&own, is_visible, now));
        }
        wakes.extend(self.tests.iter_mut().filter_map(|test| test.step(is_visible, now)));
        wakes.extend(self.watched.iter().filter_map(|room| self.read_by(*room)).filter(|time| *time > now));
        wakes.into_iter().min()
    }

    /// What the sockets are to do, each by its number.
    pub fn take_commands(&mut self) -> Vec<(usize, SocketCommand)> {
        let tested = self.tests.iter_mut().flat_map(|test| [&mut test.reader, &mut test.writer]);
        let numbered =
            |(nth, relay): (usize, &mut Relay)| relay.take_commands().into_iter().map(move |order| (nth, order));
        self.relays.iter_mut().chain(tested).enumerate().flat_map(numbered).collect()
    }

    pub fn hear(&mut self, socket: usize, event: SocketEvent, now: u64) -> Option<RelayEvent> {
        let Some(tested) = socket.checked_sub(self.relays.len()) else { return self.relays[socket].hear(event, now) };
        let test = self.tests.get_mut(tested / 2)?;
        if tested.is_multiple_of(2) {
            test.hear_reader(event, now);
        } else {
            test.hear_writer(event, now);
        }
        None
    }

    pub fn reconnect(&mut self) {
        self.relays.iter_mut().for_each(Relay::reconnect);
    }

    /// Whether the room's events on the relays has been read as fully as it can be, so that its seat may sign.
    pub fn has_read(&self, room: RoomId, now: u64) -> bool {
        self.read_by(room).is_some_and(|time| time <= now)
    }

    /// Whether a relay has been read so lately that the friend's silence can be believed.
    pub fn has_just_read(&self, room: RoomId, now: u64) -> bool {
        let mut reads = self.serving(room).filter_map(|relay| relay.read_of(room));
        self.has_read(room, now) && reads.any(|read| now <= read.last_at + JUST_READ_MILLIS)
    }

    /// Whether every relay that works for this room has lately said to slow down.
    pub fn is_rate_limited(&self, room: RoomId, now: u64) -> bool {
        let is_limited = |relay: &Relay| relay.limited_at.is_some_and(|time| now < time + LIMITED_MILLIS);
        self.serving(room).any(is_limited) && self.serving(room).all(|it| is_limited(it) || it.trouble().is_some())
    }

    /// Why no relay serves this room, if none does. Unless it `has_unsent` to send, one that can be read is enough.
    pub fn trouble(&self, room: RoomId, has_unsent: bool) -> Option<Trouble> {
        let mut worst = self.relays.is_empty().then_some(Trouble::NoRelays);
        for relay in self.serving(room) {
            worst = worst.max(Some(if has_unsent { relay.trouble() } else { relay.reading_trouble() }?));
        }
        worst
    }

    /// Starts the connection test afresh, with an event for a room that nobody has.
    pub fn test(&mut self, probe: &Event) {
        self.tests = self.relays.iter().map(|relay| ConnectionTest::new(&relay.address, probe.clone())).collect();
    }

    pub fn test_results(&self) -> Vec<(String, TestResult)> {
        self.tests.iter().map(|test| (test.reader.address.clone(), test.result)).collect()
    }

    fn watch(&mut self, rooms: Vec<RoomId>) {
        if rooms != self.watched {
            let listed: Vec<_> = self.relays.iter().map(|relay| relay.address.clone()).collect();
            let served =
                |address: &String| rooms.iter().copied().filter(|room| list::serves(address, *room, &listed)).collect();
            self.served = listed.iter().map(served).collect();
            self.watched = rooms;
        }
    }

    fn serving(&self, room: RoomId) -> impl Iterator<Item = &Relay> {
        self.relays.iter().zip(&self.served).filter(move |(_, served)| served.contains(&room)).map(|(relay, _)| relay)
    }

    fn read_by(&self, room: RoomId) -> Option<u64> {
        let first = self.serving(room).filter_map(|relay| Some(relay.read_of(room)?.first_at)).min()?;
        let is_straggler = |relay: &Relay| relay.reading_trouble().is_none() && relay.read_of(room).is_none();
        Some(if self.serving(room).any(is_straggler) { first + STRAGGLER_MILLIS } else { first })
    }
}
