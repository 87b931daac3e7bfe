//! Slips of the finger: a second tap that nobody meant.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent};

use super::input::{intercept, skip_animations, swallow};
use super::page;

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

/// Swallows a second tap on the same spot, whatever has appeared under the finger since the first.
pub fn guard() {
    let (last, slipping) = (Rc::new(RefCell::new(None::<Tap>)), Rc::new(Cell::new(false)));
    let (last_click, press_slips) = (last.clone(), slipping.clone());
    let press = move |event: &Event| {
        page::mark("input", "pointer");
        press_slips.set(Tap::of(event).zip(last_click.borrow().as_ref()).is_some_and(|(tap, last)| tap.repeats(last)));
        if press_slips.get() { swallow(event) } else { skip_animations() }
    };
    intercept("pointerdown", press);
    // Sliders and selects act on these, before any click.
    for name in ["mousedown", "touchstart"] {
        let slipping = slipping.clone();
        intercept(name, move |event| {
            if slipping.get() && event.cancelable() {
                swallow(event);
            }
        });
    }
    let click = move |event: &Event| {
        let by_pointer = event.dyn_ref::<MouseEvent>().is_some_and(|mouse| mouse.detail() > 0);
        if (by_pointer && slipping.get()) || page::closest(event, ".button[aria-disabled=true]").is_some() {
            swallow(event);
        } else if by_pointer {
            last.replace(Tap::of(event));
        }
    };
    intercept("click", click);
}
