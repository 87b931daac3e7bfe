//! A hunt: everyone sinks the same hidden fleets, and the fewest shots wins. Times are in seconds since 1970.

use std::cmp::Reverse;

use crate::contests::daily::Day;
use crate::games::battleship::{BattleError, Cell, Fleet, Variant, Waters};
use crate::rules::bits::{Reader, Writer};
use crate::rules::{Dice, Illegal};

const DAY_SECONDS: u64 = 86_400;
const DAYS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fleets {
    One,
    /// A fleet a day for a week.
    Week,
    /// The fleet of that day's daily.
    Daily(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntPlan {
    pub fleets: Fleets,
    /// The start of the organiser's day. Its days are counted from here, and so are the same on every phone.
    pub starts_at: u64,
}

impl HuntPlan {
    pub fn fleet_count(self) -> usize {
        if self.fleets == Fleets::Week { DAYS } else { 1 }
    }

    /// How many of its fleets have come out.
    pub fn fleets_out(self, now: u64) -> usize {
        (1 + now.saturating_sub(self.starts_at) / DAY_SECONDS).min(self.fleet_count() as u64) as usize
    }

    /// `None` once all are out.
    pub fn next_fleet_at(self, now: u64) -> Option<u64> {
        let out = self.fleets_out(now);
        (out < self.fleet_count()).then_some(self.starts_at + out as u64 * DAY_SECONDS)
    }

    /// When it closes, unless its organiser closes it sooner.
    pub fn closes_at(self) -> u64 {
        self.starts_at + DAYS as u64 * DAY_SECONDS
    }

    pub fn fleet(self, seed: u64, nth: usize) -> Fleet {
        match self.fleets {
            Fleets::Daily(day) => day.fleet(),
            Fleets::One | Fleets::Week => Fleet::random(Variant::default(), &mut Dice::stream(seed, nth as u64)),
        }
    }

    pub(super) fn write(self, out: &mut Writer) {
        match self.fleets {
            Fleets::One => out.bits(0, 5),
            Fleets::Week => out.bits(1, 5),
            Fleets::Daily(day) => {
                out.bits(2, 5);
                out.bits(day.0.into(), 16);
            }
        }
        out.number(self.starts_at);
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        let fleets = match from.bits(5)? {
            0 => Fleets::One,
            1 => Fleets::Week,
            2 => Fleets::Daily(Day(from.bits(16)? as u16)),
            _ => return None,
        };
        Some(Self { fleets, starts_at: from.count()?.into() })
    }
}

/// One member's shots at one of the fleets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hunt {
    pub shots: Vec<Cell>,
    /// When the last shot was fired.
    pub last_shot_at: u64,
}

impl Hunt {
    /// What the shots did. `None` if one of them could not have been fired.
    pub fn replay(&self, fleet: &Fleet) -> Option<Waters> {
        let mut waters = Waters::new(Variant::default());
        self.shots.iter().all(|cell| waters.fire(fleet, *cell).is_ok()).then_some(waters)
    }

    /// Adds a shot, or refuses it and changes nothing.
    pub fn fire(&mut self, fleet: &Fleet, cell: Cell, now: u64) -> Result<Waters, Illegal<BattleError>> {
        let mut waters = self.replay(fleet).ok_or(Illegal::Over)?;
        waters.fire(fleet, cell)?;
        self.shots.push(cell);
        self.last_shot_at = now;
        Ok(waters)
    }

    /// For a hunt whose hunter says that it is finished.
    pub fn judge(&self, fleet: &Fleet) -> HuntResult {
        match self.replay(fleet) {
            _ if self.shots.is_empty() => HuntResult::Unfinished,
            Some(waters) if waters.all_sunk() => HuntResult::Sunk { shots: self.shots.len(), at: self.last_shot_at },
            _ => HuntResult::Impossible,
        }
    }

    /// Writes a member's hunt of each fleet.
    pub fn write_all(hunts: &[Self], out: &mut Writer) {
        out.bits(hunts.len(), 3);
        for hunt in hunts {
            out.number(hunt.last_shot_at);
            out.bits(hunt.shots.len(), 7);
            hunt.shots.iter().for_each(|cell| out.bits(cell.index(), 7));
        }
    }

    pub fn read_all(from: &mut Reader) -> Option<Vec<Self>> {
        let read = |from: &mut Reader| {
            let last_shot_at = from.number()?;
            let shots = (0..from.bits(7)?).map(|_| Cell::from_index(from.bits(7)?)).collect::<Option<_>>()?;
            Some(Self { shots, last_shot_at })
        };
        (0..from.bits(3)?).map(|_| read(from)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HuntResult {
    Unfinished,
    Sunk {
        shots: usize,
        at: u64,
    },
    /// The shots that were claimed do not sink the fleet.
    Impossible,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HuntTable {
    /// Every member, from the best placed.
    pub rows: Vec<HuntRow>,
    pub fleets_out: usize,
    pub is_closed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HuntRow {
    pub member: usize,
    /// One for each fleet that is out.
    pub results: Vec<HuntResult>,
    /// The fleets sunk, and the shots that those took.
    pub sunk: usize,
    pub shots: usize,
    finished_at: u64,
}

impl HuntTable {
    /// The most fleets sunk comes first, then the fewest shots, then whoever finished first.
    ///
    /// `results` has each member's, by fleet. Those that were finished after the hunt closed do not count.
    pub fn new(plan: HuntPlan, results: &[Vec<HuntResult>], closed_at: Option<u64>, now: u64) -> Self {
        let closes_at = closed_at.unwrap_or(plan.closes_at());
        let fleets_out = plan.fleets_out(closed_at.unwrap_or(now));
        let row = |(member, own): (usize, &Vec<HuntResult>)| {
            let mut row = HuntRow { member, results: Vec::new(), sunk: 0, shots: 0, finished_at: 0 };
            for nth in 0..fleets_out {
                let is_late = |result: &HuntResult| matches!(result, HuntResult::Sunk { at, .. } if *at > closes_at);
                let result = own.get(nth).copied().filter(|it| !is_late(it)).unwrap_or(HuntResult::Unfinished);
                if let HuntResult::Sunk { shots, at } = result {
                    row.sunk += 1;
                    row.shots += shots;
                    row.finished_at = row.finished_at.max(at);
                }
                row.results.push(result);
            }
            row
        };
        let mut rows: Vec<_> = results.iter().enumerate().map(row).collect();
        rows.sort_by_key(|row| (Reverse(row.sunk), row.shots, row.finished_at));
        Self { rows, fleets_out, is_closed: closed_at.is_some() || now >= closes_at }
    }

    pub fn champion(&self) -> Option<usize> {
        self.rows.first().filter(|row| self.is_closed && row.sunk > 0).map(|row| row.member)
    }

    /// Whether any places were settled only by who finished first.
    pub fn has_tie(&self) -> bool {
        self.rows.windows(2).any(|it| it[0].sunk > 0 && (it[0].sunk, it[0].shots) == (it[1].sunk, it[1].shots))
    }

    pub fn result(&self, member: usize, fleet: usize) -> Option<HuntResult> {
        self.rows.iter().find(|row| row.member == member)?.results.get(fleet).copied()
    }

    pub fn may_hunt(&self, member: usize, fleet: usize) -> bool {
        !self.is_closed && self.result(member, fleet) == Some(HuntResult::Unfinished)
    }

    /// The first fleet that the member can hunt now.
    pub fn next_fleet(&self, member: usize) -> Option<usize> {
        (0..self.fleets_out).find(|fleet| self.may_hunt(member, *fleet))
    }
}
