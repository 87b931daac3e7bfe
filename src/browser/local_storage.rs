use gloo_events::EventListener;
use js_sys::{Array, Object, RegExp};
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage as WebStorage, StorageEvent};

use super::page;
use crate::storage::{Store, StoreError};

/// An origin's storage is shared by every app on it. `boot.js` knows this prefix too.
const PREFIX: &str = "pocket-duels:";

pub struct LocalStore;

thread_local!(static STORAGE: Option<WebStorage> = page::window().local_storage().ok().flatten());

fn storage() -> Option<WebStorage> {
    STORAGE.with(Option::clone)
}

fn all_keys() -> Option<Array> {
    storage().map(|storage| Object::keys(storage.unchecked_ref::<Object>()).unchecked_into())
}

/// One string crosses into wasm far faster than thousands.
fn own_keys(keys: &Array) -> Vec<String> {
    String::from(keys.join("\0")).split('\0').filter_map(|key| key.strip_prefix(PREFIX)).map(str::to_owned).collect()
}

/// Calls `then` with each key that another tab writes.
pub fn on_write_elsewhere(then: impl Fn(&str) + 'static) -> EventListener {
    EventListener::new(&page::window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key().unwrap_or_default();
        if let Some(key) = key.strip_prefix(PREFIX) {
            then(key);
        }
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
        all_keys().map(|keys| own_keys(&keys.sort())).unwrap_or_default()
    }

    fn last_keys_like(&self, pattern: &str, most: usize) -> Vec<String> {
        let fitting =
            all_keys().and_then(|keys| keys.join("\n").match_(&RegExp::new(&format!("^{PREFIX}{pattern}$"), "gm")));
        let fitting = fitting.map_or_else(Array::new, JsCast::unchecked_into).sort();
        own_keys(&fitting.slice(fitting.length().saturating_sub(most as u32), fitting.length()))
    }

    fn cost(&self, key: &str, text: &str) -> usize {
        PREFIX.len() + key.len() + text.len()
    }
}
