//! What outlives a screen: the journal, the settings, and the messages shown over any screen.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use yew::prelude::*;

use crate::browser::sound::{self, Cue};
use crate::browser::storage::LocalStore;
use crate::browser::timer::Timer;
use crate::browser::{page, share};
use crate::journal::settings::Settings;
use crate::journal::{Journal, MatchId, Report, StoreError};

#[derive(Clone, PartialEq)]
pub(super) struct Toast {
    pub text: &'static str,
    pub action: Option<(&'static str, Callback<()>)>,
}

#[derive(Clone)]
pub(super) enum Dialog {
    Keys,
    Text { text: String, copied: bool },
}

#[derive(Clone, Default)]
pub(super) struct Shown {
    pub toast: Option<Toast>,
    pub dialog: Option<Dialog>,
    pub not_saving: Option<StoreError>,
    pub not_saving_seen: bool,
    pub unreadable: u32,
    pub update_ready: bool,
}

/// What the last screen asks of the next, where that is too private or too brief for the address.
pub(super) enum Intent {
    /// Play, even if the last match is over.
    Play,
    /// Carry on with the game's current match, though it was ended.
    Reopen,
    /// Play on from this record: as the game's current match if `own`, or else as a new one.
    Retry { record: String, own: bool },
    /// The replay is of a match on this device.
    Replay { id: Option<MatchId>, to_review: bool },
}

pub(super) struct App {
    pub journal: Journal,
    pub intent: Cell<Option<Intent>>,
    settings: RefCell<Rc<Settings>>,
    shown: RefCell<Shown>,
    audit: Cell<Option<Timer>>,
    watchers: RefCell<Vec<Weak<UseForceUpdateHandle>>>,
}

thread_local! {
    static APP: &'static App = Box::leak(Box::new(App {
        journal: Journal::new(Box::new(LocalStore), Box::new(|report| app().hear(report))),
        intent: Cell::default(),
        settings: RefCell::default(),
        shown: RefCell::default(),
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

    pub(super) fn edit_settings(&self, edit: &dyn Fn(&mut Settings)) {
        self.adopt(self.journal.edit_settings(edit));
    }

    /// Reads the settings afresh and counts unreadable entries, the latter once the screen has painted.
    pub(super) fn reload(&self) {
        self.adopt(self.journal.settings());
        self.audit_soon();
    }

    pub(super) fn shown(&self) -> Shown {
        self.shown.borrow().clone()
    }

    pub(super) fn show(&self, change: impl FnOnce(&mut Shown)) {
        change(&mut self.shown.borrow_mut());
        self.redraw();
    }

    pub(super) fn toast(&self, text: &'static str, action: Option<(&'static str, Callback<()>)>) {
        self.show(|shown| shown.toast = Some(Toast { text, action }));
    }

    pub(super) fn sound(&self, cue: Cue) {
        if self.settings.borrow().sound {
            sound::play(cue);
        }
    }

    /// Offers the share sheet, and otherwise shows the text, copied if that can be done.
    pub(super) fn share(field: &str, text: String) {
        let content = text.clone();
        let show = move || {
            let show = |text, copied| app().show(|shown| shown.dialog = Some(Dialog::Text { text, copied }));
            share::copy(&text.clone(), Box::new(move |copied| show(text, copied)));
        };
        share::offer(field, &content, Box::new(show));
    }

    fn adopt(&self, settings: Settings) {
        page::mark("theme", ["device", "light", "dark"][settings.theme as usize]);
        page::mark("speed", ["relaxed", "normal", "fast", "instant"][settings.speed as usize]);
        self.settings.replace(Rc::new(settings));
        self.redraw();
    }

    fn hear(&self, report: Report) {
        match report {
            Report::NotSaving(cause) => self.show(|shown| shown.not_saving = Some(cause)),
            Report::SavingAgain => self.show(|shown| (shown.not_saving, shown.not_saving_seen) = (None, false)),
            Report::SetAside => self.audit_soon(),
        }
    }

    fn audit_soon(&self) {
        let start = || {
            let mut audit = app().journal.audit();
            let step =
                move || audit(&app().journal).map(|count| app().show(|shown| shown.unreadable = count)).is_pending();
            app().audit.set(Some(Timer::in_slices(Box::new(step))));
        };
        self.audit.set(Some(Timer::once(300, start)));
    }

    fn redraw(&self) {
        self.watchers.borrow_mut().retain(|watcher| watcher.strong_count() > 0);
        let watchers = self.watchers.borrow().clone();
        watchers.iter().filter_map(Weak::upgrade).for_each(|watcher| watcher.force_update());
    }
}

pub(super) fn showing(change: fn(&mut Shown)) -> Callback<()> {
    Callback::from(move |()| app().show(change))
}
