//! The attempt that is on the screen, as shots are fired and midnight passes.

use crate::browser::sound::Sound;
use crate::browser::{clock, offline};
use crate::rules::battleship::Cell;
use crate::storage::Day;
use crate::storage::daily::Attempt;
use crate::ui::app::app;
use crate::ui::battleship::shot_sound;
use crate::ui::text::{Explain, t};

#[derive(Clone)]
pub(super) struct Sitting {
    pub attempt: Attempt,
    /// The date when the attempt was last opened or fired at.
    today: Day,
    pub remark: Option<String>,
    pub fresh: bool,
}

impl Sitting {
    pub(super) fn of(attempt: Attempt) -> Self {
        Self { attempt, today: clock::today(), remark: None, fresh: false }
    }

    pub(super) fn in_hand() -> Self {
        let storage = &app().storage;
        Self::of(storage.attempt(storage.day_in_hand(clock::today(), clock::now())))
    }

    /// Whether midnight has passed, other than in the middle of a sitting.
    pub(super) fn is_stale(&self) -> bool {
        let playing_on = !self.attempt.is_finished() && self.attempt.is_in_time(clock::today(), clock::now());
        self.today != clock::today() && !playing_on
    }

    pub(super) fn begin_new_day(&mut self) {
        *self = Self { remark: Some(t!(daily.new_day).to_string()), ..Self::in_hand() };
    }

    pub(super) fn fire(&mut self, cell: Cell) {
        if self.is_stale() {
            return self.begin_new_day();
        }
        let (storage, day) = (&app().storage, self.attempt.day);
        *self = match storage.fire_daily(day, cell, clock::today(), clock::now()) {
            Ok(attempt) => Self { fresh: true, ..Self::of(attempt) },
            Err(cause) => Self { remark: Some(cause.explain()), ..Self::of(storage.attempt(day)) },
        };
        if let Some(shot) = self.attempt.waters.shots().last().filter(|_| self.fresh) {
            app().sound(if self.attempt.is_finished() { Sound::Win } else { shot_sound(*shot) });
        }
        if self.attempt.is_finished() {
            offline::ask_to_persist();
        }
    }
}
