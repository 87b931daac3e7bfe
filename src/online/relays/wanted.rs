//! What a device needs of its relays, and how that is shared out among queries.

use super::message::Topic;
use crate::online::author::{PublicKey, RoomId};
use crate::online::event::Event;

/// Some relays return no more than 100 events.
const EVENTS_PER_QUERY: usize = 80;
/// A room has two, or a few more if others tried to join it.
const EVENTS_PER_ROOM: usize = 4;

/// What one room needs of its relays. To a relay, a party's entries and its roster are each a room too.
#[derive(Clone, Default)]
pub struct Wanted<'a> {
    pub room: RoomId,
    /// Whose events to ask for. It is empty if anyone's are wanted.
    pub authors: Vec<PublicKey>,
    /// The event that they are to hold.
    pub event: Option<&'a Event>,
    /// Others' events, which are put back on a relay that has forgotten them.
    pub copies: Vec<&'a Event>,
    pub urgency: Urgency,
    pub awaits_friend: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    #[default]
    OnScreen,
    /// Its event is new.
    News,
    /// Its event was delivered before, and is only put back where a relay has forgotten it.
    Upkeep,
}

impl Wanted<'_> {
    pub(super) fn topic(&self) -> Topic {
        Topic { room: self.room, authors: self.authors.clone() }
    }

    pub(super) fn is_for(&self, topic: &Topic) -> bool {
        self.room == topic.room && self.authors == topic.authors
    }
}

/// The first of these rooms, and as many others as can share a query with it. One that is on screen goes alone.
pub(super) fn first_query(unread: &[&Wanted]) -> Vec<Topic> {
    let Some((first, rest)) = unread.split_first() else { return Vec::new() };
    let events_in = |wanted: &Wanted| wanted.authors.len().max(EVENTS_PER_ROOM);
    let (mut topics, mut events) = (vec![first.topic()], events_in(first));
    // A query names the authors of all its rooms, or of none.
    for other in rest.iter().filter(|other| other.authors.is_empty() == first.authors.is_empty()) {
        events += events_in(other);
        if first.urgency == Urgency::OnScreen || events > EVENTS_PER_QUERY {
            break;
        }
        topics.push(other.topic());
    }
    topics
}
