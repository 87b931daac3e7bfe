//! The daily challenge as a source: one player's attempt at a day's fleet, as shots are fired and midnight passes.

use std::rc::Rc;
use std::task::Poll;

use super::effects::{SoundCue, Write};
use super::hunt_views::{hunt_progress, hunt_view};
use super::source::{Context, Progress, Source, Wait};
use super::view::{Playback, SeatView};
use crate::contests::{Attempt, Day, ParEstimator};
use crate::games::battleship::Move;
use crate::games::{AnyError, AnyIllegal, AnyMove, GameKind};
use crate::rules::Illegal;
use crate::storage::Storage;

const CLOCK_MILLIS: u32 = 1_000;

pub struct DailySource {
    /// It is only read here. Every write goes out as an effect.
    storage: Rc<Storage>,
    attempt: Attempt,
    /// The date when the attempt was last opened or fired at.
    seen_on: Day,
    /// Counts the attempts that have been on this screen.
    match_key: u64,
    /// `None` once the attempt has its par.
    par: Option<ParEstimator>,
    is_new_day: bool,
    has_new_result: bool,
}

impl DailySource {
    /// Opens the day that is asked for, unless that is still to come.
    pub fn open(asked: Option<Day>, storage: Rc<Storage>, cx: &Context) -> Self {
        let today = cx.now.today;
        let day = asked.filter(|day| *day <= today).unwrap_or_else(|| storage.current_day(today, cx.now.time));
        let attempt = storage.attempt(day);
        let par = attempt.par.is_none().then(|| ParEstimator::new(day.fleet()));
        Self { storage, attempt, seen_on: today, match_key: 0, par, is_new_day: false, has_new_result: false }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Whether midnight has just replaced the attempt that was on the screen.
    pub fn is_new_day(&self) -> bool {
        self.is_new_day
    }

    /// Goes on to the new day's fleet if midnight has passed, unless the player is in the middle of an attempt.
    fn pass_midnight(&mut self, cx: &mut Context) -> bool {
        let is_playing_on = !self.attempt.is_finished() && self.attempt.is_in_time(cx.now.today, cx.now.time);
        let has_passed = self.seen_on != cx.now.today && !is_playing_on;
        if has_passed {
            *self =
                Self { match_key: self.match_key + 1, is_new_day: true, ..Self::open(None, self.storage.clone(), cx) };
        }
        has_passed
    }

    /// Every change builds on the attempt as it is stored, so that a second tab is no second try.
    fn reread(&mut self) {
        self.attempt = self.storage.attempt(self.attempt.day);
    }

    fn save(&self, cx: &mut Context) {
        cx.effects.writes.push(Write::Attempt(Box::new(self.attempt.clone())));
        cx.effects.draw = true;
    }
}

impl Source for DailySource {
    fn kind(&self) -> GameKind {
        GameKind::Battleship
    }

    fn progress(&self) -> Progress {
        hunt_progress(&self.attempt.waters, self.match_key)
    }

    fn view(&self, playback: &Playback) -> SeatView {
        hunt_view(&self.attempt.waters, playback)
    }

    fn play(&mut self, chosen: AnyMove, cx: &mut Context) -> Result<(), AnyIllegal> {
        let AnyMove::Battleship(Move::Fire(cell)) = chosen else { return Err(Illegal::OutOfTurn) };
        if self.pass_midnight(cx) {
            return Ok(());
        }
        self.reread();
        self.seen_on = cx.now.today;
        self.is_new_day = false;
        self.attempt.fire(cell, cx.now.today, cx.now.time).map_err(|illegal| illegal.map(AnyError::Battleship))?;
        self.has_new_result = self.attempt.is_finished();
        cx.effects.ask_to_persist = self.has_new_result;
        self.save(cx);
        Ok(())
    }

    fn has_new_result(&self) -> bool {
        self.has_new_result
    }

    fn result_cue(&self) -> SoundCue {
        SoundCue::Won
    }

    fn result_shown(&mut self, _: &mut Context) {
        self.has_new_result = false;
    }

    fn wait(&self) -> Option<Wait> {
        Some(if self.par.is_some() { Wait::Now } else { Wait::Poll(CLOCK_MILLIS) })
    }

    fn tick(&mut self, cx: &mut Context) -> Result<(), AnyIllegal> {
        match self.par.as_mut().map(ParEstimator::advance) {
            Some(Poll::Pending) => {}
            Some(Poll::Ready(par)) => {
                self.par = None;
                self.reread();
                // The first par that is stored stands, whatever a later Expert would score.
                self.attempt.par.get_or_insert(par);
                self.save(cx);
            }
            None => _ = self.pass_midnight(cx),
        }
        Ok(())
    }
}
