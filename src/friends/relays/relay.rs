//! The talk with one relay: one socket, one subscription, and one event on its way at a time.

use super::message::{self, Reply, Trouble};
use crate::friends::author::{Hash, RoomId};
use crate::friends::event::Event;

const PATIENCE_MILLIS: u64 = 10_000;
/// Four for each room that a device may have. A relay that sends more is not read.
const MOST_STORED: usize = 400;

/// What is to be done with a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// To this address.
    Open(String),
    Send(String),
    Close,
}

/// What a socket has done.
#[derive(Clone, Debug)]
pub(crate) enum Signal {
    Opened,
    Text(String),
    Closed,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Tidings {
    /// What the relay was holding. None is checked yet.
    Stored(Vec<Event>),
    Live(Event),
    Delivered(Event),
}

#[derive(Default)]
pub(super) struct Relay {
    pub address: String,
    /// Those that it serves.
    pub rooms: Vec<RoomId>,
    pub trouble: Option<Trouble>,
    pub orders: Vec<Order>,
    connection: Option<Connection>,
    failures: u32,
    rests_until: u64,
}

/// All that is forgotten with a socket, as the relay may have restarted.
#[derive(Default)]
struct Connection {
    is_open: bool,
    subscription: u32,
    subscribed: Vec<RoomId>,
    /// The events that have come while more stored ones are awaited.
    arriving: Option<Vec<Event>>,
    /// The rooms whose stored events have all come, each with when.
    read: Vec<(RoomId, u64)>,
    /// The signatures of the events that the relay is known to have.
    held: Vec<[u8; 64]>,
    sent: Option<(Hash, Event)>,
    asked_at: u64,
}

impl Connection {
    fn deadline(&self) -> Option<u64> {
        (!self.is_open || self.arriving.is_some() || self.sent.is_some()).then_some(self.asked_at + PATIENCE_MILLIS)
    }
}

impl Relay {
    pub(super) fn at(address: String) -> Self {
        Self { address, ..Self::default() }
    }

    pub(super) fn read_at(&self, room: RoomId) -> Option<u64> {
        self.connection.as_ref()?.read.iter().find(|(read, _)| *read == room).map(|(_, time)| *time)
    }

    /// Starts afresh, as a socket can die unnoticed while a phone sleeps. A refusal's pause is still kept.
    pub(super) fn reconnect(&mut self) {
        self.disconnect();
        if self.trouble <= Some(Trouble::Silent) {
            self.rests_until = 0;
        }
    }

    pub(super) fn forgive(&mut self) {
        (self.trouble, self.failures, self.rests_until) = (None, 0, 0);
    }

    /// Does what is due for these latest `events`, and tells when to be asked again.
    pub(super) fn step(&mut self, events: &[&Event], now: u64) -> Option<u64> {
        if self.rooms.is_empty() {
            self.disconnect();
            return None;
        }
        if let Some(late) = self.connection.as_ref().filter(|it| it.deadline().is_some_and(|time| time <= now)) {
            self.lose(if late.is_open { Trouble::Silent } else { Trouble::Unreachable }, now);
        }
        let rest = Some(self.rests_until).filter(|until| *until > now);
        match &self.connection {
            None if rest.is_none() => {
                self.orders.push(Order::Open(self.address.clone()));
                self.connection = Some(Connection { asked_at: now, ..Connection::default() });
            }
            Some(idle) if idle.deadline().is_none() => self.speak(events, rest.is_none(), now),
            _ => {}
        }
        self.connection.as_ref().and_then(Connection::deadline).or(rest)
    }

    pub(super) fn hear(&mut self, signal: Signal, now: u64) -> Option<Tidings> {
        match signal {
            Signal::Opened => self.connection.as_mut()?.is_open = true,
            Signal::Closed => self.lose(Trouble::Unreachable, now),
            Signal::Text(text) => return self.take(Reply::parse(&text)?, now),
        }
        None
    }

    fn speak(&mut self, events: &[&Event], may_write: bool, now: u64) {
        let Some(connection) = &mut self.connection else { return };
        connection.asked_at = now;
        if connection.subscribed != self.rooms {
            self.orders.extend(
                (connection.subscription > 0).then(|| message::unsubscribe(connection.subscription)).map(Order::Send),
            );
            connection.subscription += 1;
            connection.subscribed.clone_from(&self.rooms);
            connection.arriving = Some(Vec::new());
            return self.orders.push(Order::Send(message::subscribe(connection.subscription, &self.rooms)));
        }
        connection.held.retain(|held| events.iter().any(|event| event.signature == *held));
        let is_unsent =
            |event: &&&Event| self.rooms.contains(&event.room) && !connection.held.contains(&event.signature);
        let unsent: Vec<_> = events.iter().filter(is_unsent).collect();
        // One that is always refused must not hold the others up.
        if let Some(event) = unsent.get(self.failures as usize % unsent.len().max(1)).filter(|_| may_write) {
            self.orders.push(Order::Send(message::publish(event)));
            connection.sent = Some((event.id(), Event::clone(event)));
        }
    }

    fn take(&mut self, reply: Reply, now: u64) -> Option<Tidings> {
        let connection = self.connection.as_mut()?;
        match (reply, &mut connection.arriving) {
            (Reply::Event(event), None) => return Some(Tidings::Live(event)),
            (Reply::Event(event), Some(arriving)) => arriving.extend((arriving.len() < MOST_STORED).then_some(event)),
            (Reply::Answer(id, answer), _) => {
                let (_, event) = connection.sent.take_if(|(sent, _)| *sent == id)?;
                if let Err(trouble) = answer {
                    self.rest(trouble, now);
                    return None;
                }
                connection.held.push(event.signature);
                self.forgive();
                return Some(Tidings::Delivered(event));
            }
            (Reply::End(subscription, _), _) if subscription != connection.subscription.to_string() => {}
            (Reply::End(_, Err(trouble)), _) => self.lose(trouble, now),
            (Reply::End(_, Ok(())), arriving) => {
                let stored = arriving.take()?;
                let since =
                    |room| connection.read.iter().find(|(read, _)| *read == room).map_or(now, |(_, time)| *time);
                connection.read = connection.subscribed.iter().map(|room| (*room, since(*room))).collect();
                connection.held.extend(stored.iter().map(|event| event.signature));
                if self.trouble == Some(Trouble::Unreachable) {
                    self.forgive();
                }
                return Some(Tidings::Stored(stored));
            }
        }
        None
    }

    fn lose(&mut self, trouble: Trouble, now: u64) {
        self.disconnect();
        self.rest(trouble, now);
    }

    fn disconnect(&mut self) {
        self.orders.extend(self.connection.take().map(|_| Order::Close));
    }

    /// Each failure in a row doubles the pause, up to 32 times the first.
    fn rest(&mut self, trouble: Trouble, now: u64) {
        let first_millis = match trouble {
            Trouble::Unreachable | Trouble::Silent => 1_000,
            Trouble::RateLimited | Trouble::Clock => 2_000,
            _ => 10_000,
        };
        self.trouble = Some(trouble);
        self.rests_until = now + (first_millis << self.failures.min(5));
        self.failures = self.failures.saturating_add(1);
    }
}
