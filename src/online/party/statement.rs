//! A party's two kinds of event: each member's entry, and the organiser's roster. Each replaces its author's last.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use crate::online::dating::{needs_new_date, next_date};
use crate::online::event::Event;
use crate::online::keys::{Keys, Readers};
use crate::online::room::Ignored;
use crate::rules::bits::{Reader, Writer};

const VERSION: u8 = 1;
/// Statements are padded to a multiple of this many bytes, so that their length says little.
const BLOCK: usize = 128;

pub(super) trait Statement: Clone + PartialEq {
    fn write(&self, out: &mut Writer);
    fn read(from: &mut Reader) -> Option<Self>;
    /// Whether it takes back nothing that `earlier` said.
    fn extends(&self, earlier: &Self) -> bool;
    /// Adds what another copy of its author's app has said.
    fn merge(&mut self, other: &Self);
}

/// A statement with its event. Times are in seconds.
#[derive(Clone, Debug)]
pub(super) struct Signed<T> {
    pub event: Event,
    pub content: T,
    /// When this device came by it.
    pub held_since: u64,
    /// For the device's own statement, the latest date on an event of it that a relay is known to hold.
    delivered: u64,
}

impl<T: Statement> Signed<T> {
    /// `None` if it would be too long for others to read.
    pub(super) fn sign(content: T, keys: &Keys, previous: Option<&Self>, now: u64) -> Option<Self> {
        let (last, delivered) = previous.map_or((0, 0), |previous| (previous.event.created_at, previous.delivered));
        let mut out = Writer::default();
        out.bits(VERSION.into(), 8);
        content.write(&mut out);
        let (plain, created_at) = (out.padded(BLOCK), next_date(last, delivered, now));
        // The nonce comes from what is signed, so two tabs that say the same thing at once make the same event.
        let signed = [&keys.secret[..], &created_at.to_be_bytes(), &plain].concat();
        let entropy = &mut || keys.private_hash("party nonce", &signed);
        let event = keys.sign(keys.encrypt(Readers::Invited, &plain, entropy)?, created_at, &mut || [0; 32])?;
        (event.content.len() <= Event::MAX_CONTENT).then_some(Self { event, content, held_since: now, delivered })
    }

    /// The signature is not checked.
    pub(super) fn open(event: &Event, keys: &Keys, held_since: u64) -> Result<Self, Ignored> {
        if event.content.len() > Event::MAX_CONTENT {
            return Err(Ignored::Oversized);
        }
        let plain = keys.decrypt(Readers::Invited, &event.content, &event.author).ok_or(Ignored::Unreadable)?;
        let content = match plain.split_first() {
            Some((&VERSION, rest)) => T::read(&mut Reader::new(&BASE64_URL_SAFE_NO_PAD.encode(rest))),
            Some((later, _)) if *later > VERSION => return Err(Ignored::Newer),
            _ => None,
        };
        Ok(Self { event: event.clone(), content: content.ok_or(Ignored::Unreadable)?, held_since, delivered: 0 })
    }

    /// Whether it says more than `held`, or the same at a later date.
    pub(super) fn replaces(&self, held: &Self) -> bool {
        self.content.extends(&held.content)
            && (self.event.created_at > held.event.created_at || !held.content.extends(&self.content))
    }

    /// What the device's own statement becomes on hearing of another copy's. `None` if it stays as it is.
    pub(super) fn reconciled(&self, heard: Self, keys: &Keys, now: u64) -> Option<Self> {
        let (own_date, heard_date) = (self.event.created_at, heard.event.created_at);
        if heard_date > own_date && heard.content.extends(&self.content) {
            return Some(Self { delivered: self.delivered, ..heard });
        } else if heard_date < own_date && self.content.extends(&heard.content) {
            return None;
        }
        let mut content = self.content.clone();
        content.merge(&heard.content);
        let past_both = Self { delivered: self.delivered.max(heard_date), ..self.clone() };
        Self::sign(content, keys, Some(&past_both), now)
    }

    /// The device's own statement under a new date, if a relay would refuse or drop the one that it has.
    pub(super) fn redated(&self, keys: &Keys, now: u64) -> Option<Self> {
        needs_new_date(self.event.created_at, self.delivered, now)
            .then(|| Self::sign(self.content.clone(), keys, Some(self), now))?
    }

    pub(super) fn note_delivery(&mut self) {
        self.delivered = self.delivered.max(self.event.created_at);
    }

    pub(super) fn is_delivered(&self) -> bool {
        self.delivered == self.event.created_at
    }
}
