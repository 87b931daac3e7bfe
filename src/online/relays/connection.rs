//! One socket to a relay, and all that is forgotten with it, as the relay may have restarted.

use std::collections::BTreeMap;

use super::message::{self, Answer, Reply, Topic, Trouble};
use crate::online::author::{Hash, PublicKey, RoomId};
use crate::online::event::Event;

const PATIENCE_MILLIS: u64 = 10_000;
/// So many authors' dates are noted, which is more than all that a device follows.
const MOST_DATES: usize = 2_000;
/// A relay that sends more in answer to one query is not read.
const MOST_STORED: usize = 400;

/// A connection has one request on its way at a time.
#[derive(Default)]
pub(super) struct Connection {
    pub is_open: bool,
    /// The numbers of the queries that stay open for live events.
    pub subscriptions: Vec<u32>,
    /// The rooms that the subscriptions cover.
    pub read: Vec<Read>,
    /// The signatures of the events that the relay is known to have.
    pub held: Vec<[u8; 64]>,
    /// The date of each author's latest event for a room, of those that the relay has sent or been sent.
    dates: BTreeMap<(RoomId, PublicKey), u64>,
    /// Messages that are yet to be handed to the socket.
    pub outbox: Vec<String>,
    request: Option<Request>,
    asked_at: u64,
    queries_made: u32,
}

/// When all of a room's stored events had come, the first time and the latest.
pub(super) struct Read {
    topic: Topic,
    subscription: u32,
    pub first_at: u64,
    pub last_at: u64,
}

enum Request {
    Query { topics: Vec<Topic>, stays_open: bool, stored: Vec<Event>, has_notice: bool },
    Publish(Hash, Event),
}

/// What a reply comes to.
pub(super) enum Outcome {
    Live(Event),
    Stored(Vec<Event>),
    Answered(Event, Answer),
    QueryFailed,
    /// The relay has ended a subscription.
    Closed(Trouble),
}

impl Connection {
    pub(super) fn opening(now: u64) -> Self {
        Self { asked_at: now, ..Self::default() }
    }

    /// When to give up on what is awaited, if anything is.
    pub(super) fn deadline(&self) -> Option<u64> {
        (!self.is_open || self.request.is_some()).then_some(self.asked_at + PATIENCE_MILLIS)
    }

    pub(super) fn is_publishing(&self) -> bool {
        matches!(self.request, Some(Request::Publish(..)))
    }

    pub(super) fn read_of(&self, room: RoomId) -> Option<&Read> {
        self.read.iter().find(|read| read.topic.room == room)
    }

    /// Whether the relay lacks this event and any later one of its author's, and has not been sent it.
    pub(super) fn lacks(&self, event: &Event) -> bool {
        let is_known = self.dates.get(&(event.room, event.author)).is_some_and(|date| *date >= event.created_at);
        !is_known && self.dates.len() < MOST_DATES
    }

    /// Forgets the rooms that are no longer wanted as they were asked for, and ends the subscriptions left with none.
    pub(super) fn keep_only(&mut self, is_wanted: impl Fn(&Topic) -> bool) {
        self.read.retain(|read| is_wanted(&read.topic));
        let is_idle = |number: &mut u32| self.read.iter().all(|read| read.subscription != *number);
        self.outbox.extend(self.subscriptions.extract_if(.., is_idle).map(message::unsubscribe));
    }

    /// Asks for the rooms' stored events. A query that `stays_open` goes on to bring live ones.
    pub(super) fn query(&mut self, topics: Vec<Topic>, stays_open: bool, now: u64) {
        self.queries_made += 1;
        self.outbox.push(message::subscribe(self.queries_made, &topics));
        self.request = Some(Request::Query { topics, stays_open, stored: Vec::new(), has_notice: false });
        self.asked_at = now;
    }

    pub(super) fn publish(&mut self, event: &Event, now: u64) {
        self.note_date(event);
        self.outbox.push(message::publish(event));
        self.request = Some(Request::Publish(event.id(), event.clone()));
        self.asked_at = now;
    }

    pub(super) fn take(&mut self, reply: Reply, now: u64) -> Option<Outcome> {
        let latest_query = self.queries_made.to_string();
        if let Reply::End(id, Err(trouble)) = &reply {
            return self.is_open_subscription(id).then_some(Outcome::Closed(*trouble));
        }
        if let Reply::Event(_, event) = &reply {
            self.note_date(event);
        }
        match (reply, &mut self.request) {
            (Reply::Event(id, event), Some(Request::Query { stored, .. })) if id == latest_query => {
                stored.extend((stored.len() < MOST_STORED).then_some(event));
                None
            }
            (Reply::Event(_, event), _) => Some(Outcome::Live(event)),
            (Reply::Notice, Some(Request::Query { has_notice, .. })) => {
                *has_notice = true;
                None
            }
            (Reply::End(id, Ok(())), Some(Request::Query { .. })) if id == latest_query => self.end_query(now),
            (Reply::Answer(id, answer), Some(Request::Publish(sent, event))) if id == *sent => {
                let event = event.clone();
                self.held.extend((answer == Answer::Taken).then_some(event.signature));
                self.request = None;
                Some(Outcome::Answered(event, answer))
            }
            _ => None,
        }
    }

    fn note_date(&mut self, event: &Event) {
        if self.dates.len() < MOST_DATES {
            let date = self.dates.entry((event.room, event.author)).or_default();
            *date = event.created_at.max(*date);
        }
    }

    /// Some relays confirm a `CLOSE` with `CLOSED`, which is no fault.
    fn is_open_subscription(&self, id: &str) -> bool {
        let is_being_asked = matches!(self.request, Some(Request::Query { .. })) && id == self.queries_made.to_string();
        is_being_asked || self.subscriptions.iter().any(|number| id == number.to_string())
    }

    fn end_query(&mut self, now: u64) -> Option<Outcome> {
        let Some(Request::Query { topics, stays_open, stored, has_notice }) = self.request.take() else { return None };
        // khatru reports a failed query as a notice, and then ends it as if it had found nothing.
        let has_failed = has_notice && stored.is_empty();
        if stays_open && !has_failed {
            self.subscriptions.push(self.queries_made);
            let (subscription, first_at, last_at) = (self.queries_made, now, now);
            self.read.extend(topics.iter().map(|topic| Read { topic: topic.clone(), subscription, first_at, last_at }));
        } else {
            self.outbox.push(message::unsubscribe(self.queries_made));
        }
        if has_failed {
            return Some(Outcome::QueryFailed);
        }
        self.read.iter_mut().filter(|read| topics.contains(&read.topic)).for_each(|read| read.last_at = now);
        let is_new = |signature: &[u8; 64]| !self.held.contains(signature);
        let new: Vec<_> = stored.iter().map(|event| event.signature).filter(is_new).collect();
        self.held.extend(new);
        Some(Outcome::Stored(stored))
    }
}
