//! The language that `language.js` has loaded. A page without that script, as in the component tests, is in English.

use wasm_bindgen::prelude::*;

use super::page;

#[wasm_bindgen(js_namespace = pocketDuelsLanguage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = table)]
    fn loaded_table() -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = names)]
    fn joined_names() -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_name = choice)]
    fn stored_choice() -> Result<usize, JsValue>;
    #[wasm_bindgen(catch, js_name = isMissing)]
    fn failed_to_load() -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_name = locale)]
    fn loaded_locale(is_for_dates: bool) -> Result<String, JsValue>;

    /// Saves a [`choice`] and reloads the page.
    #[wasm_bindgen(catch)]
    pub(crate) fn choose(choice: usize) -> Result<(), JsValue>;
}

/// The translated messages, a line each. `None` in English.
pub(crate) fn table() -> Option<String> {
    loaded_table().ok().flatten()
}

/// Each language under its own name.
pub(crate) fn names() -> Vec<String> {
    joined_names().unwrap_or_default().split_terminator('|').map(str::to_owned).collect()
}

/// 0 for the browser's language, or a place in [`names`], counted from 1.
pub(crate) fn choice() -> usize {
    stored_choice().unwrap_or_default()
}

/// Whether English stands in for a language that could not be fetched.
pub(crate) fn is_missing() -> bool {
    failed_to_load().unwrap_or_default()
}

pub(crate) fn is_right_to_left() -> bool {
    page::find("html[dir=rtl]").is_some()
}

pub(super) fn locale() -> String {
    loaded_locale(false).unwrap_or_else(|_| "en".to_owned())
}

/// With the device's region.
pub(super) fn date_locale() -> String {
    loaded_locale(true).unwrap_or_else(|_| locale())
}
