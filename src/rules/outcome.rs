use std::cmp::Ordering;
use std::iter::Sum;

use super::seat::{BySeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Seat),
    Draw,
}

impl Outcome {
    /// The seat with the greater score wins.
    pub fn of_scores<T: Ord>(BySeat(one, two): BySeat<T>) -> Self {
        match one.cmp(&two) {
            Ordering::Greater => Self::Win(Seat::One),
            Ordering::Less => Self::Win(Seat::Two),
            Ordering::Equal => Self::Draw,
        }
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Win(seat) => Some(seat),
            Self::Draw => None,
        }
    }

    pub fn verdict_for(self, seat: Seat) -> Verdict {
        match self {
            Self::Win(winner) if winner == seat => Verdict::Won,
            Self::Win(_) => Verdict::Lost,
            Self::Draw => Verdict::Drew,
        }
    }
}

/// An outcome as one side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Drew,
    Lost,
}

/// How many matches one side has won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    /// Counts can come from a friend's device, so they saturate.
    pub fn add(&mut self, verdict: Verdict, times: u32) {
        let count = match verdict {
            Verdict::Won => &mut self.won,
            Verdict::Drew => &mut self.drawn,
            Verdict::Lost => &mut self.lost,
        };
        *count = count.saturating_add(times);
    }

    pub fn total(self) -> u32 {
        self.won.saturating_add(self.drawn).saturating_add(self.lost)
    }

    /// The same matches, as the other side sees them.
    pub fn reversed(self) -> Self {
        Self { won: self.lost, drawn: self.drawn, lost: self.won }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| Self {
            won: sum.won + tally.won,
            drawn: sum.drawn + tally.drawn,
            lost: sum.lost + tally.lost,
        })
    }
}
