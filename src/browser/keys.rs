//! Letter keys, and the others that work on any screen.

use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::input::{intercept, skip_animations, swallow};
use super::page;

/// Presses the control whose `aria-keyshortcuts` names the key. `?` calls `list_keys`.
pub fn listen(letters_allowed: impl Fn() -> bool + 'static, list_keys: impl Fn() + 'static) {
    let listener = move |event: &Event| {
        let Some(press) = event.dyn_ref::<KeyboardEvent>() else { return };
        let key = latin_key(press);
        page::mark("input", "keyboard");
        let typing = page::closest(event, "[type=text], textarea, select, dialog").is_some();
        if typing || press.ctrl_key() || press.meta_key() || press.alt_key() {
            return;
        }
        if press.repeat() {
            // A held Enter would press each button that focus moves on to.
            return if key == "ENTER" {
                swallow(event)
            };
        }
        match key.as_bytes() {
            [b'?'] if letters_allowed() => list_keys(),
            [b'A'..=b'Z'] if letters_allowed() => {
                if let Some(control) = page::find(&format!("[aria-keyshortcuts={key}]")) {
                    control.click();
                }
            }
            b"ESCAPE" => {
                skip_animations();
                // A tap on the stage brings a result that is being held back.
                if let Some(stage) = page::find(".stage.holding") {
                    stage.click();
                }
            }
            _ => {}
        }
    };
    intercept("keydown", listener);
}

/// A letter of another script counts as the Latin one that shares its key.
fn latin_key(press: &KeyboardEvent) -> String {
    let (key, code) = (press.key(), press.code());
    code.strip_prefix("Key").filter(|_| !key.is_ascii()).unwrap_or(&key).to_ascii_uppercase()
}
