//! Two other members' match, as a source. Its viewer has no seat.

use std::cell::RefCell;
use std::rc::Rc;

use crate::contests::Track;
use crate::contests::party::Fixture;
use crate::games::{AnyIllegal, AnyMove, GameKind};
use crate::online::OnlineMatch;
use crate::rules::{Illegal, Seat};
use crate::session::command::Update;
use crate::session::effects::SoundCue;
use crate::session::online_views::{revealed, stages_since};
use crate::session::rooms::Rooms;
use crate::session::source::{Context, Progress, Source, Wait};
use crate::session::view::{Playback, SeatView};

pub struct WatchSource {
    rooms: Rc<RefCell<Rooms>>,
    fixture: Fixture,
    online: OnlineMatch,
    /// Whether news is played out in stages. A device can ask for less motion.
    animates: bool,
    is_result_shown: bool,
}

impl WatchSource {
    /// It follows the match for as long as [`Rooms::watch`] does. `online` is the match before its first move.
    pub fn open(rooms: Rc<RefCell<Rooms>>, fixture: Fixture, online: OnlineMatch, animates: bool) -> Self {
        Self { rooms, fixture, online, animates, is_result_shown: false }
    }
}

impl Source for WatchSource {
    fn kind(&self) -> GameKind {
        self.online.played.kind()
    }

    fn progress(&self) -> Progress {
        Progress { match_key: 0, steps: self.online.steps(), is_over: !self.online.is_open(), viewer: None }
    }

    fn view(&self, playback: &Playback) -> SeatView {
        SeatView { track: Track::Party, ..revealed(&self.online, Seat::One, None, playback) }
    }

    fn play(&mut self, _: AnyMove, _: &mut Context) -> Result<(), AnyIllegal> {
        Err(Illegal::OutOfTurn)
    }

    fn has_new_result(&self) -> bool {
        !self.online.is_open() && !self.is_result_shown
    }

    fn result_cue(&self) -> SoundCue {
        SoundCue::Drew
    }

    fn result_shown(&mut self, _: &mut Context) {
        self.is_result_shown = true;
    }

    fn wait(&self) -> Option<Wait> {
        None
    }

    fn tick(&mut self, _: &mut Context) -> Result<(), AnyIllegal> {
        Ok(())
    }

    fn update(&mut self, _: Update, _: &mut Context) {
        if let Some(spectator) = self.rooms.borrow().spectator().filter(|it| it.fixture() == self.fixture) {
            self.online = spectator.online().clone();
        }
    }

    fn stages(&self, seen: Option<usize>) -> usize {
        // Whoever comes in the middle of a match is shown it as it stands.
        let seen = seen.filter(|seen| seen + 2 >= self.online.steps());
        if self.animates { stages_since(&self.online, seen, self.has_new_result()) } else { 0 }
    }
}
