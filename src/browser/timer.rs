//! Every timer in the app. Dropping one cancels it, and only an [`Alarm`] runs while the tab is hidden.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;

use super::{clock, page};

/// Work yields to the page after this long, which leaves room for one more slice inside a frame or two.
const SLICE_MILLIS: f64 = 8.0;

pub(crate) type Alarm = Timeout;

pub(crate) struct Timer {
    shared: Rc<Shared>,
    _visibility: EventListener,
}

struct Shared {
    millis: u32,
    /// Returns whether to run again. `None` while it runs and once it has finished.
    action: RefCell<Option<Box<dyn FnMut() -> bool>>>,
    timeout: RefCell<Option<Timeout>>,
    frame: RefCell<Option<AnimationFrame>>,
}

impl Timer {
    pub(crate) fn once(millis: u32, action: impl FnMut() + 'static) -> Self {
        Self::repeating(millis, only_once(Box::new(action)))
    }

    /// For work that must not hold up what has just been drawn.
    pub(crate) fn after_paint(action: Box<dyn FnMut()>) -> Self {
        let timer = Self::unarmed(0, only_once(action));
        let weak = Rc::downgrade(&timer.shared);
        timer.shared.frame.replace(Some(request_animation_frame(move |_| weak.upgrade().iter().for_each(arm))));
        timer
    }

    /// Calls `step` until it returns false, a few milliseconds at a time.
    pub(crate) fn in_slices(mut step: Box<dyn FnMut() -> bool>) -> Self {
        Self::repeating(0, Box::new(move || run_slice(&mut step)))
    }

    /// Like [`Self::in_slices`], for work that nobody is waiting on. It rests while a finger is down.
    pub(crate) fn in_background(mut step: Box<dyn FnMut() -> bool>) -> Self {
        Self::repeating(0, Box::new(move || page::find(":active").is_some() || run_slice(&mut step)))
    }

    pub(crate) fn repeating(millis: u32, action: Box<dyn FnMut() -> bool>) -> Self {
        let timer = Self::unarmed(millis, action);
        arm(&timer.shared);
        timer
    }

    fn unarmed(millis: u32, action: Box<dyn FnMut() -> bool>) -> Self {
        let action = RefCell::new(Some(action));
        let shared = Rc::new(Shared { millis, action, timeout: RefCell::default(), frame: RefCell::default() });
        let watched = Rc::downgrade(&shared);
        let rearm = move |_: &web_sys::Event| watched.upgrade().iter().for_each(arm);
        Self { shared, _visibility: EventListener::new(&page::document(), "visibilitychange", rearm) }
    }
}

fn only_once(mut action: Box<dyn FnMut()>) -> Box<dyn FnMut() -> bool> {
    Box::new(move || {
        action();
        false
    })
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
