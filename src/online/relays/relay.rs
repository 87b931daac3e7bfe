//! The talk with one relay: what to ask or publish next, and when to leave it alone.

use super::backoff::Backoff;
use super::connection::{Connection, Outcome, Read};
use super::message::{Answer, Reply, Topic, Trouble};
use super::wanted::{Urgency, Wanted, first_query};
use crate::online::author::RoomId;
use crate::online::event::Event;

/// A socket can die with no event at all, so a room that awaits the friend is asked for again this often.
const ASK_AGAIN_MILLIS: u64 = 25_000;
/// One answer shows that the socket lives, so only the most urgent rooms are asked for again.
const ROOMS_ASKED_AGAIN: usize = 5;
/// Relays limit these, commonly to 20. A new connection covers the same rooms with fewer.
const MOST_SUBSCRIPTIONS: usize = 16;
/// Rooms that are not on screen publish one event this often, which leaves a rate limit's allowance to the one that is.
const OFF_SCREEN_MILLIS: u64 = 20_000;
/// This many off-screen rooms may publish at once, if their events are new.
const OFF_SCREEN_BURST: u64 = 5;

/// What is to be done with a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Open it to this address.
    Open(String),
    Send(String),
    Close,
}

/// What a socket has done.
#[derive(Clone, Debug)]
pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
}

#[derive(Debug, PartialEq)]
pub enum RelayEvent {
    /// What the relay was holding. None is checked yet.
    Stored(Vec<Event>),
    Live(Event),
    Delivered(Event),
}

#[derive(Default)]
pub(super) struct Relay {
    pub address: String,
    /// When it last said to slow down.
    pub limited_at: Option<u64>,
    commands: Vec<SocketCommand>,
    connection: Option<Connection>,
    reading: Backoff,
    writing: Backoff,
    /// The time until which off-screen rooms have used up their allowance of events.
    off_screen_until: u64,
    /// An event that the relay did not take, as it has one of that seat's. Its room is read again to see which.
    doubted: Option<Event>,
    /// Whether the event that was published last is another's, which the relay had forgotten.
    is_copying: bool,
}

impl Relay {
    pub(super) fn at(address: String) -> Self {
        Self { address, ..Self::default() }
    }

    pub(super) fn read_of(&self, room: RoomId) -> Option<&Read> {
        self.connection.as_ref()?.read_of(room)
    }

    /// Why it cannot be read, if it cannot.
    pub(super) fn reading_trouble(&self) -> Option<Trouble> {
        self.reading.trouble
    }

    /// Why it cannot be read or written to, if it cannot.
    pub(super) fn trouble(&self) -> Option<Trouble> {
        self.reading.trouble.max(self.writing.trouble)
    }

    pub(super) fn take_commands(&mut self) -> Vec<SocketCommand> {
        let messages = self.connection.iter_mut().flat_map(|connection| connection.outbox.drain(..));
        self.commands.drain(..).chain(messages.map(SocketCommand::Send)).collect()
    }

    /// Starts afresh, as a socket can die unnoticed while a phone sleeps. A refusal's pause is still kept.
    pub(super) fn reconnect(&mut self) {
        self.disconnect();
        self.reading.hurry();
        self.writing.hurry();
    }

    /// Reads a room again now, if nothing else is on its way.
    pub(super) fn ask_again(&mut self, room: RoomId, now: u64) {
        if let Some(idle) = self.connection.as_mut().filter(|connection| connection.deadline().is_none()) {
            idle.query(vec![Topic { room, authors: Vec::new() }], false, now);
        }
    }

