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

use std::cell::{Cell, RefCell};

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
    unsaved: RefCell<Vec<Unsaved>>,
    failing: Cell<bool>,
    report: Box<dyn Fn(Report)>,
}

struct Unsaved {
    key: String,
    text: String,
    /// What the store held when the write was refused.
    base: Option<String>,
}

impl Unsaved {
    /// What another tab has managed to store since then stands.
    fn is_superseded_by(&self, stored: &Option<String>) -> bool {
        stored.is_some() && *stored != self.base
    }
}

impl Journal {
    pub(crate) fn new(store: Box<dyn Store>, report: Box<dyn Fn(Report)>) -> Self {
        Self { store, unsaved: RefCell::default(), failing: Cell::new(false), report }
    }

    /// Removes everything, unreadable entries too.
    pub(crate) fn erase(&self) {
        self.unsaved.take();
        self.store.keys().iter().for_each(|key| self.store.remove(key));
        self.flush();
    }

    fn get(&self, key: &str) -> Option<String> {
        let (stored, unsaved) = (self.store.get(key), self.unsaved.borrow());
        let held = unsaved.iter().find(|write| write.key == key && !write.is_superseded_by(&stored));
        held.map(|write| write.text.clone()).or(stored)
    }

    /// Sorted.
    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.extend(self.unsaved.borrow().iter().map(|write| write.key.clone()));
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
        queue.retain(|write| write.key != key);
        // Slots go last and the first failure stops the rest: a pointer must not be stored before its match.
        queue.insert(if is_slot { queue.len() } else { 0 }, Unsaved { base: self.store.get(&key), key, text });
        self.unsaved.replace(queue);
        self.flush();
    }

    fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().retain(|write| write.key != key);
        self.store.remove(key);
        self.flush();
    }

    /// Tries every waiting write, and reports how saving stands.
    fn flush(&self) {
        let (mut queue, mut failure) = (self.unsaved.take(), None);
        queue.retain(|write| {
            if write.is_superseded_by(&self.store.get(&write.key)) {
                return false;
            }
            failure = failure.or_else(|| self.replace(&write.key, &write.text).err());
            failure.is_some()
        });
        self.unsaved.replace(queue);
        match (failure, self.failing.replace(failure.is_some())) {
            (Some(cause), _) => (self.report)(Report::NotSaving(cause)),
            (None, true) => (self.report)(Report::SavingAgain),
            (None, false) => {}
        }
    }
}
