//! What outlives a screen: storage, the settings, the rooms, and the messages shown over any screen.
//!
//! Components reach it through a context, with [`use_app`].

mod hub;
mod messages;
mod observable;
mod sharing;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::{Rc, Weak};

use yew::prelude::*;

use crate::browser::local_storage::{self, LocalStore};
use crate::browser::timer::Timer;
use crate::browser::{keys, offline, page, sound};
use crate::games::GameKind;
use crate::session::{Rooms, Watching};
use crate::storage::people::People;
use crate::storage::settings::Settings;
use crate::storage::{Alert, Storage};
pub use hub::RoomHub;
pub use messages::{Answer, BannerState, Dialog, Toast};
pub use observable::{Observable, use_observed};

/// How many of the latest matches and dailies are checked at start-up, which must not slow as History grows.
const AUDITED_AT_START: usize = 20;
const AUDIT_DELAY_MILLIS: u32 = 300;

/// A cheap handle to the app's shared state.
#[derive(Clone)]
pub struct App(Rc<AppState>);

pub struct AppState {
    pub storage: Rc<Storage>,
    pub hub: Rc<RoomHub>,
    pub preferences: Observable<Preferences>,
    pub toast: Observable<Option<Toast>>,
    pub dialog: Observable<Option<Dialog>>,
    pub banners: Rc<Observable<BannerState>>,
    /// The pace and tally of each game that was being watched when its screen was left.
    pub watching: RefCell<BTreeMap<GameKind, Watching>>,
    /// What History was showing, for coming back to it from a replay.
    pub history_filter: Cell<HistoryFilter>,
    /// An export or import. It outlives its screen, so that leaving does not stop an import halfway.
    pub backup_job: Cell<Option<Timer>>,
    audit: Cell<Option<Timer>>,
}

pub struct Preferences {
    pub settings: Rc<Settings>,
    pub people: Rc<People>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct HistoryFilter {
    pub game: Option<GameKind>,
    /// How many times more matches have been asked for.
    pub extra_pages: usize,
}

impl Preferences {
    /// Reads them from storage, and tells the style sheets of the theme and the speed.
    fn load(storage: &Storage) -> Self {
        let settings = storage.settings();
        page::mark("theme", ["device", "light", "dark"][settings.theme as usize]);
        page::mark("speed", ["relaxed", "normal", "fast", "instant"][settings.speed as usize]);
        Self { settings: Rc::new(settings), people: Rc::new(storage.people()) }
    }
}

impl App {
    pub fn new() -> Self {
        Self(Rc::new_cyclic(|state: &Weak<AppState>| {
            let banners = Rc::new(Observable::new(BannerState::default()));
            let (state, shown) = (state.clone(), banners.clone());
            let on_alert = move |alert| match (alert, state.upgrade()) {
                (Alert::NotSaving(cause), _) => shown.update(|banners| banners.not_saving = Some(cause)),
                (Alert::SavingAgain, _) => shown.update(BannerState::saving_again),
                (Alert::Damaged, Some(state)) => Self(state).audit_soon(AUDITED_AT_START),
                // The app is still starting, and its first audit is to come.
                (Alert::Damaged, None) => {}
            };
            let storage = Rc::new(Storage::new(Box::new(LocalStore), Box::new(on_alert)));
            AppState {
                hub: RoomHub::new(storage.clone()),
                preferences: Observable::new(Preferences::load(&storage)),
                storage,
                toast: Observable::new(None),
                dialog: Observable::new(None),
                banners,
                watching: RefCell::default(),
                history_filter: Cell::default(),
                backup_job: Cell::default(),
                audit: Cell::default(),
            }
        }))
    }

    /// Connects the app to the keyboard, other tabs, updates and the relays, for as long as the page lives.
    pub fn listen(&self) {
        let [settings_app, dialog_app, update_app, storage_app] = [(); 4].map(|()| self.clone());
        keys::listen(move || settings_app.settings().letter_keys, move || dialog_app.dialog.set(Some(Dialog::Keys)));
        offline::on_update_ready(move || update_app.banners.update(|banners| banners.update_ready = true));
        let on_write = move |key: &str| {
            if Storage::is_preference(key) {
                storage_app.load_preferences();
            }
        };
        local_storage::on_write_elsewhere(on_write).forget();
        self.storage.redeal_older_cup_fight();
        self.hub.start();
        self.audit_soon(AUDITED_AT_START);
    }

    pub fn settings(&self) -> Rc<Settings> {
        self.preferences.get().settings.clone()
    }

    pub fn people(&self) -> Rc<People> {
        self.preferences.get().people.clone()
    }

    pub fn edit_settings(&self, edit: impl FnOnce(&mut Settings)) {
        self.storage.edit_settings(edit);
        self.load_preferences();
    }

    pub fn set_people(&self, people: &People) {
        self.storage.set_people(people);
        self.load_preferences();
    }

    /// Reads everything from storage again, after an import or an erase.
    pub fn reload(&self) {
        self.storage.redeal_older_cup_fight();
        self.load_preferences();
        self.audit_soon(AUDITED_AT_START);
        self.hub.change(Rooms::reread);
    }

    pub fn play_sound(&self, sound: sound::Sound) {
        if self.settings().sound {
            sound::play(sound);
        }
    }

    /// Makes a callback that is given the app.
    pub fn callback<In>(&self, call: impl Fn(&Self, In) + 'static) -> Callback<In> {
        let app = self.clone();
        Callback::from(move |input| call(&app, input))
    }

    /// Counts the unreadable entries, once the screen has painted. Of the matches, only the `latest` are checked.
    pub fn audit_soon(&self, latest: usize) {
        let app = self.clone();
        let start = move || {
            let (mut audit, storage, banners) = (app.storage.audit(latest), app.storage.clone(), app.banners.clone());
            let show = move |count| banners.update(|banners| banners.unreadable = count);
            app.audit.set(Some(Timer::in_background(move || audit(&storage).map(&show).is_pending())));
        };
        self.audit.set(Some(Timer::once(AUDIT_DELAY_MILLIS, start)));
    }

    fn load_preferences(&self) {
        self.preferences.set(Preferences::load(&self.storage));
    }
}

impl Deref for App {
    type Target = AppState;

    fn deref(&self) -> &AppState {
        &self.0
    }
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// The app. This alone never redraws a component: see [`use_observed`] for that.
#[hook]
pub fn use_app() -> App {
    use_context::<App>().expect("the shell provides the app")
}

/// The settings and the people. The component is redrawn when they change.
#[hook]
pub fn use_preferences() -> Rc<Preferences> {
    let app = use_app();
    use_observed(&app.preferences)
}

/// The device's rooms. The component is redrawn when any of them changes.
#[hook]
pub fn use_rooms() -> Rc<RoomHub> {
    let app = use_app();
    use_observed(&app.hub.changes);
    app.hub.clone()
}
