//! Export, and an import that merges and changes nothing when repeated.

mod copies;
mod file;
mod import;
mod merge;

use std::task::Poll;

use super::Storage;
use super::key::Key;
pub use file::BackupError;
use file::{File, Item};
pub use import::{Import, Imported};
pub use merge::Conflict;

pub const MAX_BYTES: usize = 20_000_000;

impl Storage {
    /// A job that checks one entry a call and ends with the file's text.
    pub fn export(&self) -> impl FnMut(&Self) -> Poll<String> + use<> {
        let (mut keys, mut file) = (self.keys().into_iter(), File::default());
        move |storage| {
            let Some(key) = keys.next() else { return Poll::Ready(file.to_text()) };
            if let Some(value) = storage.get(&key) {
                let readable = Key::parse(&key).is_some_and(|known| known.check(&value).is_ok());
                (if readable { &mut file.entries } else { &mut file.unreadable }).push(Item { key, value });
            }
            Poll::Pending
        }
    }
}
