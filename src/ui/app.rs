//! What outlives a screen: the journal, the settings, and the messages shown over any screen.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::rc::{Rc, Weak};

use yew::prelude::*;

use super::text::Text;
use crate::browser::local_storage::LocalStore;
use crate::browser::offline::Installing;
use crate::browser::page;
use crate::browser::sound::{self, Sound};
use crate::browser::timer::Timer;
use crate::rules::GameKind;
use crate::session::Watching;
use crate::storage::people::People;
use crate::storage::settings::Settings;
use crate::storage::{Alert, Storage, StoreError};

/// How many of the latest matches and dailies are checked at start-up, which must not slow as history grows.
const AUDITED_AT_START: usize = 20;

#[derive(Clone)]
pub(super) struct Toast {
    /// Counts them from 1, so that each stays up for its full time.
    pub number: u32,
    pub text: String,
    pub action: Option<(Text, Callback<()>)>,
}

#[derive(Clone)]
pub(super) enum Dialog {
    Keys,
    Text {
        text: String,
        copied: bool,
    },
    /// Each answer has its label, its look and what it does. The player can always cancel.
    Question {
        title: Text,
        text: String,
        answers: Vec<(Text, &'static str, Callback<()>)>,
    },
}

#[derive(Clone, Default)]
pub(super) struct Shown {
    pub toast: Option<Toast>,
    pub dialog: Option<Dialog>,
    pub not_saving: Option<StoreError>,
    pub not_saving_seen: bool,
    pub unreadable: u32,
    pub update_ready: bool,
    pub install: Option<Installing>,
}

pub(super) struct App {
    pub storage: Rc<Storage>,
    people: RefCell<Rc<People>>,
    settings: RefCell<Rc<Settings>>,
    shown: RefCell<Shown>,
    /// For each game that was being watched when its screen was left.
    pub watching: RefCell<BTreeMap<GameKind, Watching>>,
    audit: Cell<Option<Timer>>,
    watchers: RefCell<Vec<Weak<UseForceUpdateHandle>>>,
}

thread_local! {
    static APP: &'static App = Box::leak(Box::new(App {
        storage: Storage::new(Box::new(LocalStore), Box::new(|alert| app().hear(alert))).into(),
        people: RefCell::default(),
        settings: RefCell::default(),
        shown: RefCell::default(),
        watching: RefCell::default(),
        audit: Cell::default(),
        watchers: RefCell::default(),
    }));
}

pub(super) fn app() -> &'static App {
    APP.with(|app| *app)
}

/// The app, for a component that must redraw when its settings or messages change.
#[hook]
pub(super) fn use_app() -> &'static App {
    let redraw = use_force_update();
    use_memo((), |()| {
        let redraw = Rc::new(redraw);
        app().watchers.borrow_mut().push(Rc::downgrade(&redraw));
        redraw
    });
    app()
}

impl App {
    pub(super) fn settings(&self) -> Rc<Settings> {
        self.settings.borrow().clone()
    }

    pub(super) fn people(&self) -> Rc<People> {
        self.people.borrow().clone()
    }

    pub(super) fn edit_settings(&self, edit: &dyn Fn(&mut Settings)) {
        self.storage.edit_settings(edit);
        self.read_preferences();
    }

    pub(super) fn set_people(&self, people: &People) {
        self.storage.set_people(people);
        self.read_preferences();
    }

    /// Reads the settings afresh and counts unreadable entries, the latter once the screen has painted.
    pub(super) fn reload(&self) {
        self.read_preferences();
        self.audit_soon(AUDITED_AT_START);
    }

    /// Another tab has written this key.
    pub(super) fn hear_of_write(&self, key: &str) {
        if Storage::is_preference(key) {
            self.read_preferences();
        }
    }

    pub(super) fn shown(&self) -> Shown {
        self.shown.borrow().clone()
    }

    pub(super) fn show(&self, change: impl FnOnce(&mut Shown)) {
        change(&mut self.shown.borrow_mut());
        self.redraw();
    }

    pub(super) fn toast(&self, text: &dyn Display, action: Option<(Text, Callback<()>)>) {
        let text = text.to_string();
        let number = self.shown.borrow().toast.as_ref().map_or(1, |last| last.number + 1);
        self.show(|shown| shown.toast = Some(Toast { number, text, action }));
    }

    /// Asks before doing what cannot be undone.
    pub(super) fn confirm(&self, title: Text, text: &dyn Display, yes: Text, then: Callback<()>) {
        let question = Dialog::Question { title, text: text.to_string(), answers: vec![(yes, "danger", then)] };
        self.show(|shown| shown.dialog = Some(question));
    }

    pub(super) fn sound(&self, sound: Sound) {
        if self.settings.borrow().sound {
            sound::play(sound);
        }
    }

    fn read_preferences(&self) {
        let settings = self.storage.settings();
        self.people.replace(Rc::new(self.storage.people()));
        page::mark("theme", ["device", "light", "dark"][settings.theme as usize]);
        page::mark("speed", ["relaxed", "normal", "fast", "instant"][settings.speed as usize]);
        self.settings.replace(Rc::new(settings));
        self.redraw();
    }

    fn hear(&self, alert: Alert) {
        match alert {
            Alert::NotSaving(cause) => self.show(|shown| shown.not_saving = Some(cause)),
            Alert::SavingAgain => self.show(|shown| (shown.not_saving, shown.not_saving_seen) = (None, false)),
            Alert::SetAside => self.audit_soon(AUDITED_AT_START),
        }
    }

    pub(super) fn audit_soon(&self, latest: usize) {
        let start = move || {
            let mut audit = app().storage.audit(latest);
            let step =
                move || audit(&app().storage).map(|count| app().show(|shown| shown.unreadable = count)).is_pending();
            app().audit.set(Some(Timer::in_background(Box::new(step))));
        };
        self.audit.set(Some(Timer::once(300, start)));
    }

    pub(super) fn redraw(&self) {
        self.watchers.borrow_mut().retain(|watcher| watcher.strong_count() > 0);
        let watchers = self.watchers.borrow().clone();
        watchers.iter().filter_map(Weak::upgrade).for_each(|watcher| watcher.force_update());
    }
}

pub(super) fn showing(change: fn(&mut Shown)) -> Callback<()> {
    Callback::from(move |()| app().show(change))
}
