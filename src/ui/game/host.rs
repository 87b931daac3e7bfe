//! Gives a session its commands and the time, and carries out its effects.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use yew::prelude::*;

use super::sound;
use crate::browser::timer::{Timer, run_slice};
use crate::browser::{address, clock, entropy, local_storage, offline, page, seed};
use crate::rules::GameKind;
use crate::session::{Command, Effect, Moment, Notice, Opening, SeatView, Session};
use crate::storage::Place;
use crate::storage::history::Scope;
use crate::storage::settings::Settings;
use crate::ui::app::app;
use crate::ui::route::{ReplayLink, Route};
use crate::ui::text::t;

/// A wait shorter than this would end before the page has painted.
const FRAME_MILLIS: u32 = 17;

/// It lives as long as its screen, and its timers with it, so a pending answer cannot land anywhere else.
pub(super) struct Host {
    pub send: Callback<Command>,
    /// The address of the review, once the match is over.
    pub replay: Callback<(), ReplayLink>,
    /// As the session was last told them.
    pub settings: RefCell<Rc<Settings>>,
    kind: GameKind,
    session: RefCell<Session>,
    redraw: UseForceUpdateHandle,
    /// The place that the address names.
    addressed: Cell<Place>,
    wake: Cell<Option<Timer>>,
    readdressing: Cell<Option<Timer>>,
    reading_history: Cell<Option<Timer>>,
    _other_tabs: EventListener,
    this: Weak<Self>,
}

/// What is left to do once a command's effects are carried out.
#[derive(Default)]
struct Sequel {
    drew: bool,
    wake: Option<u32>,
}

pub(in crate::ui) fn moment() -> Moment {
    Moment { time: clock::now(), elapsed: clock::elapsed(), seed: seed(), salt: u128::from_le_bytes(entropy()) }
}

impl Host {
    pub(super) fn open(kind: GameKind, opening: &Opening, redraw: UseForceUpdateHandle) -> Rc<Self> {
        let (mut session, mut effects) = Session::open(kind, opening, &app().storage, moment());
        if let Some(watching) = app().watching.borrow_mut().remove(&kind) {
            effects.extend(session.watch_on(watching));
        }
        let host = Rc::new_cyclic(|this: &Weak<Self>| {
            let [sender, listener, reviewer] = [(); 3].map(|()| this.clone());
            let send = move |command| {
                if let Some(host) = sender.upgrade() {
                    host.take(command);
                }
            };
            let hear = move |key: &str| listener.upgrade().iter().for_each(|host| host.hear_of_write(key));
            Self {
                send: send.into(),
                replay: Callback::from(move |()| reviewer.upgrade().map(|host| host.replay_link()).unwrap_or_default()),
                settings: RefCell::new(app().settings()),
                kind,
                addressed: Cell::new(session.place()),
                session: RefCell::new(session),
                redraw,
                wake: Cell::default(),
                readdressing: Cell::default(),
                reading_history: Cell::default(),
                _other_tabs: local_storage::on_write_elsewhere(Box::new(hear)),
                this: this.clone(),
            }
        });
        // A reload must come back to this match, and not repeat what opened it.
        host.readdress();
        host.schedule(Sequel { drew: true, ..host.carry_out(effects) });
        host
    }

    pub(super) fn view(&self) -> SeatView {
        self.session.borrow().view()
    }

    fn replay_link(&self) -> ReplayLink {
        let session = self.session.borrow();
        ReplayLink { record: session.record().unwrap_or_default(), source: Some(session.place()), to_review: true }
    }

    fn take(&self, command: Command) {
        let sequel = self.handle(command);
        self.schedule(sequel);
    }

    fn handle(&self, command: Command) -> Sequel {
        let effects = self.session.borrow_mut().handle(command, moment());
        let sequel = self.carry_out(effects);
        if sequel.drew {
            self.redraw.force_update();
        }
        sequel
    }

