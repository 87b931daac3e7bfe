//! Everything that happens by itself: the computer's moves, dice, reveals and the countdown. One timer drives all.

use std::task::Poll;

use super::{Effect, Notice, Playback, Session, SoundCue};
use crate::bots::Computer;
use crate::local::{LocalMatch, Mode};
use crate::matches::Status;
use crate::rules::{Game, Outcome, Seat, Turn};

/// Long enough to read as an answer, and short enough never to be waited for.
const ANSWER_MILLIS: u32 = 120;
/// Between two people, long enough for whoever fired to take in the result.
pub(super) const TURN_MILLIS: u32 = 1_200;
pub(super) const BEAT_MILLIS: u32 = 900;
const COUNTDOWN_SECONDS: u8 = 4;

/// What happens next without anyone asking.
#[derive(Clone, Copy, PartialEq)]
enum Chore {
    Beat,
    Second,
    Think(Seat),
    Answer(Seat),
    Roll,
    Turn,
}

impl Session {
    /// Whether the match plays by itself: between computers, or by dice once it is set going.
    pub(super) fn is_watched(&self) -> bool {
        let local = self.local();
        let rolling = self.playback.running || !local.played().steps().is_empty();
        local.mode() == Mode::Watch || (!local.kind().descriptor().has_seats && rolling)
    }

    /// Milliseconds until there is something to do.
    pub(super) fn next_tick(&self) -> Option<u32> {
        self.chore().map(|chore| self.wait_for(chore))
    }

    pub(super) fn tick(&mut self) {
        match self.chore().filter(|chore| self.wait_for(*chore) == 0) {
            Some(Chore::Beat) => self.reveal(self.playback.beats_left - 1),
            Some(Chore::Second) => self.count_down(),
            Some(Chore::Think(seat)) => self.think(seat),
            Some(Chore::Answer(seat)) => self.answer(seat),
            Some(Chore::Roll) => self.try_change(&mut LocalMatch::roll),
            Some(Chore::Turn) => self.change(&LocalMatch::take),
            None => {}
        }
    }

    /// After a match between computers, playing on starts the next.
    pub(super) fn run(&mut self, running: bool) {
        if running && self.is_between_watched_matches() {
            self.watch_next();
        }
        self.playback.running = running;
        self.playback.countdown = None;
        self.pending.since = None;
    }

    pub(super) fn step(&mut self) {
        if self.is_between_watched_matches() {
            self.watch_next();
            self.playback.running = false;
        } else if self.is_watched() {
            self.playback.running = false;
            self.pending.step_wanted = true;
            self.tick();
        }
    }

    pub(super) fn skip(&mut self) {
        if self.playback.beats_left > 0 {
            self.reveal(0);
        } else {
            self.change(&|local| while local.roll().is_ok() {});
        }
    }

    /// Forgets all that belonged to the last position.
    pub(super) fn move_on(&mut self, fresh: bool) {
        self.playback =
            Playback { running: self.playback.running, pace: self.playback.pace, fresh, ..Playback::default() };
        self.pending.answer = None;
        self.pending.step_wanted = false;
        self.pending.since = Some(self.now.elapsed);
    }

    /// A watched match keeps its beats even when nothing is animated, so that they can be stepped through.
    pub(super) fn begin_reveal(&mut self) {
        let at_once = self.settings.speed.scale(BEAT_MILLIS) == 0 && !self.is_watched();
        self.reveal(if at_once { 0 } else { self.local().kind().descriptor().reveal_beats });
    }

    /// One tap too many must not lose a match that the viewer meant to keep.
    fn watch_next(&mut self) {
        if self.current.bookmark.id.is_none() {
            self.put_aside(Notice::StartedAfresh);
        }
        self.start();
    }

    fn is_between_watched_matches(&self) -> bool {
        self.local().mode() == Mode::Watch && self.local().turn().is_none() && self.playback.beats_left == 0
    }

