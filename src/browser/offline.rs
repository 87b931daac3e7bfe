//! The app's side of offline play. `boot.js` registers the service worker, so that a broken build can be updated.

use std::cell::Cell;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;

use super::page;
use super::promise::settle;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

pub fn on_update_ready(then: impl Fn() + 'static) {
    EventListener::new(&page::window(), "pocket-duels:update-ready", move |_| then()).forget();
}

/// Reloads into the waiting build.
pub fn apply_update() {
    tell_boot_script("pocket-duels:apply-update");
}

#[derive(Clone, Copy, PartialEq)]
pub enum Installing {
    /// The browser has a prompt for [`install`] to show.
    ByPrompt,
    /// On an iPhone, from the share sheet.
    ByHand,
}

/// `None` where the app is installed, or cannot be.
pub fn installing() -> Option<Installing> {
    page::marked("install").map(|way| if way == "prompt" { Installing::ByPrompt } else { Installing::ByHand })
}

pub fn install() {
    tell_boot_script("pocket-duels:install");
}

fn tell_boot_script(event: &str) {
    let _ = web_sys::Event::new(event).map(|event| page::window().dispatch_event(&event));
}

/// Asks the browser not to evict the saves. Firefox prompts, so this asks once a visit.
pub fn ask_to_persist() {
    thread_local!(static ASKED: Cell<bool> = const { Cell::new(false) });
    if !ASKED.replace(true) {
        settle(persist(), Box::new(drop));
    }
}