    /// Does what is due for these rooms, the most urgent of which come first. Tells when to be asked again.
    pub(super) fn step(&mut self, wanted: &[Wanted], is_visible: bool, now: u64) -> Option<u64> {
        if wanted.is_empty() {
            self.disconnect();
            return None;
        }
        if let Some(late) = self.connection.as_ref().filter(|it| it.deadline().is_some_and(|time| time <= now)) {
            let trouble = if late.is_open { Trouble::Silent } else { Trouble::Unreachable };
            if late.is_publishing() {
                self.writing.fail(Some(trouble), now);
            }
            self.lose(trouble, now);
        }
        let Some(connection) = &mut self.connection else {
            return is_visible.then(|| self.connect(now));
        };
        connection.keep_only(|topic| wanted.iter().any(|wanted| wanted.is_for(topic)));
        if connection.deadline().is_some() {
            return connection.deadline();
        }
        connection.held.retain(|held| wanted.iter().any(|it| it.event.is_some_and(|event| event.signature == *held)));
        if connection.subscriptions.len() > MOST_SUBSCRIPTIONS && is_visible {
            self.disconnect();
            return Some(self.connect(now));
        }
        let wake = if is_visible { self.speak(wanted, now) } else { self.finish_sending(wanted, now) };
        self.connection.as_ref().and_then(Connection::deadline).or(wake)
    }

    pub(super) fn hear(&mut self, signal: SocketEvent, now: u64) -> Option<RelayEvent> {
        let connection = self.connection.as_mut()?;
        match signal {
            SocketEvent::Opened => connection.is_open = true,
            SocketEvent::Closed => self.lose(Trouble::Unreachable, now),
            SocketEvent::Text(text) => {
                let outcome = connection.take(Reply::parse(&text)?, now)?;
                return self.follow(outcome, now);
            }
        }
        None
    }

    /// Opens a socket unless the relay is being left alone, and tells when to be asked again.
    fn connect(&mut self, now: u64) -> u64 {
        if self.reading.until > now {
            return self.reading.until;
        }
        self.commands.push(SocketCommand::Open(self.address.clone()));
        self.connection.insert(Connection::opening(now)).deadline().unwrap_or(now)
    }

    /// Makes the most urgent request that is due. If none is, tells when one will be.
    fn speak(&mut self, wanted: &[Wanted], now: u64) -> Option<u64> {
        let own = self.next_event(wanted);
        let (unsent, query) = (own.or_else(|| self.next_copy(wanted)), self.next_query(wanted));
        let connection = self.connection.as_mut()?;
        let is_due = |time: u64| time <= now;
        match (unsent, query) {
            (Some((time, event, urgency)), ref query)
                if is_due(time) && (urgency == Urgency::OnScreen || !query.as_ref().is_some_and(|it| is_due(it.0))) =>
            {
                connection.publish(event, now);
                self.is_copying = own.is_none();
                if urgency != Urgency::OnScreen {
                    self.off_screen_until = self.off_screen_until.max(now) + OFF_SCREEN_MILLIS;
                }
                None
            }
            (_, Some((time, topics, stays_open))) if is_due(time) => {
                connection.query(topics, stays_open, now);
                None
            }
            (unsent, query) => unsent.map(|it| it.0).into_iter().chain(query.map(|it| it.0)).min(),
        }
    }

    /// A hidden page asks nothing and tries nothing again. It only sends what the player did just before leaving it.
    fn finish_sending(&mut self, wanted: &[Wanted], now: u64) -> Option<u64> {
        let (time, event, urgency) = self.next_event(wanted)?;
        if time <= now && urgency == Urgency::OnScreen && self.writing.failures == 0 {
            self.connection.as_mut()?.publish(event, now);
            self.is_copying = false;
        }
        None
    }

