//! The language that `language.js` has loaded. A page without that script, as in the component tests, is in English.

use wasm_bindgen::prelude::*;

use super::page;
use super::promise::settle;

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
    #[wasm_bindgen(catch, js_name = firstDay)]
    fn regions_first_day() -> Result<u16, JsValue>;
    #[wasm_bindgen(catch, js_name = choose)]
    fn try_to_choose(choice: usize) -> Result<js_sys::Promise, JsValue>;
    #[wasm_bindgen(catch, js_name = reconsider)]
    fn try_to_reconsider() -> Result<(), JsValue>;
}

/// Why the language stays as it is.
pub enum Unchosen {
    Unfetched,
    Unsaved,
}

/// Fetches the language, saves the [`choice`] and reloads the page; or else calls `otherwise`.
pub fn choose(choice: usize, otherwise: impl FnOnce(Unchosen) + 'static) {
    let then = |settled: Result<JsValue, JsValue>| match settled {
        Ok(is_fetched) if is_fetched.is_truthy() => {}
        Ok(_) => otherwise(Unchosen::Unfetched),
        Err(_) => otherwise(Unchosen::Unsaved),
    };
    settle(try_to_choose(choice), Box::new(then));
}

/// After an import or an erase. If the stored choice has changed, the next screen is in that language.
pub fn reconsider() {
    let _ = try_to_reconsider();
}

/// From 1 for Monday to 7 for Sunday.
pub fn first_day_of_week() -> u16 {
    regions_first_day().unwrap_or(1)
}

/// The translated messages, a line each. `None` in English.
pub fn table() -> Option<String> {
    loaded_table().ok().flatten()
}

/// Each language under its own name.
pub fn names() -> Vec<String> {
    joined_names().unwrap_or_default().split_terminator('|').map(str::to_owned).collect()
}

/// 0 for the browser's language, or a place in [`names`], counted from 1.
pub fn choice() -> usize {
    stored_choice().unwrap_or_default()
}

/// Whether another language stands in for one that could not be fetched.
pub fn is_missing() -> bool {
    failed_to_load().unwrap_or_default()
}

pub fn is_right_to_left() -> bool {
    page::find("html[dir=rtl]").is_some()
}

pub(super) fn locale() -> String {
    loaded_locale(false).unwrap_or_else(|_| "en".to_owned())
}

/// With the device's region.
pub(super) fn date_locale() -> String {
    loaded_locale(true).unwrap_or_else(|_| locale())
}
