//! Gives a session its commands and the time, and carries out its effects. Every match on a screen has this host.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::rc::{Rc, Weak};

use yew::prelude::*;

use crate::browser::sound::Sound;
use crate::browser::timer::{Timer, run_slice};
use crate::browser::{clock, entropy, local_storage, offline, page, seed};
use crate::session::{Command, Effects, Moment, Notice, Session, SoundCue, Source, Update};
use crate::storage::history::Scope;
use crate::ui::app::{App, use_app};
use crate::ui::games::{about, ui_of};
use crate::ui::text::{Explain, t};

/// A wait shorter than this would end before the page has painted.
const FRAME_MILLIS: u32 = 17;
/// How long hands take to count to three. The style sheets have the same as `--count`.
const COUNT_MILLIS: u32 = 540;

/// Runs a session in the browser.
///
/// It lives as long as its screen, and its timers with it, so a late answer cannot land anywhere else.
pub struct SessionHost<S> {
    pub send: Callback<Command>,
    app: App,
    session: RefCell<Session<S>>,
    redraw: UseForceUpdateHandle,
    wake: Cell<Option<Timer>>,
    reading_history: Cell<Option<Timer>>,
    /// A sound that is waiting for the end of the count.
    sounding: Cell<Option<Timer>>,
    this: Weak<Self>,
}

pub fn moment() -> Moment {
    let salt = u128::from_le_bytes(entropy());
    Moment { time: clock::now(), today: clock::today(), elapsed: clock::elapsed(), seed: seed(), salt }
}

/// Opens a session for as long as the component is mounted. The component is redrawn whenever the session says so.
#[hook]
pub fn use_session<S, Open>(open: Open) -> Rc<SessionHost<S>>
where
    S: Source,
    Open: FnOnce(&App) -> Session<S>,
{
    let (app, redraw) = (use_app(), use_force_update());
    let host = Rc::clone(&*use_memo((), |()| SessionHost::new(open(&app), app.clone(), redraw)));
    let started = host.clone();
    use_effect_with((), move |()| {
        let send = started.send.reform(Command::Update);
        let preferences = started.app.clone();
        let on_preferences = send.reform(move |()| Update::Preferences(preferences.settings(), preferences.people()));
        let subscriptions = (
            started.app.preferences.subscribe(on_preferences),
            started.app.hub.changes.subscribe(send.reform(|()| Update::RoomsChanged)),
            local_storage::on_write_elsewhere(move |key| send.emit(Update::WrittenElsewhere(key.to_owned()))),
        );
        // Opening the session only read storage. What it has to write is written here, after drawing.
        let effects = started.session_mut().take_effects();
        started.carry_out(effects);
        || drop(subscriptions)
    });
    host
}

impl<S: Source> SessionHost<S> {
    fn new(session: Session<S>, app: App, redraw: UseForceUpdateHandle) -> Rc<Self> {
        Rc::new_cyclic(|this: &Weak<Self>| {
            let receiver = this.clone();
            let send = Callback::from(move |command| {
                if let Some(host) = receiver.upgrade() {
                    host.carry_out(host.handle(command));
                }
            });
            let [wake, reading_history, sounding] = [(); 3].map(|()| Cell::default());
            Self {
                send,
                app,
                session: RefCell::new(session),
                redraw,
                wake,
                reading_history,
                sounding,
                this: this.clone(),
            }
        })
    }

    pub fn session(&self) -> Ref<'_, Session<S>> {
        self.session.borrow()
    }

    pub fn session_mut(&self) -> RefMut<'_, Session<S>> {
        self.session.borrow_mut()
    }

    fn handle(&self, command: Command) -> Effects {
        self.session_mut().handle(command, moment())
    }

    fn carry_out(&self, mut effects: Effects) {
        if let Err(ahead) = effects.write_to(&self.app.storage) {
            return self.send.emit(Command::Update(Update::Overtaken(ahead.into())));
        }
        self.wake.set(effects.wake.map(|millis| self.tick_in(millis, effects.draw)));
        if effects.draw {
            self.redraw.force_update();
        }
        if let Some(cue) = effects.sound.filter(|_| self.app.settings().sound) {
            self.sound(cue);
        }
        if effects.withdraw_notice {
            self.app.toast.set(None);
        }
        for notice in &effects.notices {
            self.tell(notice);
        }
        if effects.ask_to_persist {
            offline::ask_to_persist();
        }
        if let Some(scope) = effects.read_history {
            self.read_history(scope);
        }
        // These two come last, as each sends the session an update.
        if let Some(people) = effects.people {
            self.app.set_people(&people);
        }
        if effects.rooms_changed {
            self.app.hub.run();
        }
    }

    fn tick_in(&self, millis: u32, after_drawing: bool) -> Timer {
        let this = self.this.clone();
        let tick = move || {
            if let Some(host) = this.upgrade() {
                host.tick();
            }
        };
        if after_drawing && millis < FRAME_MILLIS { Timer::after_paint(tick) } else { Timer::once(millis, tick) }
    }

    /// The session works for a slice of time, or until there is something to draw.
    fn tick(&self) {
        run_slice(|| {
            let effects = self.handle(Command::Tick);
            let goes_on = !effects.draw && effects.wake == Some(0);
            self.carry_out(effects);
            goes_on
        });
    }

    fn sound(&self, cue: SoundCue) {
        let view = self.session().view();
        let own = view.viewer.filter(|_| !view.shares_screen).unwrap_or_default();
        let sound = match cue {
            SoundCue::Step => view.board.map_or(Sound::Tap, |board| ui_of(&board).sound(own)),
            SoundCue::Drew => Sound::Tie,
            SoundCue::Won => Sound::Win,
            SoundCue::Lost => Sound::Lose,
        };
        let count = view.playback.pace.scale(self.app.settings().speed.scale(COUNT_MILLIS));
        if cue == SoundCue::Step && about(view.kind).counts_in && count > 0 && !page::prefers_still() {
            let app = self.app.clone();
            app.play_sound(Sound::Count);
            self.sounding.set(Some(Timer::once(count, move || app.play_sound(sound))));
        } else {
            self.app.play_sound(sound);
        }
    }

    fn tell(&self, notice: &Notice) {
        let text = match notice {
            Notice::KeptUnfinished => t!(news.kept_unfinished),
            Notice::StartedAfresh => t!(news.started_afresh),
            Notice::DraftReplaced => t!(news.draft_replaced),
            Notice::DraftPutAside => t!(news.draft_put_aside),
            Notice::Kept => t!(news.kept),
            Notice::Practice => t!(news.practice),
            Notice::EarlierCup => t!(news.earlier_cup),
            Notice::Redealt => t!(news.redealt),
            Notice::NoSuchMatch => t!(news.no_such_match),
            Notice::MovedOn => t!(news.moved_on),
            Notice::Overruled => t!(friends.overruled),
            Notice::Refused(refusal) => return self.app.tell(refusal.explain()),
        };
        let get_back = self.send.reform(|()| {
            page::scroll_to(0.0);
            Command::GetItBack
        });
        self.app.tell_with_action(text, notice.can_get_back().then_some((t!(news.get_back), get_back)));
    }

    fn read_history(&self, scope: Scope) {
        let (send, storage, mut scan) = (self.send.clone(), self.app.storage.clone(), None);
        let read_some = move || {
            let scan = scan.get_or_insert_with(|| storage.scan(scope, usize::MAX));
            scan(&storage).map(|summaries| send.emit(Command::Update(Update::History(summaries.into())))).is_pending()
        };
        self.reading_history.set(Some(Timer::in_background(read_some)));
    }
}
