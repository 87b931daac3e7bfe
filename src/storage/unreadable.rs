//! Entries that this release cannot read are kept, never overwritten, and counted for the player.

use std::task::Poll;

use super::cup::CurrentCup;
use super::daily::parse_attempt;
use super::entry::Entry;
use super::key::Key;
use super::local_parties::parse_local_party;
use super::parties::{parse_party, parse_party_event};
use super::people::People;
use super::rooms::parse_room;
use super::settings::Settings;
use super::setup::parse_form;
use super::{Alert, MatchId, Setup, Storage, StoreError};
use crate::matches::RecordError;
use crate::matches::fields::{Fields, checksum};
use crate::online::Version;

const ASIDE: &str = "aside:";

impl Key {
    /// Whether this release can open `text`, replaying any match in it.
    pub(super) fn check(self, text: &str) -> Result<(), RecordError> {
        match self {
            Self::Current(kind, _) if MatchId::parse(text).is_some_and(|id| id.kind == kind) => Ok(()),
            Self::Match(MatchId { kind, .. }) | Self::Current(kind, _) | Self::Watched(kind) => {
                Entry::parse(text, kind)?.local().map(drop)
            }
            Self::Setup(kind) => Setup::parse(text, kind).map(drop),
            Self::Form(family) => parse_form(family, text).map(drop),
            Self::Daily(day) => parse_attempt(day, text).map(drop),
            Self::Room(id) => parse_room(id, text).map(drop),
            Self::Party(id) => parse_party(id, text).map(drop),
            Self::PartyEvent(..) => parse_party_event(self, text).map(drop),
            Self::LocalParty(id) => parse_local_party(id, text).map(drop),
            Self::Cup => CurrentCup::parse(text).map(drop),
            Self::Language => {
                let is_tag =
                    (2..=35).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
                is_tag.then_some(()).ok_or(RecordError::NotARecord)
            }
            Self::People => People::parse(text).map(drop),
            Self::Settings => Settings::parse(text).map(drop),
        }
    }

    /// Like [`Self::check`], but trusts the steps of whatever has a sound version and checksum, and so is far quicker.
    pub(super) fn check_lightly(self, text: &str) -> Result<(), RecordError> {
        match self {
            Self::Current(..) if MatchId::parse(text).is_some() => self.check(text),
            Self::Match(MatchId { kind, .. }) | Self::Current(kind, _) | Self::Watched(kind) => {
                Entry::parse(text, kind).map(drop)
            }
            Self::Daily(_) | Self::Party(_) | Self::LocalParty(_) => Fields::parse(text).map(drop),
            Self::Room(_) | Self::PartyEvent(..) => Version::parse(text).map(drop),
            _ => self.check(text),
        }
    }
}

impl Storage {
    pub(super) fn found_unreadable(&self, key: &str, text: &str, cause: &RecordError) {
        if *cause != RecordError::Newer && self.damaged.borrow_mut().insert(key.to_owned(), text.to_owned()).is_none() {
            (self.alert)(Alert::Damaged);
        }
    }

    /// Moves the damaged entries that have been read out of the way.
    pub fn set_aside_damaged(&self) {
        for (key, text) in self.damaged.take() {
            // Another tab may have replaced it since. With no room for a copy, it stays where it is.
            if self.store.get(&key).as_ref() == Some(&text) && self.set_aside(&key, &text).is_err() {
                self.damaged.borrow_mut().insert(key, text);
            }
        }
    }

    /// Writes to the store, first moving `old` aside if it is unreadable.
    pub(super) fn replace(&self, key: &str, old: Option<&str>, text: &str) -> Result<(), StoreError> {
        if let (Some(known), Some(old)) = (Key::parse(key), old)
            && (known.check_lightly(old).is_err()
                || self.damaged.borrow().get(key).is_some_and(|damaged| damaged == old))
        {
            self.set_aside(key, old)?;
            (self.alert)(Alert::Damaged);
        }
        self.store.set(key, text)
    }

    fn set_aside(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.store.set(&format!("{ASIDE}{key}:{:08x}", checksum(text)), text)?;
        self.store.remove(key);
        Ok(())
    }

    /// A job that checks one entry a call, sets the damaged aside, and ends with how many are unreadable.
    ///
    /// Of the matches, and of the dailies, it reads only the `latest` few. The rest are checked whenever they are read.
    pub fn audit(&self, latest: usize) -> impl FnMut(&Self) -> Poll<u32> + use<> {
        self.set_aside_damaged();
        let mut keys = self.keys();
        for many in ["daily:", "match:"] {
            let first = keys.partition_point(|key| key.as_str() < many);
            let count = keys[first..].partition_point(|key| key.starts_with(many));
            keys.drain(first..first + count.saturating_sub(latest));
        }
        let mut unreadable = 0;
        move |storage| {
            let Some(key) = keys.pop() else { return Poll::Ready(unreadable) };
            let text = storage.get(&key);
            match Key::parse(&key).zip(text).map(|(known, text)| (known.check_lightly(&text), text)) {
                Some((Err(cause), text)) => {
                    if cause != RecordError::Newer {
                        // With no room for a copy it stays where it is, and is counted all the same.
                        let _ = storage.set_aside(&key, &text);
                    }
                    unreadable += 1;
                }
                _ => unreadable += u32::from(key.starts_with(ASIDE)),
            }
            Poll::Pending
        }
    }
}