    fn chore(&self) -> Option<Chore> {
        let may_go = self.playback.running || self.pending.step_wanted;
        let chore = match (self.local().turn(), self.local().awaited_computer()) {
            _ if self.is_watched() && !may_go => return None,
            _ if self.playback.beats_left > 0 => Chore::Beat,
            _ if self.playback.countdown.is_some() => Chore::Second,
            _ if self.local().is_turning() => Chore::Turn,
            (_, Some(seat)) if self.pending.answer.is_none() => Chore::Think(seat),
            (_, Some(seat)) => Chore::Answer(seat),
            (Some(Turn::Chance), _) if may_go => Chore::Roll,
            _ => return None,
        };
        Some(chore)
    }

    fn wait_for(&self, chore: Chore) -> u32 {
        let speed = self.settings.speed;
        let pause = match chore {
            _ if self.pending.step_wanted || !self.pending.queued.is_empty() => 0,
            Chore::Think(_) => 0,
            Chore::Second => 1_000,
            Chore::Turn => speed.scale(TURN_MILLIS),
            Chore::Beat => speed.scale(BEAT_MILLIS),
            _ if self.is_watched() => speed.scale(self.local().kind().descriptor().step_millis),
            // A secret move is fixed at once, before the person makes theirs.
            _ if self.local().turn() == Some(Turn::Both) => 0,
            _ => speed.scale(ANSWER_MILLIS),
        };
        let pause = if self.is_watched() { self.playback.pace.scale(pause) } else { pause };
        self.pending
            .since
            .filter(|_| pause > 0)
            .map_or(0, |since| (since + f64::from(pause) - self.now.elapsed).ceil() as u32)
    }

    /// One slice of the work.
    fn think(&mut self, seat: Seat) {
        let local = &self.current.local;
        let computer = &mut self.pending.computers[seat.index()];
        if let (None, Some(level)) = (&computer, local.occupants()[seat.index()].level()) {
            let quirk = local.meta().rival().map(|rival| rival.character().quirk).unwrap_or_default();
            *computer = Computer::new(local.kind(), level, quirk, local.seeds_of(seat));
            computer.iter_mut().for_each(|computer| computer.remember(&local.meta().memory));
        }
        if let Some(Poll::Ready(chosen)) =
            computer.as_mut().map(|computer| computer.think(&local.played().game().view(seat), seat))
        {
            self.pending.answer = Some(chosen);
        }
    }

    fn answer(&mut self, seat: Seat) {
        if let Some(answer) = self.pending.answer.take() {
            self.play_for(seat, answer);
        }
        while let Some(person) = self.local().awaited_person()
            && let Some(queued) = self.pending.queued.pop_front()
        {
            self.play_for(person, queued);
        }
    }

    fn count_down(&mut self) {
        self.draw();
        self.playback.countdown = self.playback.countdown.map(|seconds| seconds - 1);
        self.pending.since = Some(self.now.elapsed);
        if self.playback.countdown == Some(0) {
            self.rematch();
        }
    }

    /// Moves the reveal of a match's end on. The result is sounded, and the countdown begun, once all is shown.
    fn reveal(&mut self, beats_left: u8) {
        self.draw();
        self.playback.beats_left = beats_left;
        self.pending.since = Some(self.now.elapsed);
        self.pending.step_wanted = false;
        let (local, descriptor) = (self.local(), self.local().kind().descriptor());
        let cue = match local.played().status() {
            _ if beats_left > 0 => SoundCue::Beat,
            Status::Finished(Outcome::Win(seat)) => {
                let lost = local.mode() == Mode::Computer && !local.played().player(seat).is_person();
                if lost { SoundCue::Lost } else { SoundCue::Won }
            }
            _ => SoundCue::Beat,
        };
        let starts_next_match = descriptor.starts_next_match && local.meta().contest.is_none();
        let goes_on = if self.is_watched() { descriptor.is_brief && self.playback.running } else { starts_next_match };
        self.effects.push(Effect::Sound(cue));
        if beats_left == 0 {
            self.count_score();
            self.playback.countdown = (goes_on && self.settings.countdown).then_some(COUNTDOWN_SECONDS);
            self.playback.running &= self.playback.countdown.is_some();
        }
    }
}
