//! Hooks that several screens share. Their cores are not generic, so each is in the download once.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;
use std::task::Poll;

use yew::prelude::*;

use super::app::app;
use crate::browser::clock;
use crate::browser::timer::Timer;
use crate::journal::{Day, Journal};

type Step = Box<dyn FnMut() -> Poll<Rc<dyn Any>>>;

/// Long work, which is only begun and stepped outside rendering.
pub(super) struct Job<T>(AnyJob, PhantomData<T>);

pub(super) type AnyJob = Callback<(), Step>;

impl<T: 'static> Job<T> {
    pub(super) fn new<S: FnMut(&Journal) -> Poll<T> + 'static>(begin: impl Fn(&Journal) -> S + 'static) -> Self {
        let begin = move |()| -> Step {
            let mut step = begin(&app().journal);
            Box::new(move || step(&app().journal).map(|result| Rc::new(result) as Rc<dyn Any>))
        };
        Self(begin.into(), PhantomData)
    }

    pub(super) fn erased(self) -> AnyJob {
        self.0
    }
}

#[derive(Default)]
struct Running {
    key: Option<String>,
    timer: Option<Timer>,
    result: Option<Rc<dyn Any>>,
}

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

/// Runs a job in slices, afresh whenever `key` changes, and gives its result once there is one.
#[hook]
pub(super) fn use_job<T: 'static>(key: String, job: Option<Job<T>>) -> Option<Rc<T>> {
    use_any_job(key, job.map(Job::erased))?.downcast().ok()
}

#[hook]
pub(super) fn use_any_job(key: String, begin: Option<AnyJob>) -> Option<Rc<dyn Any>> {
    let key = begin.as_ref().map(|_| key);
    let (running, redraw) = (use_kept(0, RefCell::<Running>::default), use_force_update());
    if running.borrow().key != key {
        let (weak, mut begin, mut step) = (Rc::downgrade(&running), begin, None);
        let slice = move || {
            step = step.take().or_else(|| begin.take().map(|begin| begin.emit(())));
            let (Some(step), Some(running)) = (&mut step, weak.upgrade()) else { return false };
            let Poll::Ready(result) = step() else { return true };
            running.borrow_mut().result = Some(result);
            redraw.force_update();
            false
        };
        running.replace(Running { timer: key.is_some().then(|| Timer::in_slices(Box::new(slice))), key, result: None });
    }
    let running = running.borrow();
    running.timer.as_ref().and(running.result.clone())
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
