//! Saved attempts at the daily challenge, and the streaks that they add up to.

use super::Storage;
use super::key::Key;
use crate::contests::{Attempt, Day};
use crate::matches::RecordError;
use crate::matches::fields::Fields;
use crate::rules::Coord;
use crate::rules::bits::Reader;

/// The shots field with a count of zero.
const NO_SHOTS: &str = "AA";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayStatus {
    Unplayed,
    Begun,
    Finished,
    FinishedLate,
}

pub(super) fn parse_attempt(day: Day, text: &str) -> Result<Attempt, RecordError> {
    let (mut fields, mut attempt) = (Fields::parse(text)?, Attempt::new(day));
    fields.take('s', |from| {
        (0..from.count()?).try_for_each(|_| attempt.fire(Coord::from_index(from.bits(7)?)?, day, 0).ok())
    })?;
    attempt.par = Some(fields.take_count('p')?).filter(|par| *par > 0);
    attempt.late = fields.take_count('l')? > 0;
    attempt.last_shot_at = fields.take_any('t', |from| from.number())?.unwrap_or(0);
    Ok(attempt)
}

fn attempt_text(attempt: &Attempt) -> String {
    let mut fields = Fields::default();
    fields.put('s', |out| {
        out.number(attempt.waters.shots().len() as u64);
        for shot in attempt.waters.shots() {
            out.bits(shot.cell.index(), 7);
        }
    });
    fields.put_count('p', attempt.par.unwrap_or(0));
    fields.put_count('f', attempt.is_finished().into());
    fields.put_count('l', attempt.late.into());
    fields.put('t', |out| out.number(attempt.last_shot_at));
    fields.to_text()
}

impl Storage {
    /// The day's attempt, which has no shots if it has not begun.
    pub fn attempt(&self, day: Day) -> Attempt {
        self.read(&Key::Daily(day), |text| parse_attempt(day, text)).unwrap_or_else(|| Attempt::new(day))
    }

    pub fn save_attempt(&self, attempt: &Attempt) {
        self.write(&Key::Daily(attempt.day), attempt_text(attempt));
    }

    /// The day that the daily opens on: today, unless yesterday's attempt is being played straight through midnight.
    pub fn current_day(&self, today: Day, now: u64) -> Day {
        let is_unfinished = |day: &Day| self.day_status(*day) == DayStatus::Begun;
        let yesterday =
            today.previous().filter(is_unfinished).filter(|_| self.day_status(today) == DayStatus::Unplayed);
        yesterday.filter(|day| self.attempt(*day).is_in_time(today, now)).unwrap_or(today)
    }

    /// Every day with something stored, latest first.
    pub fn daily_days(&self) -> Vec<Day> {
        let day = |key: &String| if let Some(Key::Daily(day)) = Key::parse(key) { Some(day) } else { None };
        self.keys().iter().rev().filter_map(day).collect()
    }

    /// This reads only an attempt's flags, as dealing a year of fleets is slow.
    pub fn day_status(&self, day: Day) -> DayStatus {
        let Some(mut fields) = self.read(&Key::Daily(day), Fields::parse) else { return DayStatus::Unplayed };
        match (fields.has('f'), fields.has('l')) {
            (true, true) => DayStatus::FinishedLate,
            (true, false) => DayStatus::Finished,
            _ if fields.take_raw('s').is_some_and(|shots| shots != NO_SHOTS) => DayStatus::Begun,
            _ => DayStatus::Unplayed,
        }
    }

    /// The shots that each finished day took. Like [`Self::day_status`], it deals no fleet.
    pub fn daily_scores(&self) -> Vec<usize> {
        let score = |day: Day| {
            let mut fields = self.read(&Key::Daily(day), Fields::parse).filter(|fields| fields.has('f'))?;
            Reader::new(&fields.take_raw('s')?).count().map(|shots| shots as usize)
        };
        self.daily_days().into_iter().filter_map(score).collect()
    }

    /// Days finished in a row, up to the current day or the one before it.
    pub fn daily_streak(&self, today: Day, now: u64) -> usize {
        let is_finished = |day: &Day| self.day_status(*day) == DayStatus::Finished;
        let current = self.current_day(today, now);
        let last = Some(current).filter(is_finished).or(current.previous());
        std::iter::successors(last, |day| day.previous()).take_while(is_finished).count()
    }

    pub fn best_daily_streak(&self) -> usize {
        let finished: Vec<_> =
            self.daily_days().into_iter().filter(|day| self.day_status(*day) == DayStatus::Finished).collect();
        finished.chunk_by(|later, earlier| later.previous() == Some(*earlier)).map(<[Day]>::len).max().unwrap_or(0)
    }
}
