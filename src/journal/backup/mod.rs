//! Export, and an import that merges, is all or nothing, and changes nothing when repeated.

mod file;
mod merge;

use std::task::Poll;

use super::{Journal, Key, StoreError};
use crate::play::RecordError;
use file::{File, Item};

pub(crate) const MAX_BYTES: usize = 20_000_000;
const MAX_KEY_LENGTH: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("The file is over the limit of 20 MB.")]
    TooLarge,
    #[error("The file is empty.")]
    Empty,
    #[error("The file is not UTF-8 or UTF-16 text.")]
    NotText,
    #[error("The file is not valid JSON, at line {0}.")]
    NotJson(usize),
    #[error("The file is cut short.")]
    CutShort,
    #[error("The file is not a Pocket Duels backup.")]
    NotABackup,
    #[error("The backup has version {0}, from a newer Pocket Duels. Update the app and try again.")]
    Newer(u64),
    #[error("The backup has a missing or mistyped field, near line {0}.")]
    Layout(usize),
    #[error("The backup's entry {0} has an unknown or repeated key.")]
    Key(usize),
    #[error("The backup's entry {0} cannot be read. {1}")]
    Entry(usize, RecordError),
    #[error("The backup does not fit, because {0}. The import was rolled back.")]
    Store(StoreError),
}

/// What an import added or brought up to date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub matches: usize,
    pub others: usize,
}

impl Journal {
    /// A job that checks one entry a call and ends with the file's text.
    pub(crate) fn export(&self) -> impl FnMut(&Self) -> Poll<String> + use<> {
        let (mut keys, mut file) = (self.keys().into_iter(), File::new());
        move |journal| {
            let Some(key) = keys.next() else { return Poll::Ready(file.to_text()) };
            if let Some(value) = journal.get(&key) {
                let readable = Key::parse(&key).is_some_and(|known| known.check(&value).is_ok());
                (if readable { &mut file.entries } else { &mut file.unreadable }).push(Item { key, value });
            }
            Poll::Pending
        }
    }

    /// A job that checks one entry a call. Only its last call writes.
    pub(crate) fn import(bytes: &[u8]) -> impl FnMut(&Self) -> Poll<Result<Imported, BackupError>> + use<> {
        let (file, mut checked) = (File::parse(bytes).and_then(check_keys), 0);
        move |journal| {
            let file = file.as_ref().map_err(Clone::clone)?;
            let Some(item) = file.entries.get(checked) else { return Poll::Ready(journal.merge(file)) };
            checked += 1;
            let key = Key::parse(&item.key).ok_or(BackupError::Key(checked))?;
            key.check(&item.value).map_err(|cause| BackupError::Entry(checked, cause))?;
            Poll::Pending
        }
    }

    fn merge(&self, file: &File) -> Result<Imported, BackupError> {
        let (mut imported, mut replaced) = (Imported::default(), Vec::new());
        let readable = file.entries.iter().filter_map(|item| self.merged(Key::parse(&item.key)?, &item.value));
        let free = file.unreadable.iter().filter(|item| self.get(&item.key).is_none());
        for (key, text) in readable.chain(free.map(|item| (item.key.clone(), item.value.clone()))) {
            let before = self.store.get(&key);
            if let Err(cause) = self.replace(&key, &text) {
                self.roll_back(replaced);
                return Err(BackupError::Store(cause));
            }
            *(if let Some(Key::Match(_)) = Key::parse(&key) { &mut imported.matches } else { &mut imported.others }) +=
                1;
            replaced.push((key, before));
        }
        self.flush();
        Ok(imported)
    }

    /// In reverse, the store passes only through sizes that it has already held.
    fn roll_back(&self, replaced: Vec<(String, Option<String>)>) {
        for (key, before) in replaced.into_iter().rev() {
            match before {
                Some(text) => drop(self.store.set(&key, &text)),
                None => self.store.remove(&key),
            }
        }
    }
}

fn check_keys(file: File) -> Result<File, BackupError> {
    let keys = || file.entries.iter().chain(&file.unreadable).map(|item| &item.key);
    let mut sorted: Vec<String> = keys().cloned().collect();
    sorted.sort_unstable();
    let repeated = sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| &pair[0]);
    let bad = keys().position(|key| key.len() > MAX_KEY_LENGTH || Some(key) == repeated);
    bad.map_or(Ok(file), |place| Err(BackupError::Key(place + 1)))
}
