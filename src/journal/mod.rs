//! What a player keeps: matches, statistics, settings, daily results and backups.

pub(crate) mod backup;
pub(crate) mod daily;
mod entry;
#[cfg(fuzzing)]
pub(crate) mod fuzz;
pub(crate) mod history;
mod key;
#[cfg(any(fuzzing, all(test, not(target_arch = "wasm32"))))]
mod memory;
mod saves;
pub(crate) mod settings;
pub(crate) mod stats;
mod store;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod unreadable;

use std::cell::RefCell;

pub(crate) use key::MatchId;
pub(crate) use saves::{Bookmark, Saved};
pub(crate) use store::{Store, StoreError};

use crate::play::RecordError;
use key::Key;

/// Something that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Report {
    NotSaving(StoreError),
    SavingAgain,
    /// A damaged entry was moved out of the way.
    SetAside,
}

pub(crate) struct Journal {
    store: Box<dyn Store>,
    /// Writes that the store refused. They are read back, exported and retried, so play goes on while it fails.
    unsaved: RefCell<Vec<(String, String)>>,
    report: Box<dyn Fn(Report)>,
}

impl Journal {
    pub(crate) fn new(store: Box<dyn Store>, report: Box<dyn Fn(Report)>) -> Self {
        Self { store, unsaved: RefCell::default(), report }
    }

    /// Removes everything, unreadable entries too.
    pub(crate) fn erase(&self) {
        self.unsaved.take();
        self.store.keys().iter().for_each(|key| self.store.remove(key));
    }

    fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.borrow().iter().find(|(held, _)| held == key).map(|(_, text)| text.clone());
        unsaved.or_else(|| self.store.get(key))
    }

    /// Sorted.
    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.extend(self.unsaved.borrow().iter().map(|(key, _)| key.clone()));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// A damaged entry is set aside. One from a newer release stays where that release will look for it.
    fn read<T>(&self, key: &Key, parse: impl FnOnce(&str) -> Result<T, RecordError>) -> Option<T> {
        let key = key.to_string();
        let text = self.get(&key)?;
        parse(&text).inspect_err(|cause| self.found_unreadable(&key, &text, cause)).ok()
    }

    fn write(&self, key: &Key, text: String) {
        let (is_slot, key, mut queue) = (matches!(key, Key::Slot(_)), key.to_string(), self.unsaved.take());
        let was_failing = !queue.is_empty();
        queue.retain(|(held, _)| *held != key);
        // Slots go last and the first failure stops the rest: a pointer must not be stored before its match.
        queue.insert(if is_slot { queue.len() } else { 0 }, (key, text));
        let mut failure = None;
        queue.retain(|(key, text)| {
            failure = failure.or_else(|| self.make_way(key).and_then(|()| self.store.set(key, text)).err());
            failure.is_some()
        });
        self.unsaved.replace(queue);
        match failure {
            Some(cause) => (self.report)(Report::NotSaving(cause)),
            None if was_failing => (self.report)(Report::SavingAgain),
            None => {}
        }
    }

    fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().retain(|(held, _)| held != key);
        self.store.remove(key);
    }
}
