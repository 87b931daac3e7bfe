//! What a player keeps: matches, rooms, parties, people, statistics, settings, daily results and backups.

pub mod backup;
pub mod cup;
pub mod daily;
mod entry;
#[cfg(fuzzing)]
pub mod fuzz;
pub mod history;
#[cfg(not(target_arch = "wasm32"))]
pub mod in_memory;
mod key;
mod local_parties;
mod parties;
pub mod people;
pub mod progress;
pub mod recall;
mod redeal;
pub mod rivalries;
mod rooms;
mod saves;
pub mod settings;
mod setup;
pub mod stats;
mod store;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod unreadable;
mod upgrade;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::matches::RecordError;
use key::Key;
pub use key::{MatchId, Place};
pub use saves::{Bookmark, Save, SavedMatch};
pub use setup::Setup;
pub use store::{Store, StoreError};

/// Something that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alert {
    NotSaving(StoreError),
    SavingAgain,
    /// A damaged entry was found. [`Storage::audit`] moves it out of the way, and counts it.
    Damaged,
}

pub struct Storage {
    store: Box<dyn Store>,
    /// Writes that the store refused. They are read back, exported and retried, so play goes on while it fails.
    unsaved: RefCell<Vec<Unsaved>>,
    failing: Cell<bool>,
    /// The keys and texts of damaged entries that have been read. Reading never writes, so they are set aside later.
    damaged: RefCell<BTreeMap<String, String>>,
    alert: Box<dyn Fn(Alert)>,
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

impl Storage {
    pub fn new(store: Box<dyn Store>, alert: Box<dyn Fn(Alert)>) -> Self {
        Self { store, unsaved: RefCell::default(), failing: Cell::new(false), damaged: RefCell::default(), alert }
    }

    /// Whether the settings or the people are kept under this key.
    pub fn is_preference(key: &str) -> bool {
        matches!(Key::parse(key), Some(Key::Settings | Key::People))
    }

    /// Removes everything, unreadable entries too.
    pub fn erase(&self) {
        self.unsaved.take();
        self.store.keys().iter().for_each(|key| self.store.remove(key));
        self.flush();
    }

    /// Writes so many characters and removes them again, as browsers do not say how much of the quota is free.
    fn probe(&self, characters: usize) -> Result<(), StoreError> {
        const KEY: &str = "probe";
        if characters > 0 {
            self.store.set(KEY, &"x".repeat(characters.saturating_sub(self.store.cost(KEY, ""))))?;
            self.store.remove(KEY);
        }
        Ok(())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.latest(key, &self.store.get(key))
    }

    /// This tab's refused write of the key, or else what is stored.
    fn latest(&self, key: &str, stored: &Option<String>) -> Option<String> {
        let unsaved = self.unsaved.borrow();
        let held = unsaved.iter().find(|write| write.key == key && !write.is_superseded_by(stored));
        held.map(|write| write.text.clone()).or_else(|| stored.clone())
    }

    /// The keys are sorted.
    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        for write in self.unsaved.borrow().iter() {
            if let Err(place) = keys.binary_search(&write.key) {
                keys.insert(place, write.key.clone());
            }
        }
        keys
    }

    /// A damaged entry is noted, to be set aside. One from a newer release stays where that release will look for it.
    fn read<T>(&self, key: &Key, parse: impl FnOnce(&str) -> Result<T, RecordError>) -> Option<T> {
        let key = key.to_string();
        let text = self.get(&key)?;
        parse(&text).inspect_err(|cause| self.found_unreadable(&key, &text, cause)).ok()
    }

    fn write(&self, key: &Key, text: String) {
        self.write_over(key, self.store.get(&key.to_string()), text);
    }

    /// `base` is what the store has just been seen to hold under the key.
    fn write_over(&self, key: &Key, base: Option<String>, text: String) {
        let is_pointer = matches!(key, Key::Current(..));
        let key = key.to_string();
        if self.unsaved.borrow().is_empty() && self.replace(&key, base.as_deref(), &text).is_ok() {
            return;
        }
        let mut queue = self.unsaved.take();
        queue.retain(|write| write.key != key);
        // The first failure stops the rest, and a pointer must not be stored before its match.
        queue.insert(if is_pointer { queue.len() } else { 0 }, Unsaved { key, text, base });
        self.unsaved.replace(queue);
        self.flush();
    }

    fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().retain(|write| write.key != key);
        self.store.remove(key);
        self.flush();
    }

    /// Tries every waiting write, and tells how saving stands.
    fn flush(&self) {
        let (mut queue, mut failure) = (self.unsaved.take(), None);
        queue.retain(|write| {
            let stored = self.store.get(&write.key);
            if write.is_superseded_by(&stored) {
                return false;
            }
            failure = failure.or_else(|| self.replace(&write.key, stored.as_deref(), &write.text).err());
            failure.is_some()
        });
        self.unsaved.replace(queue);
        match (failure, self.failing.replace(failure.is_some())) {
            (Some(cause), _) => (self.alert)(Alert::NotSaving(cause)),
            (None, true) => (self.alert)(Alert::SavingAgain),
            (None, false) => {}
        }
    }
}
