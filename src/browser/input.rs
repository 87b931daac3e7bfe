//! What page-wide listeners can do: hear an event first, stop it, and cut animations short.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::page;

#[wasm_bindgen]
extern "C" {
    type Animation;
    #[wasm_bindgen(js_namespace = document, js_name = getAnimations)]
    fn animations() -> js_sys::Array;
    #[wasm_bindgen(method, catch)]
    fn finish(this: &Animation) -> Result<(), JsValue>;
}

/// Hears an event before the app does.
pub(super) fn intercept(name: &'static str, listener: impl Fn(&Event) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&page::window(), name, options, listener).forget();
}

pub(super) fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

pub(super) fn skip_animations() {
    // Endless animations refuse to finish.
    animations().iter().for_each(|animation| drop(animation.unchecked_into::<Animation>().finish()));
}
