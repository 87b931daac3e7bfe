//! Everything that happens by itself: reveals, the countdown, and the source's own work. One timer drives it all.

use super::Session;
use crate::session::action::Action;
use crate::session::effects::SoundCue;
use crate::session::source::{Autoplay, Source, Wait};
use crate::session::view::Pace;
use crate::storage::settings::Speed;

const COUNTDOWN_SECONDS: u8 = 4;

/// What happens next without anyone asking.
#[derive(Clone, Copy)]
enum Task {
    Reveal,
    CountDown,
    Source(Wait),
}

impl<S: Source> Session<S> {
    /// Whether the match is playing by itself: between computers, or by dice once it is set going.
    pub(super) fn is_watched(&self) -> bool {
        match self.source.autoplay() {
            Autoplay::Never => false,
            Autoplay::Dice => self.playback.running || self.source.progress().steps > 0,
            Autoplay::Computers { .. } => true,
        }
    }

    /// Whether results come too fast to be read, so that only their tally is to be shown.
    pub(super) fn is_racing(&self) -> bool {
        self.playback.running
            && self.playback.pace == Pace::Max
            && self.source.autoplay() == Autoplay::Computers { never_pause: true }
    }

    /// Milliseconds until there is something to do.
    pub(super) fn next_tick(&self) -> Option<u32> {
        self.next_task().map(|task| self.millis_until(task))
    }

    pub(super) fn tick(&mut self) {
        let is_due = |task: &Task| matches!(task, Task::Source(Wait::Poll(_))) || self.millis_until(*task) == 0;
        match self.next_task().filter(is_due) {
            Some(Task::Reveal) => self.reveal(self.playback.stages_left - 1),
            Some(Task::CountDown) => self.count_down(),
            Some(Task::Source(_)) => {
                let done = self.source.tick(&mut self.cx);
                self.follow();
                if let Err(refusal) = done {
                    self.playback.refusal = Some(refusal);
                }
            }
            None => {}
        }
    }

    /// After a match between computers, playing on starts the next.
    pub(super) fn run(&mut self, running: bool) {
        if running && self.is_between_watched_matches() {
            self.act(Action::WatchNext);
        }
        self.playback.running = running;
        self.playback.countdown = None;
        self.since = None;
    }

    pub(super) fn start_dice(&mut self) {
        if self.source.autoplay() == Autoplay::Dice {
            self.run(true);
            self.tick();
        }
    }

    pub(super) fn step(&mut self) {
        if self.is_between_watched_matches() {
            self.act(Action::WatchNext);
            self.playback.running = false;
        } else if self.is_watched() {
            self.playback.running = false;
            self.step_wanted = true;
            self.tick();
        }
    }

    pub(super) fn skip(&mut self) {
        if self.playback.stages_left == 0 && self.source.allows(Action::RollToEnd) {
            self.act(Action::RollToEnd);
        }
        if self.playback.stages_left > 0 {
            self.reveal(0);
        }
    }

    /// A match between computers has its own pace, and a paused one would wait for ever.
    pub(super) fn may_hold_result(&self) -> bool {
        match self.source.autoplay() {
            Autoplay::Never => true,
            Autoplay::Dice => self.playback.running,
            Autoplay::Computers { .. } => false,
        }
    }

    /// A watched match keeps its stages even when nothing is animated, so that they can be stepped through.
    pub(super) fn begin_reveal(&mut self, stages: usize) {
        let is_instant = self.cx.settings.speed == Speed::Instant && !self.is_watched();
        self.cx.effects.sound = Some(SoundCue::Step);
        self.reveal(if is_instant { 0 } else { stages });
    }

    /// Moves a reveal on. Once the end of a match is all shown, the result is sounded and any countdown begins.
    fn reveal(&mut self, stages_left: usize) {
        self.cx.effects.draw = true;
        self.playback.stages_left = stages_left;
        self.playback.holds_result &= stages_left > 0;
        self.since = Some(self.cx.now.elapsed);
        self.step_wanted = false;
        if stages_left > 0 {
            self.cx.effects.sound = Some(SoundCue::Step);
            self.stage_millis = self.view().board.map_or(0, |board| board.step_millis());
        }
        if stages_left > 0 || !self.source.has_new_result() {
            return;
        }
        self.cx.effects.sound = Some(self.source.result_cue());
        self.source.result_shown(&mut self.cx);
        let goes_on = match self.is_watched() {
            true => self.playback.running && self.source.kind().info().is_brief,
            false => self.source.starts_next_match(),
        };
        self.playback.countdown = (goes_on && self.cx.settings.countdown).then_some(COUNTDOWN_SECONDS);
        self.playback.running &= self.playback.countdown.is_some();
    }

    fn count_down(&mut self) {
        self.cx.effects.draw = true;
        self.playback.countdown = self.playback.countdown.map(|seconds| seconds - 1);
        self.since = Some(self.cx.now.elapsed);
        if self.playback.countdown == Some(0) {
            self.act(Action::NewMatch);
        }
    }

    fn is_between_watched_matches(&self) -> bool {
        self.source.allows(Action::WatchNext) && self.playback.stages_left == 0
    }

    fn next_task(&self) -> Option<Task> {
        let is_paused = self.source.autoplay() != Autoplay::Never && !self.playback.running && !self.step_wanted;
        if is_paused {
            None
        } else if self.playback.stages_left > 0 {
            Some(Task::Reveal)
        } else if self.playback.countdown.is_some() {
            Some(Task::CountDown)
        } else {
            self.source.wait().map(Task::Source)
        }
    }

    fn millis_until(&self, task: Task) -> u32 {
        let speed = self.cx.settings.speed;
        let pause = match task {
            _ if self.step_wanted => 0,
            Task::Reveal if self.playback.holds_result => speed.scale(self.source.kind().info().deciding_millis),
            Task::Reveal => speed.scale(self.stage_millis),
            Task::CountDown => 1_000,
            Task::Source(Wait::Now) => 0,
            Task::Source(Wait::Pause(millis)) => speed.scale(millis),
            Task::Source(Wait::Poll(millis)) => return millis,
        };
        let pause = if self.is_watched() { self.playback.pace.scale(pause) } else { pause };
        match self.since {
            Some(since) if pause > 0 => (since + f64::from(pause) - self.cx.now.elapsed).ceil() as u32,
            _ => 0,
        }
    }
}
