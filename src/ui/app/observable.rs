use std::cell::RefCell;
use std::rc::{Rc, Weak};

use yew::prelude::*;

/// A value that tells its subscribers when it is replaced.
///
/// Timers, sockets and other tabs change the app's state from outside any component, so it cannot live in one.
pub struct Observable<T> {
    value: RefCell<Rc<T>>,
    subscribers: RefCell<Vec<Weak<Callback<()>>>>,
}

/// Dropping it ends the subscription.
pub type Subscription = Rc<Callback<()>>;

impl<T> Observable<T> {
    pub fn new(value: T) -> Self {
        Self { value: RefCell::new(Rc::new(value)), subscribers: RefCell::default() }
    }

    pub fn get(&self) -> Rc<T> {
        self.value.borrow().clone()
    }

    pub fn set(&self, value: T) {
        self.value.replace(Rc::new(value));
        // A subscriber may set the value again, so the list is not borrowed while they are called.
        let subscribers: Vec<_> = self.subscribers.borrow().iter().filter_map(Weak::upgrade).collect();
        for subscriber in subscribers {
            subscriber.emit(());
        }
    }

    pub fn update(&self, change: impl FnOnce(&mut T))
    where
        T: Clone,
    {
        let mut value = T::clone(&self.get());
        change(&mut value);
        self.set(value);
    }

    pub fn subscribe(&self, on_change: Callback<()>) -> Subscription {
        let (subscription, mut subscribers) = (Rc::new(on_change), self.subscribers.borrow_mut());
        subscribers.retain(|subscriber| subscriber.strong_count() > 0);
        subscribers.push(Rc::downgrade(&subscription));
        subscription
    }
}

/// The value. The component is redrawn when it is replaced.
#[hook]
pub fn use_observed<T>(observable: &Observable<T>) -> Rc<T> {
    let redraw = use_force_update();
    use_memo((), |()| observable.subscribe(Callback::from(move |()| redraw.force_update())));
    observable.get()
}
