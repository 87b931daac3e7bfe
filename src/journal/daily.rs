//! The daily challenge: one Battleship fleet for each calendar date, and one attempt at it.

use std::task::Poll;

use super::{Journal, Key};
use crate::bots::battleship::aim;
use crate::play::fields::Fields;
use crate::play::{Level, RecordError};
use crate::rules::battleship::{Cell, Fleet, Variant, Waters};
use crate::rules::{Dice, Illegal};

/// "PktDaily" in ASCII. Changing it would change every fleet.
const FLEET_SEED: u64 = 0x506b_7444_6169_6c79;
/// The shots field with a count of zero.
const NO_SHOTS: &str = "AA";
const PAR_SEED: u64 = 1;

/// A calendar date, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub u16);

impl Day {
    pub(crate) fn fleet(self) -> Fleet {
        Fleet::random(Variant::default(), &mut Dice::stream(FLEET_SEED, self.0.into()))
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// A job that ends with the number of shots that Expert needs for this day's fleet.
    pub(crate) fn par(self) -> impl FnMut() -> Poll<u32> + use<> {
        let (fleet, mut waters) = (self.fleet(), Waters::new(Variant::default()));
        move || match aim(Level::Expert, PAR_SEED, &waters).map(|cell| waters.fire(&fleet, cell)) {
            Some(Ok(_)) => Poll::Pending,
            _ => Poll::Ready(waters.shots().len() as u32),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub day: Day,
    pub waters: Waters,
    pub par: Option<u32>,
    fleet: Fleet,
}

impl Attempt {
    fn new(day: Day) -> Self {
        Self { day, waters: Waters::new(Variant::default()), par: None, fleet: day.fleet() }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.waters.all_sunk()
    }

    pub(super) fn parse(day: Day, text: &str) -> Result<Self, RecordError> {
        let mut fields = Fields::parse(text)?;
        let mut attempt = Self { par: Some(fields.take_count('p')?).filter(|par| *par > 0), ..Self::new(day) };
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
        fields.to_text()
    }
}

impl Journal {
    /// The day's attempt, which has no shots if it has not begun.
    pub(crate) fn attempt(&self, day: Day) -> Attempt {
        self.read(&Key::Daily(day), |text| Attempt::parse(day, text)).unwrap_or_else(|| Attempt::new(day))
    }

    /// Adds a shot to the attempt as it is stored, so that a second tab is no second try.
    pub(crate) fn fire_daily(&self, day: Day, cell: Cell) -> Result<Attempt, Illegal> {
        let mut attempt = self.attempt(day);
        attempt.waters.fire(&attempt.fleet, cell)?;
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

    /// Whether the day's attempt is finished, if it has begun. It reads flags, as dealing a year of fleets is slow.
    pub(crate) fn daily_progress(&self, day: Day) -> Option<bool> {
        let mut fields = self.read(&Key::Daily(day), Fields::parse)?;
        (fields.take_raw('s')? != NO_SHOTS).then(|| fields.has('f'))
    }

    /// Days finished in a row, up to today or yesterday.
    pub(crate) fn daily_streak(&self, today: Day) -> usize {
        let finished = |day: &Day| self.daily_progress(*day) == Some(true);
        let last = Some(today).filter(finished).or(today.previous());
        std::iter::successors(last, |day| day.previous()).take_while(finished).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
