//! Everything that happens by itself: the computer's moves, dice, reveals and the countdown. One timer drives all.

use std::task::Poll;

use super::{Effect, News, Occasion, Playback, Session};
use crate::bots::Computer;
use crate::play::Status;
use crate::rules::{Game, Outcome, Seat, Turn};
use crate::table::{Mode, Table};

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
        let table = self.table();
        let rolling = self.playback.running || !table.played().steps().is_empty();
        table.mode() == Mode::Watch || (!table.kind().descriptor().has_seats && rolling)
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
            Some(Chore::Roll) => self.try_change(&mut Table::roll),
            Some(Chore::Turn) => self.change(&Table::take),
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
            self.change(&|table| while table.roll().is_ok() {});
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
        self.reveal(if at_once { 0 } else { self.table().kind().descriptor().reveal_beats });
    }

    /// One tap too many must not lose a match that the viewer meant to keep.
    fn watch_next(&mut self) {
        if self.current.bookmark.id.is_none() {
            self.put_aside(News::StartedAfresh);
        }
        self.start();
    }

    fn is_between_watched_matches(&self) -> bool {
        self.table().mode() == Mode::Watch && self.table().turn().is_none() && self.playback.beats_left == 0
    }

    fn chore(&self) -> Option<Chore> {
        let may_go = self.playback.running || self.pending.step_wanted;
        let chore = match (self.table().turn(), self.table().awaited_computer()) {
            _ if self.is_watched() && !may_go => return None,
            _ if self.playback.beats_left > 0 => Chore::Beat,
            _ if self.playback.countdown.is_some() => Chore::Second,
            _ if self.table().is_turning() => Chore::Turn,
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
            _ if self.is_watched() => speed.scale(self.table().kind().descriptor().step_millis),
            // A secret move is fixed at once, before the person makes theirs.
            _ if self.table().turn() == Some(Turn::Both) => 0,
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
        let table = &self.current.table;
        let computer = &mut self.pending.computers[seat.index()];
        if let (None, Some(level)) = (&computer, table.occupants()[seat.index()].level()) {
            let quirk = table.envelope().rival().map(|rival| rival.character().quirk).unwrap_or_default();
            *computer = Computer::new(table.kind(), level, quirk, table.seeds_of(seat));
            computer.iter_mut().for_each(|computer| computer.remember(&table.envelope().memory));
        }
        if let Some(Poll::Ready(chosen)) =
            computer.as_mut().map(|computer| computer.think(&table.played().game().view(seat), seat))
        {
            self.pending.answer = Some(chosen);
        }
    }

    fn answer(&mut self, seat: Seat) {
        if let Some(answer) = self.pending.answer.take() {
            self.play_for(seat, answer);
        }
        while let Some(person) = self.table().awaited_person()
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
        let (table, descriptor) = (self.table(), self.table().kind().descriptor());
        let occasion = match table.played().status() {
            _ if beats_left > 0 => Occasion::Beat,
            Status::Finished(Outcome::Win(seat)) => {
                let lost = table.mode() == Mode::Computer && !table.played().player(seat).is_person();
                if lost { Occasion::Lost } else { Occasion::Won }
            }
            _ => Occasion::Beat,
        };
        let runs_on = descriptor.runs_on && table.envelope().contest.is_none();
        let goes_on = if self.is_watched() { descriptor.is_brief && self.playback.running } else { runs_on };
        self.effects.push(Effect::Sound(occasion));
        if beats_left == 0 {
            self.count_score();
            self.playback.countdown = (goes_on && self.settings.countdown).then_some(COUNTDOWN_SECONDS);
            self.playback.running &= self.playback.countdown.is_some();
        }
    }
}
