//! Hooks that several screens share. Their cores are not generic, so each is in the download once.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::clock;
use crate::browser::timer::Timer;
use crate::storage::Day;

#[hook]
fn use_any_kept(key: u32, make: &mut dyn FnMut() -> Option<Rc<dyn Any>>) -> Option<Rc<dyn Any>> {
    let slot = use_mut_ref(|| None);
    let kept = slot.take().filter(|(made_for, _)| *made_for == key).map_or_else(make, |(_, kept)| kept);
    slot.replace(Some((key, kept.clone())));
    kept
}

/// Yew's `use_memo` with a number for its key. The value is made again when that changes.
#[hook]
pub(super) fn use_kept<T: 'static, F: FnOnce() -> T>(key: u32, make: F) -> Rc<T> {
    let mut make = Some(make);
    let mut erased = || make.take().map(|make| Rc::new(make()) as Rc<dyn Any>);
    let kept = use_any_kept(key, &mut erased);
    kept.and_then(|kept| kept.downcast().ok()).expect("a hook keeps its place and its type")
}

/// A component's view state. Editing it redraws the component.
pub(super) struct Local<T>(Rc<RefCell<T>>, UseForceUpdateHandle);

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), self.1.clone())
    }
}

impl<T: 'static> Local<T> {
    pub(super) fn get(&self) -> T
    where
        T: Clone,
    {
        self.0.borrow().clone()
    }

    pub(super) fn read<Out>(&self, read: impl FnOnce(&T) -> Out) -> Out {
        read(&self.0.borrow())
    }

    pub(super) fn edit(&self, edit: impl FnOnce(&mut T)) {
        edit(&mut self.0.borrow_mut());
        self.1.force_update();
    }

    pub(super) fn on<In>(&self, edit: impl Fn(&mut T, In) + 'static) -> Callback<In> {
        let local = self.clone();
        Callback::from(move |input| local.edit(|state| edit(state, input)))
    }
}

#[hook]
pub(super) fn use_local<T: 'static, F: FnOnce() -> T>(first: F) -> Local<T> {
    Local(use_kept(0, || RefCell::new(first())), use_force_update())
}

/// Calls `tick` every `millis` while that is `Some`. The first `tick` given for a period is the one kept.
#[hook]
pub(super) fn use_ticker(millis: Option<u32>, tick: Callback<()>) {
    use_kept(millis.unwrap_or(u32::MAX), || {
        let tick = move || {
            tick.emit(());
            true
        };
        millis.map(|millis| Timer::repeating(millis, Box::new(tick)))
    });
}

/// Like `reform`, but drops the inputs that `convert` has no value for.
pub(super) fn when_some<In, Out: 'static>(
    next: &Callback<Out>,
    convert: impl Fn(In) -> Option<Out> + 'static,
) -> Callback<In> {
    let next = next.clone();
    Callback::from(move |input| convert(input).into_iter().for_each(|output| next.emit(output)))
}

/// The local date. The component is drawn again when it changes.
#[hook]
pub(super) fn use_today() -> Day {
    let (today, redraw) = (clock::today(), use_force_update());
    let look = move || {
        let is_same_day = clock::today() == today;
        if !is_same_day {
            redraw.force_update();
        }
        is_same_day
    };
    use_kept(today.0.into(), || Timer::repeating(1_000, Box::new(look)));
    today
}

/// Calls `then` once the page holds the first drawing, and again after each with a new `edition`.
#[hook]
pub(super) fn use_on_draw(edition: u32, then: Box<dyn FnOnce()>) {
    use_effect_with(edition, |_| then());
}
