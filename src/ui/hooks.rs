//! Hooks for time and for long work.

use std::rc::Rc;
use std::task::Poll;

use yew::prelude::*;

use super::app::use_app;
use crate::browser::clock;
use crate::browser::timer::Timer;
use crate::contests::Day;
use crate::storage::Storage;

/// Calls the latest `tick` every `millis`, for as long as that is `Some`.
#[hook]
pub fn use_interval(millis: Option<u32>, tick: Callback<()>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(tick);
    use_effect_with(millis, move |millis| {
        let tick = move || {
            let tick = latest.borrow().clone();
            tick.emit(());
            true
        };
        let timer = millis.map(|millis| Timer::repeating(millis, tick));
        || drop(timer)
    });
}

/// The local date. The component is redrawn when it changes.
#[hook]
pub fn use_today() -> Day {
    let today = use_state_eq(clock::today);
    let setter = today.setter();
    use_interval(Some(1_000), Callback::from(move |()| setter.set(clock::today())));
    *today
}

/// Does long work in slices, so that the page stays alive, and gives its result once there is one.
///
/// `begin` gives a function that does one slice. The work starts afresh whenever `input` changes.
#[hook]
pub fn use_job<In, Out, Slice, Begin>(input: In, begin: Begin) -> Option<Rc<Out>>
where
    In: Clone + PartialEq + 'static,
    Out: 'static,
    Slice: FnMut(&Storage) -> Poll<Out> + 'static,
    Begin: Fn(&In, &Storage) -> Slice + 'static,
{
    use_optional_job(Some(input), begin)
}

/// Like [`use_job`], but does nothing while there is no `input`.
#[hook]
pub fn use_optional_job<In, Out, Slice, Begin>(input: Option<In>, begin: Begin) -> Option<Rc<Out>>
where
    In: Clone + PartialEq + 'static,
    Out: 'static,
    Slice: FnMut(&Storage) -> Poll<Out> + 'static,
    Begin: Fn(&In, &Storage) -> Slice + 'static,
{
    let storage = use_app().storage.clone();
    let finished = use_state(|| None::<(In, Rc<Out>)>);
    let finish = finished.setter();
    use_effect_with(input.clone(), move |input| {
        let timer = input.clone().map(|input| {
            let mut slice = None;
            Timer::in_slices(move || {
                let result = slice.get_or_insert_with(|| begin(&input, &storage))(&storage);
                result.map(|result| finish.set(Some((input.clone(), Rc::new(result))))).is_pending()
            })
        });
        || drop(timer)
    });
    let (done_for, result) = finished.as_ref()?;
    (Some(done_for) == input.as_ref()).then(|| result.clone())
}
