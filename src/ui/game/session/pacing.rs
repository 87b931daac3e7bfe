//! Everything that happens by itself: the computer's moves, dice, reveals and the countdown. One timer drives all.

use std::task::Poll;

use super::{Command, Screen, Session};
use crate::bots::Bot;
use crate::browser::clock;
use crate::browser::sound::Cue;
use crate::browser::timer::{Timer, run_slice};
use crate::play::Status;
use crate::rules::{Outcome, Seat, Turn};
use crate::table::Action;
use crate::ui::app::app;
use crate::ui::route::Mode;

/// Long enough to read as an answer, and short enough never to be waited for.
const ANSWER_MILLIS: u32 = 120;
const BEAT_MILLIS: u32 = 900;
const COUNTDOWN_SECONDS: u8 = 4;

impl<G: Screen> Session<G> {
    pub(super) fn schedule(&mut self) {
        let tick = self.sender();
        self.timer = self.next_tick().map(|millis| Timer::once(millis, move || tick.emit(Command::Tick)));
    }

    fn is_watched(&self) -> bool {
        self.table.turn() == Some(Turn::Chance)
            || self.table.played().players().iter().all(|player| !player.is_person())
    }

    /// Milliseconds until there is something to do.
    fn next_tick(&self) -> Option<u32> {
        let paced = |millis| if self.is_watched() { self.playback.paced(millis) } else { millis };
        if self.playback.beats_left > 0 {
            return Some(paced(app().settings().speed.scale(BEAT_MILLIS)));
        } else if self.playback.countdown.is_some() {
            return Some(paced(1_000));
        } else if self.is_watched() && !self.playback.running && !self.step_wanted {
            return None;
        }
        match (self.table.turn()?, self.table.awaited_computer()) {
            (_, Some(_)) if self.answer.is_none() => Some(0),
            (Turn::Chance, _) | (_, Some(_)) => Some(self.pause_left()),
            _ => None,
        }
    }

    fn pause_left(&self) -> u32 {
        let pause = match self.table.turn() {
            _ if self.step_wanted || self.queued.is_some() => 0,
            _ if self.is_watched() => self.playback.paced(G::STEP_MILLIS),
            // A secret move is fixed at once, before the person makes theirs.
            Some(Turn::Both) => 0,
            _ => ANSWER_MILLIS,
        };
        (self.last_step_at + f64::from(app().settings().speed.scale(pause)) - clock::elapsed()).ceil() as u32
    }

    /// Tells whether anything visible changed.
    pub(super) fn tick(&mut self) -> bool {
        match (self.playback.beats_left, self.playback.countdown, self.table.awaited_computer()) {
            (beats @ 1.., _, _) => self.reveal(beats - 1),
            (_, Some(1), _) => self.rematch(),
            (_, Some(seconds), _) => self.playback.countdown = Some(seconds - 1),
            (_, _, Some(seat)) => return self.computer_moves(seat),
            _ => self.act(Action::Roll),
        }
        true
    }

    fn computer_moves(&mut self, seat: Seat) -> bool {
        if self.answer.is_none() {
            let (level, view) =
                (self.table.played().player(seat).level.unwrap_or_default(), self.table.game().view(seat));
            let bot = self.bots[seat.index()].get_or_insert_with(|| G::Bot::new(level, self.table.seeds_of(seat)));
            run_slice(&mut || {
                if let Poll::Ready(chosen) = bot.think(&view) {
                    self.answer = Some(chosen);
                }
                self.answer.is_none()
            });
        }
        let due = self.pause_left() == 0;
        let Some(answer) = self.answer.take_if(|_| due) else { return false };
        self.act(Action::Play(seat, answer));
        if let Some(queued) = self.queued.take() {
            self.play(queued);
        }
        true
    }

    /// Moves the reveal of a match's end on. The result is sounded, and the countdown begun, once all is shown.
    pub(super) fn reveal(&mut self, beats_left: u8) {
        self.playback.beats_left = beats_left;
        let played = self.table.played();
        let against_computer = Mode::of(self.setup().1) == Mode::Computer;
        app().sound(match played.status() {
            Status::Finished(Outcome::Win(seat)) if beats_left == 0 => {
                if against_computer && !played.player(seat).is_person() { Cue::Lose } else { Cue::Win }
            }
            _ => Cue::Tap,
        });
        let goes_on = app().settings().countdown && (self.playback.running || !self.is_watched());
        self.playback.countdown = (G::COUNTDOWN && beats_left == 0 && goes_on).then_some(COUNTDOWN_SECONDS);
    }
}
