//! Whether the app is open in another tab too.

use std::cell::Cell;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

thread_local!(static HAS_MET: Cell<bool> = const { Cell::new(false) });

/// A new tab says `true`, and each of the others answers `false`.
pub fn greet() {
    let Ok(channel) = BroadcastChannel::new("pocket-duels") else { return };
    let _ = channel.post_message(&true.into());
    let answering = channel.clone();
    let hear = move |event: &web_sys::Event| {
        HAS_MET.set(true);
        if event.unchecked_ref::<MessageEvent>().data().is_truthy() {
            let _ = answering.post_message(&false.into());
        }
    };
    EventListener::new(&channel, "message", hear).forget();
}

pub fn has_met_another() -> bool {
    HAS_MET.get()
}
