//! The daily challenge: one Battleship fleet for each calendar date, and one attempt at it.

use std::task::Poll;

use crate::games::battleship::bot::aim;
use crate::games::battleship::{BattleError, Cell, Fleet, Variant, Waters};
use crate::rules::{Dice, Illegal, Level};

/// "PktDaily" in ASCII. Changing it would change every fleet.
const FLEET_SEED: u64 = 0x506b_7444_6169_6c79;
/// One run strays from the mean by about five shots, and the mean of this many by about one.
const PAR_RUNS: u64 = 24;
/// Shots this close together count for the same day, even with midnight between them.
const LONGEST_BREAK_MILLIS: u64 = 30 * 60 * 1000;

/// A calendar date, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u16);

impl Day {
    pub fn fleet(self) -> Fleet {
        Fleet::random(Variant::default(), &mut Dice::stream(FLEET_SEED, self.0.into()))
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

/// Works out a fleet's par: the number of shots that Expert needs for it on average.
pub struct ParEstimator {
    fleet: Fleet,
    waters: Waters,
    runs: u64,
    shots: u64,
}

impl ParEstimator {
    pub fn new(fleet: Fleet) -> Self {
        Self { fleet, waters: Waters::new(Variant::default()), runs: 0, shots: 0 }
    }

    /// Fires one shot.
    pub fn advance(&mut self) -> Poll<u32> {
        if aim(Level::Expert, self.runs, &self.waters).is_some_and(|cell| self.waters.fire(&self.fleet, cell).is_ok()) {
            self.shots += 1;
        } else {
            self.runs += 1;
            self.waters = Waters::new(Variant::default());
        }
        if self.runs < PAR_RUNS {
            Poll::Pending
        } else {
            Poll::Ready(((self.shots + self.runs / 2) / self.runs) as u32)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub day: Day,
    pub waters: Waters,
    pub par: Option<u32>,
    /// It was taken up again after its day, and so counts for no streak.
    pub late: bool,
    /// A time, in milliseconds since 1970.
    pub last_shot_at: u64,
    fleet: Fleet,
}

impl Attempt {
    pub fn new(day: Day) -> Self {
        let waters = Waters::new(Variant::default());
        Self { day, waters, par: None, late: false, last_shot_at: 0, fleet: day.fleet() }
    }

    pub fn is_finished(&self) -> bool {
        self.waters.all_sunk()
    }

    /// Whether a shot now would count as that day's.
    pub fn is_in_time(&self, today: Day, now: u64) -> bool {
        !self.late && (today <= self.day || now.saturating_sub(self.last_shot_at) <= LONGEST_BREAK_MILLIS)
    }

    pub fn fire(&mut self, cell: Cell, today: Day, now: u64) -> Result<(), Illegal<BattleError>> {
        self.waters.fire(&self.fleet, cell)?;
        self.late = !self.is_in_time(today, now);
        self.last_shot_at = now;
        Ok(())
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
            let mut estimator = ParEstimator::new(day.fleet());
            let par = std::iter::repeat_with(|| estimator.advance()).find(Poll::is_ready);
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
