//! Every timer in the app. None runs while the tab is hidden, and dropping one cancels it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;

use super::{clock, page};

/// Work yields to the page after this long, which leaves room for one more slice inside a frame or two.
const SLICE_MILLIS: f64 = 8.0;

pub(crate) struct Timer {
    _shared: Rc<Shared>,
    _visibility: EventListener,
}

struct Shared {
    millis: u32,
    /// Returns whether to run again. `None` while it runs and once it has finished.
    action: RefCell<Option<Box<dyn FnMut() -> bool>>>,
    timeout: RefCell<Option<Timeout>>,
}

impl Timer {
    pub(crate) fn once(millis: u32, mut action: impl FnMut() + 'static) -> Self {
        let once = move || {
            action();
            false
        };
        Self::repeating(millis, Box::new(once))
    }

    /// Calls `step` until it returns false, a few milliseconds at a time.
    pub(crate) fn in_slices(mut step: Box<dyn FnMut() -> bool>) -> Self {
        Self::repeating(0, Box::new(move || run_slice(&mut step)))
    }

    pub(crate) fn repeating(millis: u32, action: Box<dyn FnMut() -> bool>) -> Self {
        let shared = Rc::new(Shared { millis, action: RefCell::new(Some(action)), timeout: RefCell::default() });
        let watched = Rc::downgrade(&shared);
        let rearm = move |_: &web_sys::Event| watched.upgrade().iter().for_each(arm);
        arm(&shared);
        Self { _shared: shared, _visibility: EventListener::new(&page::document(), "visibilitychange", rearm) }
    }
}

/// Calls `step` until it returns false or the slice is used up, and tells whether work remains.
pub(crate) fn run_slice(step: &mut dyn FnMut() -> bool) -> bool {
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
