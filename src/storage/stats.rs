//! A person's record against the computer.

use std::cmp::Ordering;

use super::history::Summary;
use crate::games::{AnyOptions, GameKind};
use crate::local::{Occupant, Person, PersonId};
use crate::matches::Status;
use crate::rules::{BySeat, Level, Seat, Tally, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct LevelRecord {
    pub kind: GameKind,
    /// In a game whose options each have their own record, as fleets do.
    pub options: Option<AnyOptions>,
    pub level: Level,
    pub tally: Tally,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    /// Finished matches, whoever played them. Practice copies are left out.
    pub finished: usize,
    /// By game and level, leaving out those never played.
    pub records: Vec<LevelRecord>,
    /// The result of each match against the computer, oldest first.
    pub verdicts: Vec<Verdict>,
    /// Wins in a row. A draw ends a streak.
    pub streak: u32,
    pub best_streak: u32,
    pub cups: u32,
    /// The moves that each win took, oldest first, in the games that count them. Each set of options has its own list.
    pub moves_per_win: Vec<(AnyOptions, Vec<usize>)>,
}

impl Stats {
    pub fn of<'a>(
        person: PersonId,
        latest_first: impl IntoIterator<Item = &'a Summary, IntoIter: DoubleEndedIterator>,
    ) -> Self {
        let mut stats = Self::default();
        for summary in latest_first.into_iter().rev() {
            let Status::Finished(outcome) = summary.status else { continue };
            stats.finished += usize::from(!summary.practice);
            let Some((seat, _, level)) = against_computer(summary).filter(|(_, id, _)| *id == person) else { continue };
            let verdict = outcome.verdict_for(seat);
            // A rival's quirk makes it no measure of its level.
            if summary.rival().is_none() {
                stats.tally_for(&summary.options, level).add(verdict, 1);
            }
            stats.cups += u32::from(summary.cup_winner == Some(seat));
            stats.verdicts.push(verdict);
            stats.streak = if verdict == Verdict::Won { stats.streak + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
            if let Some(moves) = summary.board.moves_to_win(seat).filter(|_| verdict == Verdict::Won) {
                match stats.moves_per_win.iter_mut().find(|(options, _)| *options == summary.options) {
                    Some((_, list)) => list.push(moves),
                    None => stats.moves_per_win.push((summary.options.clone(), vec![moves])),
                }
            }
        }
        stats.records.sort_by_key(|record| (record.kind, record.level));
        stats
    }

    fn tally_for(&mut self, options: &AnyOptions, level: Level) -> &mut Tally {
        let (kind, options) = (options.kind(), options.for_record());
        let is_wanted = |record: &LevelRecord| (record.kind, &record.options, record.level) == (kind, &options, level);
        let place = self.records.iter().position(is_wanted).unwrap_or(self.records.len());
        if place == self.records.len() {
            self.records.push(LevelRecord { kind, options, level, tally: Tally::default() });
        }
        &mut self.records[place].tally
    }
}

/// How the later half of a series of scores compares with the earlier half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub before: f32,
    pub now: f32,
    /// `Equal` unless the gap is over twice its standard error, as a smaller one is likely to be luck.
    pub direction: Ordering,
}

impl Change {
    /// With fewer scores than this, there is no earlier and later to compare.
    pub const FEWEST_SCORES: usize = 4;

    pub fn of(oldest_first: &[f32]) -> Option<Self> {
        if oldest_first.len() < Self::FEWEST_SCORES {
            return None;
        }
        let (earlier, later) = oldest_first.split_at(oldest_first.len() / 2);
        let [(before, earlier_variance), (now, later_variance)] = [earlier, later].map(|scores| {
            let count = scores.len() as f32;
            let mean = scores.iter().sum::<f32>() / count;
            (mean, scores.iter().map(|score| (score - mean).powi(2)).sum::<f32>() / (count - 1.0) / count)
        });
        // A gap that does not show in whole percentages is none.
        let is_clear = (now - before).abs() > (2.0 * (earlier_variance + later_variance).sqrt()).max(0.01);
        Some(Self { before, now, direction: if is_clear { now.total_cmp(&before) } else { Ordering::Equal } })
    }
}

/// Everyone who has a record against the computer, the latest to play first.
pub fn challengers(latest_first: &[Summary]) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::new();
    for summary in latest_first.iter().filter(|summary| matches!(summary.status, Status::Finished(_))) {
        if let Some((seat, id, _)) = against_computer(summary)
            && people.iter().all(|known| known.id != id)
        {
            people.push(Person { id, name: summary.players[seat].name.clone() });
        }
    }
    people
}

/// The person's seat and id, and the computer's level, in a match that counts.
fn against_computer(summary: &Summary) -> Option<(Seat, PersonId, Level)> {
    match summary.occupants {
        _ if summary.practice => None,
        BySeat(Occupant::Person(id), Occupant::Computer(level)) => Some((Seat::One, id, level)),
        BySeat(Occupant::Computer(level), Occupant::Person(id)) => Some((Seat::Two, id, level)),
        _ => None,
    }
}
