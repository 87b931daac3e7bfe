use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage, StorageEvent};

use super::page;
use crate::journal::{Store, StoreError};

/// An origin's storage is shared by every app on it. `boot.js` knows this prefix too.
const PREFIX: &str = "pocket-duels:";

pub(crate) struct LocalStore;

thread_local!(static STORAGE: Option<Storage> = page::window().local_storage().ok().flatten());

fn storage() -> Option<Storage> {
    STORAGE.with(Option::clone)
}

/// Calls `then` with each key that another tab writes.
pub(crate) fn on_write_elsewhere(then: Box<dyn Fn(&str)>) -> EventListener {
    EventListener::new(&page::window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key().unwrap_or_default();
        key.strip_prefix(PREFIX).into_iter().for_each(&then);
    })
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        storage().ok_or(StoreError::Blocked)?.set_item(&format!("{PREFIX}{key}"), text).map_err(|error| {
            let full = error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "QuotaExceededError");
            if full { StoreError::Full } else { StoreError::Blocked }
        })
    }

    fn remove(&self, key: &str) {
        let _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
    }

    fn keys(&self) -> Vec<String> {
        // One string crosses into wasm far faster than thousands.
        let joined = storage().map(|storage| {
            String::from(js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>()).sort().join("\0"))
        });
        joined.unwrap_or_default().split('\0').filter_map(|key| key.strip_prefix(PREFIX)).map(str::to_owned).collect()
    }

    fn cost(&self, key: &str, text: &str) -> usize {
        PREFIX.len() + key.len() + text.len()
    }
}
