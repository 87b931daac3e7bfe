//! Long work for a screen, done in slices so that the page stays alive.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;
use std::task::Poll;

use yew::prelude::*;

use super::app::app;
use super::hooks::use_kept;
use crate::browser::timer::Timer;
use crate::storage::Storage;

type Step = Box<dyn FnMut() -> Poll<Rc<dyn Any>>>;

/// Long work, which is only begun and stepped outside rendering.
pub(super) struct Job<T>(AnyJob, PhantomData<T>);

pub(super) type AnyJob = Callback<(), Step>;

impl<T: 'static> Job<T> {
    pub(super) fn new<S: FnMut(&Storage) -> Poll<T> + 'static>(begin: impl Fn(&Storage) -> S + 'static) -> Self {
        let begin = move |()| -> Step {
            let mut step = begin(&app().storage);
            Box::new(move || step(&app().storage).map(|result| Rc::new(result) as Rc<dyn Any>))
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
