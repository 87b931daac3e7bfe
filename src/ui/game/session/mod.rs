//! Runs one game's screen: a command changes the table, the table is saved, and only then is it drawn.

mod matches;
mod pacing;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use yew::prelude::*;

pub(in crate::ui) use matches::Arrival;

use super::playback::Playback;
use super::scene::{Context, Control, Live, Scene, Screen};
use crate::browser::timer::Timer;
use crate::browser::{clock, offline, page};
use crate::journal::{Bookmark, Saved};
use crate::play::{Level, Status};
use crate::rules::Seat;
use crate::table::{Action, Table};
use crate::ui::app::app;

/// A game's options, and the level of the computer in each seat that has one.
type Setup<G> = (<G as crate::rules::Game>::Options, [Option<Level>; 2]);

enum Command<G: Screen> {
    Control(Control),
    Play(G::Move),
    Configure(G::Options),
    Tick,
}

pub(super) struct Session<G: Screen> {
    table: Table<G>,
    bookmark: Bookmark,
    playback: Playback,
    /// A setup chosen in the middle of a match, awaiting the player's word.
    offer: Option<Setup<G>>,
    /// The table that was last replaced, while a toast offers it back.
    put_aside: Option<(Table<G>, Bookmark)>,
    bots: [Option<G::Bot>; 2],
    /// The computer's move, worked out and waiting for its moment.
    answer: Option<G::Move>,
    /// A quick player's move, made before the computer's answer was shown.
    queued: Option<G::Move>,
    step_wanted: bool,
    last_step_at: f64,
    timer: Option<Timer>,
    redraw: UseForceUpdateHandle,
    this: Weak<RefCell<Self>>,
}

impl<G: Screen> Session<G> {
    pub(super) fn table(&self) -> &Table<G> {
        &self.table
    }

    pub(super) fn has_offer(&self) -> bool {
        self.offer.is_some()
    }

    pub(super) fn scene(&self) -> Scene<G> {
        let (table, played) = (&self.table, self.table.played());
        let live = Live {
            control: self.sender().reform(Command::Control),
            seeds: Seat::BOTH.map(|seat| table.seeds_of(seat)),
            dice: table.dice(table.viewer().unwrap_or_default()),
        };
        let cx = Context {
            id: self.bookmark.id,
            viewer: table.viewer(),
            awaited_person: table.awaited_person(),
            hand_over: table.hand_over(),
            sealed_by_person: table.is_sealed_by_person(),
            draft: table.draft().to_owned(),
            live: Some(live),
            ..Context::watching(
                played.players(),
                G::cast(played, true),
                played.status(),
                played.steps().len(),
                &self.playback,
            )
        };
        let (play, configure) = (self.sender().reform(Command::Play), self.sender().reform(Command::Configure));
        Scene { played: Rc::new(played.clone()), cx: Rc::new(cx), play, configure }
    }

    fn sender(&self) -> Callback<Command<G>> {
        let this = self.this.clone();
        Callback::from(move |command| {
            let Some(session) = this.upgrade() else { return };
            let redraw = session.borrow_mut().handle(command);
            redraw.iter().for_each(UseForceUpdateHandle::force_update);
        })
    }

    /// Gives the handle to redraw with, if anything visible has changed.
    fn handle(&mut self, command: Command<G>) -> Option<UseForceUpdateHandle> {
        let mut changed = true;
        match command {
            Command::Control(control) => self.control(control),
            Command::Play(chosen) => self.play(chosen),
            Command::Configure(options) => self.configure((options, self.setup().1)),
            Command::Tick => changed = self.tick(),
        }
        self.schedule();
        changed.then(|| self.redraw.clone())
    }

    fn control(&mut self, control: Control) {
        if matches!(control, Control::AcceptOffer | Control::GetItBack) {
            page::scroll_to(0.0);
        }
        match control {
            Control::Draft(draft) => self.act(Action::Draft(draft)),
            Control::Say(remark) => self.playback.remark = Some(remark),
            Control::Pass => self.act(Action::Pass),
            Control::Take => self.act(Action::Take),
            Control::Undo => self.act(Action::Undo),
            Control::End => self.act(Action::End),
            Control::Reopen => self.act(Action::Reopen),
            Control::Hint => {
                self.playback.hint = !self.playback.hint;
                if self.playback.hint {
                    self.act(Action::Hint);
                }
            }
            Control::NewMatch => self.rematch(),
            Control::Seats(levels) => self.configure((self.setup().0, levels)),
            Control::AcceptOffer => self.start(self.setup(), false),
            Control::DeclineOffer => self.offer = None,
            Control::GetItBack => self.get_back(),
            Control::Keep => {
                app().journal.enrol(G::KIND, self.table.seeds().game, &mut self.bookmark, clock::now());
                self.playback.countdown = None;
                self.save();
                app().toast("Kept in History.", None);
            }
            Control::Run(running) => (self.playback.running, self.last_step_at) = (running, f64::MIN),
            Control::Step if self.table.turn().is_some() => {
                (self.playback.running, self.step_wanted) = (false, true);
                self.tick();
            }
            Control::Step => {}
            Control::Skip if self.playback.beats_left > 0 => self.reveal(0),
            Control::Skip => self.act(Action::RollToEnd),
            Control::Pace(pace) => self.playback.pace = pace,
            Control::StopCountdown => self.playback.countdown = None,
        }
    }

    fn play(&mut self, chosen: G::Move) {
        if self.put_aside.take().is_some() {
            app().show(|shown| shown.toast = None);
        }
        match self.table.viewer() {
            Some(seat) if self.table.awaits(seat) => self.act(Action::Play(seat, chosen)),
            Some(_) if self.table.awaited_computer().is_some() => self.queued = Some(chosen),
            _ => {}
        }
    }

    fn act(&mut self, action: Action<G::Move>) {
        let progress = |table: &Table<G>| (table.played().steps().len(), table.played().status(), table.viewer());
        let before = progress(&self.table);
        if let Err(refusal) = self.table.apply(action) {
            self.playback.remark = Some(refusal.to_string());
            return;
        }
        let after = progress(&self.table);
        if self.save() == Saved::Overtaken || after == before {
            return;
        }
        let (steps, status, _) = after;
        let just_ended = before.1 == Status::Playing && status != Status::Playing;
        (self.answer, self.step_wanted, self.last_step_at) = (None, false, clock::elapsed());
        self.playback.move_on(steps > before.0 || just_ended);
        if steps < before.0 {
            self.queued = None;
        } else if just_ended {
            self.reveal(if app().settings().speed.scale(2) == 0 { 0 } else { G::REVEAL_BEATS });
        } else if steps > before.0 {
            app().sound(self.table.game().cue());
        }
    }

    fn save(&mut self) -> Saved {
        let saved = app().journal.save(&self.table, &mut self.bookmark, clock::now());
        if saved == Saved::Overtaken {
            self.resume();
            app().toast("This match moved on in another tab. Here is where it stands.", None);
        } else if self.bookmark.id.is_some() && self.table.turn().is_none() {
            offline::ask_to_persist();
        }
        saved
    }
}
