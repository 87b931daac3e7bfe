//! A person's record against the computer.

use super::history::Summary;
use crate::local::{Occupant, Person, PersonId};
use crate::matches::{AnyView, Level, Status};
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
pub(crate) struct LevelRecord {
    pub kind: GameKind,
    pub level: Level,
    /// In the order of [`Verdict`].
    pub counts: [u32; 3],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stats {
    /// Finished matches of every kind, whoever played them.
    pub finished: usize,
    /// By game and level, leaving out those never played.
    pub records: Vec<LevelRecord>,
    /// Oldest first.
    pub verdicts: Vec<Verdict>,
    /// Wins in a row. A draw ends a streak.
    pub streak: u32,
    pub best_streak: u32,
    pub cups: u32,
    /// The shots taken in each Battleship win, oldest first.
    pub shots_per_win: Vec<usize>,
}

impl Stats {
    pub(crate) fn of(person: PersonId, latest_first: &[Summary]) -> Self {
        let mut stats = Self::default();
        for kind in GameKind::ALL {
            stats.records.extend(Level::ALL.map(|level| LevelRecord { kind: *kind, level, counts: [0; 3] }));
        }
        for summary in latest_first.iter().rev() {
            let Status::Finished(outcome) = summary.status else { continue };
            stats.finished += 1;
            let Some((seat, _, level)) = against_computer(summary).filter(|(_, id, _)| *id == person) else { continue };
            let verdict = Verdict::of(outcome, seat);
            // A rival's quirk makes it no measure of its level.
            if summary.rival().is_none() {
                stats.records[summary.id.kind as usize * Level::ALL.len() + level as usize].counts[verdict as usize] +=
                    1;
            }
            stats.cups += u32::from(summary.cup_winner == Some(seat));
            stats.verdicts.push(verdict);
            stats.streak = if verdict == Verdict::Won { stats.streak + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
            if let (Verdict::Won, AnyView::Battleship(seen)) = (verdict, &summary.view) {
                stats.shots_per_win.push(seen.battle.waters(seat.other()).shots().len());
            }
        }
        stats.records.retain(|record| record.counts != [0; 3]);
        stats
    }
}

/// Everyone who has a record against the computer, the latest to play first.
pub(crate) fn challengers(latest_first: &[Summary]) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::new();
    for summary in latest_first.iter().filter(|summary| matches!(summary.status, Status::Finished(_))) {
        if let Some((seat, id, _)) = against_computer(summary)
            && people.iter().all(|known| known.id != id)
        {
            people.push(Person { id, name: summary.players[seat.index()].name.clone() });
        }
    }
    people
}

/// The person's seat and id, and the computer's level, in a match that counts.
fn against_computer(summary: &Summary) -> Option<(Seat, PersonId, Level)> {
    match summary.occupants {
        _ if summary.practice => None,
        [Occupant::Person(id), Occupant::Computer(level)] => Some((Seat::One, id, level)),
        [Occupant::Computer(level), Occupant::Person(id)] => Some((Seat::Two, id, level)),
        _ => None,
    }
}