    /// The event to publish next, and from when. An event waits until its room has been read on this connection.
    fn next_event<'a>(&self, wanted: &[Wanted<'a>]) -> Option<(u64, &'a Event, Urgency)> {
        let connection = self.connection.as_ref().filter(|_| self.doubted.is_none())?;
        let has_room_on_screen = wanted.first()?.urgency == Urgency::OnScreen;
        let unsent: Vec<_> = wanted
            .iter()
            .filter(|it| {
                connection.read_of(it.room).is_some() && !(has_room_on_screen && it.urgency == Urgency::Upkeep)
            })
            .filter_map(|it| Some((it.event.filter(|event| !connection.held.contains(&event.signature))?, it.urgency)))
            .collect();
        let equals = unsent.iter().take_while(|(_, urgency)| *urgency == unsent[0].1).count();
        // Events of equal urgency take turns, so that one which is always refused does not hold the others up.
        let (event, urgency) = *unsent.get(self.writing.failures as usize % equals.max(1))?;
        Some((self.turn_for(urgency), event, urgency))
    }

    /// Another's event that the relay has forgotten. Each is tried once on a connection.
    fn next_copy<'a>(&self, wanted: &[Wanted<'a>]) -> Option<(u64, &'a Event, Urgency)> {
        let connection = self.connection.as_ref().filter(|_| self.doubted.is_none())?;
        let read = wanted.iter().filter(|it| connection.read_of(it.room).is_some());
        let copy = read.flat_map(|it| &it.copies).find(|copy| connection.lacks(copy))?;
        Some((self.turn_for(Urgency::News), copy, Urgency::News))
    }

    /// From when an event may be published.
    fn turn_for(&self, urgency: Urgency) -> u64 {
        let turn = match urgency {
            Urgency::OnScreen => 0,
            Urgency::News => self.off_screen_until.saturating_sub((OFF_SCREEN_BURST - 1) * OFF_SCREEN_MILLIS),
            Urgency::Upkeep => self.off_screen_until,
        };
        turn.max(self.writing.until)
    }

    /// The rooms to ask for next, from when, and whether the query is to stay open.
    fn next_query(&self, wanted: &[Wanted]) -> Option<(u64, Vec<Topic>, bool)> {
        let (connection, earliest) = (self.connection.as_ref()?, self.reading.until);
        if let Some(doubted) = &self.doubted {
            return Some((earliest, vec![Topic { room: doubted.room, authors: vec![doubted.author] }], false));
        }
        let unread: Vec<_> = wanted.iter().filter(|it| connection.read_of(it.room).is_none()).collect();
        if !unread.is_empty() {
            return Some((earliest, first_query(&unread), true));
        }
        let awaited: Vec<_> =
            wanted.iter().filter(|it| it.awaits_friend).take(ROOMS_ASKED_AGAIN).map(Wanted::topic).collect();
        let due_at = connection.read_of(awaited.first()?.room)?.last_at + ASK_AGAIN_MILLIS;
        Some((due_at.max(earliest), awaited, false))
    }

    fn follow(&mut self, outcome: Outcome, now: u64) -> Option<RelayEvent> {
        match outcome {
            Outcome::Live(event) => return Some(RelayEvent::Live(event)),
            Outcome::Stored(stored) => {
                self.reading = Backoff::default();
                match self.doubted.take() {
                    Some(doubted) if stored.contains(&doubted) => self.writing = Backoff::default(),
                    // The seat will now date its event after the one that is in its way.
                    Some(doubted) if stored.iter().any(|it| it.author == doubted.author) => {
                        self.writing.fail(None, now)
                    }
                    Some(_) => self.writing.fail(Some(Trouble::Forgets), now),
                    None => {}
                }
                return Some(RelayEvent::Stored(stored));
            }
            // A relay may well refuse an old event, and that says nothing of how it will take this device's own.
            Outcome::Answered(_, answer) if self.is_copying && answer != Answer::Refused(Trouble::RateLimited) => {}
            Outcome::Answered(event, Answer::Taken) => {
                self.writing = Backoff::default();
                return Some(RelayEvent::Delivered(event));
            }
            Outcome::Answered(event, Answer::HasOne) => self.doubted = Some(event),
            Outcome::Answered(_, Answer::Refused(trouble)) => {
                self.limited_at = if trouble == Trouble::RateLimited { Some(now) } else { self.limited_at };
                self.writing.fail(Some(trouble), now);
            }
            Outcome::QueryFailed => self.reading.fail(Some(Trouble::Silent), now),
            Outcome::Closed(trouble) => self.lose(trouble, now),
        }
        None
    }

    fn lose(&mut self, trouble: Trouble, now: u64) {
        self.disconnect();
        self.reading.fail(Some(trouble), now);
    }

    fn disconnect(&mut self) {
        self.doubted = None;
        self.commands.extend(self.connection.take().map(|_| SocketCommand::Close));
    }
}
