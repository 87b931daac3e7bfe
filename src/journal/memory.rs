//! A store in memory, for the tests and the fuzzer.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::task::Poll;

use super::{Journal, Report, Store, StoreError};

/// One browser's storage, which several tabs can open.
#[derive(Clone, Default)]
pub(super) struct Device {
    pub(super) items: Rc<RefCell<BTreeMap<String, String>>>,
    pub(super) quota: Rc<Cell<Option<usize>>>,
    pub(super) reports: Rc<RefCell<Vec<Report>>>,
}

impl Device {
    pub(super) fn tab(&self) -> Journal {
        let reports = self.reports.clone();
        Journal::new(Box::new(self.clone()), Box::new(move |report| reports.borrow_mut().push(report)))
    }

    pub(super) fn contents(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    pub(super) fn size(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }
}

impl Store for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        let size = self.size() + text.len() - self.get(key).map_or(0, |old| old.len());
        if self.quota.get().is_some_and(|quota| size > quota) {
            return Err(StoreError::Full);
        }
        self.items.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.contents().into_keys().collect()
    }
}

pub(super) fn run<T>(journal: &Journal, mut job: impl FnMut(&Journal) -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = job(journal) {
            return result;
        }
    }
}
