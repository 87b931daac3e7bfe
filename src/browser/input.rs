//! Page-wide input: slips of the finger, skipping animations, and letter keys.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::page;

#[wasm_bindgen]
extern "C" {
    type Animation;
    #[wasm_bindgen(js_namespace = document, js_name = getAnimations)]
    fn animations() -> js_sys::Array;
    #[wasm_bindgen(method, catch)]
    fn finish(this: &Animation) -> Result<(), JsValue>;
}

const SLIP_MILLIS: f64 = 300.0;
/// For a control that ends or discards, and has come up where another was just tapped.
const SLOW_SLIP_MILLIS: f64 = 1_000.0;
/// Well under a Battleship cell, so that quick taps on neighbours all count.
const SLIP_PIXELS: i32 = 12;

struct Tap {
    time: f64,
    x: i32,
    y: i32,
    control: Option<Element>,
}

impl Tap {
    fn of(event: &Event) -> Option<Self> {
        let mouse = event.dyn_ref::<MouseEvent>()?;
        let control = page::closest(event, "button, a, input, summary");
        Some(Self { time: event.time_stamp(), x: mouse.client_x(), y: mouse.client_y(), control })
    }

    fn repeats(&self, earlier: &Self) -> bool {
        let same_control = self.control.is_some() && self.control == earlier.control;
        let same_spot = (self.x - earlier.x).abs().max((self.y - earlier.y).abs()) <= SLIP_PIXELS;
        // Steppers are for tapping fast, and a double click selects text.
        let meant = |control: &Element| control.matches("[data-repeat], [type=text]").unwrap_or(false);
        let is_trap = !same_control && self.control.as_ref().is_some_and(|control| control.has_attribute("data-final"));
        self.time - earlier.time < if is_trap { SLOW_SLIP_MILLIS } else { SLIP_MILLIS }
            && (same_control || same_spot)
            && !(same_control && self.control.as_ref().is_some_and(meant))
    }
}

/// Hears an event before the app does.
fn intercept(name: &'static str, listener: Box<dyn Fn(&Event)>) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&page::window(), name, options, listener).forget();
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

/// Swallows a second tap on the same spot, whatever has appeared under the finger since the first.
pub(crate) fn guard_against_slips() {
    let (last, slipping) = (Rc::new(RefCell::new(None::<Tap>)), Rc::new(Cell::new(false)));
    let (last_click, press_slips) = (last.clone(), slipping.clone());
    let press = move |event: &Event| {
        page::mark("input", "pointer");
        press_slips.set(Tap::of(event).zip(last_click.borrow().as_ref()).is_some_and(|(tap, last)| tap.repeats(last)));
        if press_slips.get() { swallow(event) } else { skip_animations() }
    };
    intercept("pointerdown", Box::new(press));
    // Sliders and selects act on these, before any click.
    for name in ["mousedown", "touchstart"] {
        let slipping = slipping.clone();
        intercept(
            name,
            Box::new(move |event| {
                if slipping.get() && event.cancelable() {
                    swallow(event)
                }
            }),
        );
    }
    let click = move |event: &Event| {
        let by_pointer = event.dyn_ref::<MouseEvent>().is_some_and(|mouse| mouse.detail() > 0);
        if (by_pointer && slipping.get()) || page::closest(event, ".button[aria-disabled=true]").is_some() {
            swallow(event);
        } else if by_pointer {
            last.replace(Tap::of(event));
        }
    };
    intercept("click", Box::new(click));
}

fn skip_animations() {
    // Endless animations refuse to finish.
    animations().iter().for_each(|animation| drop(animation.unchecked_into::<Animation>().finish()));
}

/// Presses the control whose `aria-keyshortcuts` names the key. `?` calls `list_keys`.
pub(crate) fn listen_for_keys(letters_allowed: fn() -> bool, list_keys: fn()) {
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
                page::find(&format!("[aria-keyshortcuts={key}]")).iter().for_each(|control| control.click())
            }
            b"ESCAPE" => skip_animations(),
            _ => {}
        }
    };
    intercept("keydown", Box::new(listener));
}

/// A letter of another script counts as the Latin one that shares its key.
fn latin_key(press: &KeyboardEvent) -> String {
    let (key, code) = (press.key(), press.code());
    code.strip_prefix("Key").filter(|_| !key.is_ascii()).unwrap_or(&key).to_ascii_uppercase()
}
