//! A store in memory, for the tests, the fuzzer and the relay benchmark.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::task::Poll;

use super::{Alert, Storage, Store, StoreError};

/// One browser's storage, which several tabs can open.
#[derive(Clone, Default)]
pub struct InMemoryStore {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub reads: Rc<Cell<usize>>,
    pub tabs_opened: Rc<Cell<u64>>,
    pub quota: Rc<Cell<Option<usize>>>,
    pub alerts: Rc<RefCell<Vec<Alert>>>,
}

impl InMemoryStore {
    pub fn tab(&self) -> Storage {
        self.tabs_opened.set(self.tabs_opened.get() + 1);
        let alerts = self.alerts.clone();
        Storage::new(Box::new(self.clone()), Box::new(move |alert| alerts.borrow_mut().push(alert)))
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    pub fn size(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }
}

impl Store for InMemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        let size = || self.size() + text.len() - self.items.borrow().get(key).map_or(0, String::len);
        if self.quota.get().is_some_and(|quota| size() > quota) {
            return Err(StoreError::Full);
        }
        self.items.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn last_keys_like(&self, pattern: &str, most: usize) -> Vec<String> {
        let fits = |key: &String| {
            key.len() == pattern.len()
                && key.chars().zip(pattern.chars()).all(|(own, wanted)| wanted == '.' || own == wanted)
        };
        let mut keys: Vec<_> = self.keys().into_iter().filter(fits).collect();
        keys.split_off(keys.len().saturating_sub(most))
    }

    fn cost(&self, _: &str, text: &str) -> usize {
        text.len()
    }
}

pub fn run<T>(storage: &Storage, mut job: impl FnMut(&Storage) -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = job(storage) {
            return result;
        }
    }
}
