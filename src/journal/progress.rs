//! How far the ladder and the cup have come. Both are worked out from the matches.

use super::history::Summary;
use super::{Journal, Place};
use crate::bots::Rival;
use crate::table::{CupMatch, Occupant, PersonId, Standing, Table, Track};

/// One person's best result against a rival, from the worst to the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rung {
    #[default]
    Unbeaten,
    /// Beaten with a hint or an undo.
    Helped,
    Beaten,
}

/// In the order of [`Rival::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder(pub [Rung; Rival::ALL.len()]);

impl Ladder {
    pub(crate) fn of(person: PersonId, summaries: &[Summary]) -> Self {
        let mut ladder = Self::default();
        for summary in summaries.iter().filter(|summary| summary.occupants[0] == Occupant::Person(person)) {
            if let Some((rival, outcome)) = summary.rival().zip(summary.outcome())
                && rival.is_beaten_by(outcome)
            {
                let best = &mut ladder.0[rival as usize];
                *best = (*best).max(if summary.hinted || summary.undone { Rung::Helped } else { Rung::Beaten });
            }
        }
        ladder
    }

    /// The lowest that is unbeaten.
    pub(crate) fn next(&self) -> Option<Rival> {
        Rival::ALL.into_iter().find(|rival| self.0[*rival as usize] == Rung::Unbeaten)
    }

    pub(crate) fn beaten(&self) -> usize {
        self.0.iter().filter(|rung| **rung != Rung::Unbeaten).count()
    }
}

/// This device's latest cup, by its latest match.
#[derive(Clone, Debug)]
pub(crate) struct Cup {
    pub table: Table,
    pub latest: CupMatch,
}

impl Cup {
    pub(crate) fn standing(&self) -> Standing {
        self.latest.standing(self.table.played().status())
    }
}

impl Journal {
    pub(crate) fn cup(&self) -> Option<Cup> {
        let cup_in = |kind| {
            let table = self.load(kind, Place::Current(Track::Cup))?.table;
            Some(Cup { latest: table.envelope().cup()?.clone(), table })
        };
        Standing::GAMES
            .into_iter()
            .filter_map(cup_in)
            .max_by_key(|cup| (cup.latest.number, cup.latest.before.results().len()))
    }
}
