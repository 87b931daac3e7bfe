//! What is said to a relay, and what it says back (NIP-01).

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::online::author::{Hash, PublicKey, RoomId, unhex};
use crate::online::event::{Event, KIND};

/// Twice the longest event. Anything longer is not read.
const MAX_BYTES: usize = 16_000;

/// Why a relay is of no use just now. Where they differ, the player is told of the last in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// The site lists none.
    NoRelays,
    Unreachable,
    /// It does not answer, or not as a relay does.
    Silent,
    /// It took an event and did not keep it.
    Forgets,
    /// It took an event and did not pass it on to a subscriber.
    NotLive,
    Refused,
    Login,
    ProofOfWork,
    RateLimited,
    /// It refused an event for its date.
    Clock,
}

#[derive(Debug, PartialEq)]
pub(super) enum Reply {
    /// An event for the subscription with this id.
    Event(String, Event),
    /// The answer to the published event with this id.
    Answer(Hash, Answer),
    /// All the stored events of this subscription have been sent, or it has been closed.
    End(String, Result<(), Trouble>),
    Notice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Taken,
    /// It has an event of this seat's already, which may be this one or another.
    HasOne,
    Refused(Trouble),
}

pub(super) fn publish(event: &Event) -> String {
    json!(["EVENT", event.to_json()]).to_string()
}

/// What a query asks for of one room.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Topic {
    pub room: RoomId,
    /// It is empty if anyone's events are wanted.
    pub authors: Vec<PublicKey>,
}

/// Where the authors are known they are named, so that a flood of other keys cannot crowd their events out.
pub(super) fn subscribe(number: u32, topics: &[Topic]) -> String {
    let rooms: Vec<_> = topics.iter().map(|topic| topic.room.to_string()).collect();
    let mut filter = json!({ "kinds": [KIND], "#d": rooms });
    if topics.iter().all(|topic| !topic.authors.is_empty()) {
        let authors: BTreeSet<_> = topics.iter().flat_map(|topic| &topic.authors).map(hex::encode).collect();
        filter["authors"] = json!(authors);
    }
    json!(["REQ", number.to_string(), filter]).to_string()
}

pub(super) fn unsubscribe(number: u32) -> String {
    json!(["CLOSE", number.to_string()]).to_string()
}

impl Reply {
    /// `None` for challenges and nonsense alike.
    pub(super) fn parse(text: &str) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let message: Vec<Value> = serde_json::from_str(text).ok()?;
        let [kind, subject, rest @ ..] = &message[..] else { return None };
        let reason = rest.last().and_then(Value::as_str).unwrap_or_default().to_ascii_lowercase();
        // strfry puts this before the standard prefix.
        let (subject, reason) = (subject.as_str()?, reason.trim_start_matches("error: "));
        Some(match (kind.as_str()?, rest.first()) {
            ("EVENT", Some(event)) => Self::Event(subject.to_owned(), Event::from_json(event)?),
            ("OK", Some(Value::Bool(is_taken))) => Self::Answer(unhex(subject)?, answer_in(*is_taken, reason)),
            ("EOSE", _) => Self::End(subject.to_owned(), Ok(())),
            ("CLOSED", _) => Self::End(subject.to_owned(), Err(trouble_in(reason))),
            ("NOTICE", _) => Self::Notice,
            _ => return None,
        })
    }
}

/// nostr-rs-relay also says `duplicate:` of a different event that is no newer, and strfry says `replaced:`.
fn answer_in(is_taken: bool, reason: &str) -> Answer {
    match reason.split(':').next() {
        Some("duplicate" | "replaced") => Answer::HasOne,
        _ if is_taken => Answer::Taken,
        _ => Answer::Refused(trouble_in(reason)),
    }
}

/// The prefixes are standard. A wrong date has none of its own, so its usual words are looked for.
fn trouble_in(reason: &str) -> Trouble {
    const ABOUT_DATES: [&str; 6] = ["created_at", "creation date", "timestamp", "future", "too old", "expired"];
    match reason.split(':').next() {
        Some("rate-limited") => Trouble::RateLimited,
        Some("pow") => Trouble::ProofOfWork,
        Some("auth-required") => Trouble::Login,
        _ if ABOUT_DATES.into_iter().any(|words| reason.contains(words)) => Trouble::Clock,
        _ => Trouble::Refused,
    }
}
