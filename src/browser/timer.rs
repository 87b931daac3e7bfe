//! Every timer in the app. Dropping one cancels it, and only an [`Alarm`] runs while the tab is hidden.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

use super::{clock, page};

/// Work yields to the page after this long, which leaves room for one more slice inside a frame or two.
const SLICE_MILLIS: f64 = 8.0;

pub type Alarm = Timeout;

pub struct Timer {
    shared: Rc<Shared>,
    _visibility: EventListener,
}

struct Shared {
    millis: u32,
    /// Returns whether to run again. `None` while it runs and once it has finished.
    action: RefCell<Option<Box<dyn FnMut() -> bool>>>,
    timeout: RefCell<Option<Timeout>>,
}

impl Timer {
    pub fn once(millis: u32, action: impl FnOnce() + 'static) -> Self {
        Self::repeating(millis, only_once(action))
    }

    /// For work that must not hold up what has just been drawn.
    pub fn after_paint(action: impl FnOnce() + 'static) -> Self {
        let timer = Self::unarmed(0, Box::new(only_once(action)));
        let weak = Rc::downgrade(&timer.shared);
        let on_frame = Closure::once_into_js(move || arm_if_alive(&weak));
        let _ = page::window().request_animation_frame(on_frame.unchecked_ref());
        timer
    }

    /// Calls `step` until it returns false, a few milliseconds at a time.
    pub fn in_slices(mut step: impl FnMut() -> bool + 'static) -> Self {
        Self::repeating(0, move || run_slice(&mut step))
    }

    /// Like [`Self::in_slices`], for work that nobody is waiting on. It rests while a finger is down.
    pub fn in_background(mut step: impl FnMut() -> bool + 'static) -> Self {
        Self::repeating(0, move || page::find(":active").is_some() || run_slice(&mut step))
    }

    /// Calls `action` every `millis`, until it returns false.
    pub fn repeating(millis: u32, action: impl FnMut() -> bool + 'static) -> Self {
        let timer = Self::unarmed(millis, Box::new(action));
        arm(&timer.shared);
        timer
    }

    fn unarmed(millis: u32, action: Box<dyn FnMut() -> bool>) -> Self {
        let action = RefCell::new(Some(action));
        let shared = Rc::new(Shared { millis, action, timeout: RefCell::default() });
        let watched = Rc::downgrade(&shared);
        let rearm = move |_: &web_sys::Event| arm_if_alive(&watched);
        Self { shared, _visibility: EventListener::new(&page::document(), "visibilitychange", rearm) }
    }
}

fn only_once(action: impl FnOnce()) -> impl FnMut() -> bool {
    let mut action = Some(action);
    move || {
        if let Some(action) = action.take() {
            action();
        }
        false
    }
}

fn arm_if_alive(shared: &Weak<Shared>) {
    if let Some(shared) = shared.upgrade() {
        arm(&shared);
    }
}

/// Calls `step` until it returns false or the slice is used up, and tells whether work remains.
pub fn run_slice(mut step: impl FnMut() -> bool) -> bool {
    let deadline = clock::elapsed() + SLICE_MILLIS;
    while step() {
        if clock::elapsed() >= deadline {
            return true;
        }
    }
    false
}

fn arm(shared: &Rc<Shared>) {
    let weak = Rc::downgrade(shared);
    let fire = move || {
        let Some(shared) = weak.upgrade() else { return };
        let Some(mut action) = shared.action.take() else { return };
        if action() {
            shared.action.replace(Some(action));
            arm(&shared);
        }
    };
    let wanted = shared.action.borrow().is_some() && !page::document().hidden();
    shared.timeout.replace(wanted.then(|| Timeout::new(shared.millis, fire)));
}