    fn carry_out(&self, effects: Vec<Effect>) -> Sequel {
        let effects = self.session.borrow_mut().store(effects, &app().storage);
        let mut sequel = Sequel::default();
        for effect in effects {
            match effect {
                Effect::Draw => sequel.drew = true,
                Effect::Wake(millis) => sequel.wake = Some(millis),
                Effect::Sound(cue) => sound(cue, &|| self.view()),
                Effect::Tell(notice) => self.tell(notice),
                Effect::Withdraw => app().show(|shown| shown.toast = None),
                Effect::Persist => offline::ask_to_persist(),
                Effect::Seat(people) => app().set_people(&people),
                Effect::ReadHistory(scope) => self.read_history(scope),
                Effect::Save(_) | Effect::MakeCurrent(..) | Effect::Remember(_) => {
                    unreachable!("the session stores these")
                }
            }
        }
        sequel
    }

    fn schedule(&self, Sequel { drew, wake }: Sequel) {
        self.wake.set(wake.map(|millis| match self.later(Self::tick) {
            tick if drew && millis < FRAME_MILLIS => Timer::after_paint(tick),
            tick => Timer::once(millis, tick),
        }));
        if self.addressed.get() != self.session.borrow().place() {
            self.readdressing.set(Some(Timer::after_paint(self.later(Self::readdress))));
        }
    }

    fn later(&self, act: fn(&Self)) -> Box<dyn FnMut()> {
        let this = self.this.clone();
        Box::new(move || this.upgrade().iter().for_each(|host| act(host)))
    }

    /// The computer thinks for a slice of time, or until there is something to draw.
    fn tick(&self) {
        let mut sequel = Sequel::default();
        run_slice(&mut || {
            sequel = self.handle(Command::Tick);
            !sequel.drew && sequel.wake == Some(0)
        });
        self.schedule(sequel);
    }

    fn readdress(&self) {
        self.addressed.set(self.session.borrow().place());
        // The player may have just left, with this screen still to be taken down.
        if matches!(Route::parse(&address::path()), Route::Game(kind, _) if kind == self.kind) {
            address::rewrite(&Route::game(self.kind, self.addressed.get()).href());
        }
    }

    fn tell(&self, notice: Notice) {
        let (text, can_get_back) = match notice {
            Notice::KeptUnfinished => (t!(news.kept_unfinished), true),
            Notice::StartedAfresh => (t!(news.started_afresh), true),
            Notice::DraftReplaced => (t!(news.draft_replaced), true),
            Notice::DraftPutAside => (t!(news.draft_put_aside), true),
            Notice::Kept => (t!(news.kept), false),
            Notice::Practice => (t!(news.practice), false),
            Notice::EarlierCup => (t!(news.earlier_cup), false),
            Notice::NoSuchMatch => (t!(news.no_such_match), false),
            Notice::MovedOn => (t!(news.moved_on), false),
        };
        let get_back = self.send.reform(|()| {
            page::scroll_to(0.0);
            Command::GetItBack
        });
        app().toast(&text, can_get_back.then_some((t!(news.get_back), get_back)));
    }

    fn read_history(&self, scope: Scope) {
        let (send, mut scan) = (self.send.clone(), None);
        let step = move || {
            let scan = scan.get_or_insert_with(|| app().storage.scan(scope, usize::MAX));
            scan(&app().storage).map(|summaries| send.emit(Command::History(summaries.into()))).is_pending()
        };
        self.reading_history.set(Some(Timer::in_background(Box::new(step))));
    }

    fn hear_of_write(&self, key: &str) {
        let place = self.session.borrow().place();
        if place.id().is_some_and(|id| key.ends_with(&id.to_string()))
            && let Some(stored) = app().storage.load(self.kind, place)
        {
            self.take(Command::WrittenElsewhere(stored.into()));
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Some(watching) = self.session.get_mut().stop_watching() {
            app().watching.borrow_mut().insert(self.kind, watching);
        }
    }
}
