//! The tab's title and the app's badge, which both count the matches that await the player.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;

use super::page;
use super::promise::settle;

#[wasm_bindgen]
extern "C" {
    /// Zero clears it.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<js_sys::Promise, JsValue>;
}

thread_local! {
    static SCREEN: RefCell<String> = const { RefCell::new(String::new()) };
    static COUNT: Cell<Option<usize>> = const { Cell::new(None) };
}

pub fn set(screen: String) {
    SCREEN.set(screen);
    show();
}

pub fn set_count(count: usize) {
    if COUNT.replace(Some(count)) != Some(count) {
        settle(set_app_badge(count), Box::new(drop));
        show();
    }
}

fn show() {
    let count = COUNT.get().filter(|count| *count > 0).map(|count| format!("({count}) ")).unwrap_or_default();
    SCREEN.with_borrow(|screen| page::document().set_title(&(count + screen)));
}
