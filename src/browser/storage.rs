use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage};

use super::page;
use crate::journal::{Store, StoreError};

/// An origin's storage is shared by every app on it. `boot.js` knows this prefix too.
const PREFIX: &str = "pocket-duels:";

pub(crate) struct LocalStore;

fn storage() -> Option<Storage> {
    page::window().local_storage().ok()?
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
        let joined = storage()
            .map(|storage| String::from(js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>()).join("\0")));
        joined.unwrap_or_default().split('\0').filter_map(|key| key.strip_prefix(PREFIX)).map(str::to_owned).collect()
    }
}
