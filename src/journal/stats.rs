//! A person's record against the computer.

use super::history::{Detail, Summary};
use crate::play::{Level, Status};
use crate::rules::{GameKind, Outcome, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Won,
    Drew,
    Lost,
}

impl Verdict {
    pub(crate) fn of(outcome: Outcome, seat: Seat) -> Self {
        outcome.winner().map_or(Self::Drew, |winner| if winner == seat { Self::Won } else { Self::Lost })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub kind: GameKind,
    pub level: Level,
    /// In the order of [`Verdict`].
    pub counts: [u32; 3],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stats {
    /// Finished matches of every kind.
    pub finished: usize,
    /// By game and level, leaving out those never played.
    pub tallies: Vec<Tally>,
    /// Oldest first.
    pub verdicts: Vec<Verdict>,
    /// Wins in a row. A draw ends a streak.
    pub streak: u32,
    pub best_streak: u32,
    /// The shots taken in each Battleship win, oldest first.
    pub shots_per_win: Vec<usize>,
}

impl Stats {
    pub(crate) fn of(latest_first: &[Summary]) -> Self {
        let mut stats = Self::default();
        for kind in GameKind::ALL {
            stats.tallies.extend(Level::ALL.map(|level| Tally { kind: *kind, level, counts: [0; 3] }));
        }
        for summary in latest_first.iter().rev() {
            let Status::Finished(outcome) = summary.status else { continue };
            stats.finished += 1;
            let (seat, level) = match summary.players.each_ref().map(|player| player.level) {
                [None, Some(level)] => (Seat::One, level),
                [Some(level), None] => (Seat::Two, level),
                _ => continue,
            };
            let verdict = Verdict::of(outcome, seat);
            stats.tallies[summary.id.kind as usize * Level::ALL.len() + level as usize].counts[verdict as usize] += 1;
            stats.verdicts.push(verdict);
            stats.streak = if verdict == Verdict::Won { stats.streak + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
            if let (Verdict::Won, Detail::Shots(shots)) = (verdict, &summary.detail) {
                stats.shots_per_win.push(shots[seat.index()]);
            }
        }
        stats.tallies.retain(|tally| tally.counts != [0; 3]);
        stats
    }
}
