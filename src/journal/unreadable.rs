//! Entries that this release cannot read are kept, never overwritten, and counted for the player.

use std::task::Poll;

use super::{Journal, Key, Report, StoreError};
use crate::play::RecordError;
use crate::play::fields::checksum;

const ASIDE: &str = "aside:";

impl Journal {
    pub(super) fn found_unreadable(&self, key: &str, text: &str, cause: &RecordError) {
        if *cause != RecordError::Newer {
            // With no room for a copy the entry stays where it is, and the audit still counts it.
            let _ = self.set_aside(key, text);
        }
    }

    /// Writes to the store, first moving aside anything unreadable under that key.
    pub(super) fn replace(&self, key: &str, text: &str) -> Result<(), StoreError> {
        if let (Some(known), Some(old)) = (Key::parse(key), self.store.get(key))
            && known.check_lightly(&old).is_err()
        {
            self.set_aside(key, &old)?;
        }
        self.store.set(key, text)
    }

    fn set_aside(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.store.set(&format!("{ASIDE}{key}:{:08x}", checksum(text)), text)?;
        self.store.remove(key);
        (self.report)(Report::SetAside);
        Ok(())
    }

    /// A job that checks one entry a call, sets the damaged aside, and ends with how many are unreadable.
    pub(crate) fn audit(&self) -> impl FnMut(&Self) -> Poll<u32> + use<> {
        let (mut keys, mut unreadable) = (self.keys(), 0);
        move |journal| {
            let Some(key) = keys.pop() else { return Poll::Ready(unreadable) };
            let text = journal.get(&key);
            match Key::parse(&key).zip(text).map(|(known, text)| (known.check_lightly(&text), text)) {
                Some((Err(cause), text)) => {
                    journal.found_unreadable(&key, &text, &cause);
                    unreadable += 1;
                }
                _ => unreadable += u32::from(key.starts_with(ASIDE)),
            }
            Poll::Pending
        }
    }
}
