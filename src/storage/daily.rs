//! The daily challenge: one Battleship fleet for each calendar date, and one attempt at it.

use std::task::Poll;

use super::key::Key;
use super::{Day, Storage};
use crate::bots::battleship::aim;
use crate::matches::fields::Fields;
use crate::matches::{Level, RecordError};
use crate::rules::battleship::{Cell, Fleet, Variant, Waters};
use crate::rules::{Dice, Illegal};

/// "PktDaily" in ASCII. Changing it would change every fleet.
const FLEET_SEED: u64 = 0x506b_7444_6169_6c79;
/// The shots field with a count of zero.
const NO_SHOTS: &str = "AA";
/// One run strays from the mean by about five shots, and the mean of this many by about one.
const PAR_RUNS: u64 = 24;
/// Shots this close together are one sitting, even with midnight between them.
const SITTING_MILLIS: u64 = 30 * 60 * 1000;

impl Day {
    pub(crate) fn fleet(self) -> Fleet {
        Fleet::random(Variant::default(), &mut Dice::stream(FLEET_SEED, self.0.into()))
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// A job that fires one shot a call, and ends with the number that Expert needs for this day's fleet on average.
    pub(crate) fn par(self) -> impl FnMut() -> Poll<u32> + use<> {
        let (fleet, mut waters) = (self.fleet(), Waters::new(Variant::default()));
        let (mut runs, mut shots) = (0, 0);
        move || {
            if aim(Level::Expert, runs, &waters).is_some_and(|cell| waters.fire(&fleet, cell).is_ok()) {
                shots += 1;
            } else {
                (runs, waters) = (runs + 1, Waters::new(Variant::default()));
            }
            if runs < PAR_RUNS { Poll::Pending } else { Poll::Ready(((shots + runs / 2) / runs) as u32) }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayStatus {
    Unplayed,
    Begun,
    Finished,
    FinishedLate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub day: Day,
    pub waters: Waters,
    pub par: Option<u32>,
    /// Taken up again after its day, so that it counts for no streak.
    pub late: bool,
    last_shot_at: u64,
    fleet: Fleet,
}

impl Attempt {
    fn new(day: Day) -> Self {
        Self {
            day,
            waters: Waters::new(Variant::default()),
            par: None,
            late: false,
            last_shot_at: 0,
            fleet: day.fleet(),
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.waters.all_sunk()
    }

    /// Whether a shot now would count as that day's.
    pub(crate) fn is_in_time(&self, today: Day, now: u64) -> bool {
        !self.late && (today <= self.day || now.saturating_sub(self.last_shot_at) <= SITTING_MILLIS)
    }

    pub(super) fn parse(day: Day, text: &str) -> Result<Self, RecordError> {
        let mut fields = Fields::parse(text)?;
        let mut attempt = Self {
            par: Some(fields.take_count('p')?).filter(|par| *par > 0),
            late: fields.take_count('l')? > 0,
            last_shot_at: fields.take_any('t', |from| from.number())?.unwrap_or(0),
            ..Self::new(day)
        };
        fields.take('s', |from| {
            let mut fire = |cell| attempt.waters.fire(&attempt.fleet, Cell::from_index(cell)?).ok().map(drop);
            (0..from.count()?).try_for_each(|_| fire(from.bits(7)?))
        })?;
        Ok(attempt)
    }

    fn to_text(&self) -> String {
        let mut fields = Fields::default();
        fields.put('s', &|out| {
            out.number(self.waters.shots().len() as u64);
            self.waters.shots().iter().for_each(|shot| out.bits(shot.cell.index(), 7));
        });
        fields.put_count('p', self.par.unwrap_or(0));
        fields.put_count('f', self.is_finished().into());
        fields.put_count('l', self.late.into());
        fields.put('t', &|out| out.number(self.last_shot_at));
        fields.to_text()
    }
}

impl Storage {
    /// The day's attempt, which has no shots if it has not begun.
    pub(crate) fn attempt(&self, day: Day) -> Attempt {
        self.read(&Key::Daily(day), |text| Attempt::parse(day, text)).unwrap_or_else(|| Attempt::new(day))
    }

    /// Today, unless yesterday's attempt is being played straight through midnight.
    pub(crate) fn day_in_hand(&self, today: Day, now: u64) -> Day {
        let unfinished = |day: &Day| self.day_status(*day) == DayStatus::Begun;
        let yesterday = today.previous().filter(unfinished).filter(|_| self.day_status(today) == DayStatus::Unplayed);
        yesterday.filter(|day| self.attempt(*day).is_in_time(today, now)).unwrap_or(today)
    }

    /// Adds a shot to the attempt as it is stored, so that a second tab is no second try.
    pub(crate) fn fire_daily(&self, day: Day, cell: Cell, today: Day, now: u64) -> Result<Attempt, Illegal> {
        let mut attempt = self.attempt(day);
        attempt.waters.fire(&attempt.fleet, cell)?;
        attempt.late = !attempt.is_in_time(today, now);
        attempt.last_shot_at = now;
        self.write(&Key::Daily(day), attempt.to_text());
        Ok(attempt)
    }

    /// The first par stored stands, whatever a later Expert would score.
    pub(crate) fn set_par(&self, day: Day, par: u32) -> Attempt {
        let mut attempt = self.attempt(day);
        attempt.par.get_or_insert(par);
        self.write(&Key::Daily(day), attempt.to_text());
        attempt
    }

    /// Every day with something stored, latest first.
    pub(crate) fn daily_days(&self) -> Vec<Day> {
        let day = |key: &String| if let Some(Key::Daily(day)) = Key::parse(key) { Some(day) } else { None };
        self.keys().iter().rev().filter_map(day).collect()
    }

    /// It reads flags, as dealing a year of fleets is slow.
    pub(crate) fn day_status(&self, day: Day) -> DayStatus {
        let Some(mut fields) = self.read(&Key::Daily(day), Fields::parse) else { return DayStatus::Unplayed };
        match (fields.has('f'), fields.has('l')) {
            (true, true) => DayStatus::FinishedLate,
            (true, false) => DayStatus::Finished,
            _ if fields.take_raw('s').is_some_and(|shots| shots != NO_SHOTS) => DayStatus::Begun,
            _ => DayStatus::Unplayed,
        }
    }

    /// Days finished in a row, up to the day in hand or the one before it. Just after midnight, that may be yesterday.
    pub(crate) fn daily_streak(&self, today: Day, now: u64) -> usize {
        let finished = |day: &Day| self.day_status(*day) == DayStatus::Finished;
        let in_hand = self.day_in_hand(today, now);
        let last = Some(in_hand).filter(finished).or(in_hand.previous());
        std::iter::successors(last, |day| day.previous()).take_while(finished).count()
    }

    pub(crate) fn best_daily_streak(&self) -> usize {
        let (mut best, mut streak, mut awaited) = (0, 0, None);
        for day in self.daily_days().into_iter().filter(|day| self.day_status(*day) == DayStatus::Finished) {
            streak = if awaited == Some(day) { streak + 1 } else { 1 };
            (best, awaited) = (best.max(streak), day.previous());
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn par_is_near_the_mean_of_other_runs() {
        for day in (20_812..20_816).map(Day) {
            let shots = |seed| {
                let (fleet, mut waters) = (day.fleet(), Waters::new(Variant::default()));
                while !waters.all_sunk() {
                    waters.fire(&fleet, aim(Level::Expert, seed, &waters).unwrap()).unwrap();
                }
                waters.shots().len() as f64
            };
            let mean = (100..200).map(shots).sum::<f64>() / 100.0;
            let par = std::iter::repeat_with(day.par()).find(Poll::is_ready);
            assert!(matches!(par, Some(Poll::Ready(par)) if (f64::from(par) - mean).abs() < 2.5), "{par:?}, {mean}");
        }
    }

    #[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
    #[cfg_attr(not(target_arch = "wasm32"), test)]
    fn a_dates_fleet_never_changes() {
        // 25 December 2026, the day after, and 1 January 2040.
        let pinned = [
            "F1-F4 A1-A3 H2-J2 D9-E9 F6-F7 C4-D4 I10 A9 D2 D7",
            "A8-D8 J4-J6 F4-H4 H2-I2 G7-G8 I9-I10 B5 A10 E10 F1",
            "B9-E9 B7-D7 H6-H8 G3-G4 C1-D1 F1-G1 D4 I3 J7 F6",
        ];
        assert_eq!([20_812, 20_813, 25_567].map(|day| Day(day).fleet().to_string()), pinned);
    }
}
