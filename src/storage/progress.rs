//! How far the ladder has come, and what else hangs on a match. All of it is worked out from the matches.

use std::task::Poll;

use super::history::{Scope, Summary};
use super::{MatchId, Storage};
use crate::contests::Rival;
use crate::local::{Occupant, PersonId};
use crate::rules::Seat;

/// One person's best result against a rival, from the worst to the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    #[default]
    Unbeaten,
    /// Beaten with a hint or an undo.
    Helped,
    Beaten,
}

/// In the order of [`Rival::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder(pub [Rung; Rival::ALL.len()]);

impl Ladder {
    pub fn of(person: PersonId, summaries: &[Summary]) -> Self {
        let mut ladder = Self::default();
        for summary in summaries.iter().filter(|summary| summary.occupants[Seat::One] == Occupant::Person(person)) {
            if let Some((rival, outcome)) = summary.rival().zip(summary.outcome())
                && rival.is_beaten_by(outcome)
            {
                let best = &mut ladder.0[rival as usize];
                *best = (*best).max(if summary.hinted || summary.undone { Rung::Helped } else { Rung::Beaten });
            }
        }
        ladder
    }

    /// The lowest rival that is unbeaten.
    pub fn next(&self) -> Option<Rival> {
        Rival::ALL.into_iter().find(|rival| self.0[*rival as usize] == Rung::Unbeaten)
    }

    /// Whether the rival may be played: it is beaten already, or it is the next.
    pub fn is_open(&self, rival: Rival) -> bool {
        self.0[rival as usize] != Rung::Unbeaten || self.next() == Some(rival)
    }

    pub fn beaten(&self) -> usize {
        self.0.iter().filter(|rung| **rung != Rung::Unbeaten).count()
    }
}

/// What is lost with a match if it is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// It is its player's only win over this rival.
    Rung(Rival),
    Trophy,
    CupUnderWay,
}

impl Storage {
    pub fn ladder_of(&self, person: PersonId) -> Ladder {
        Ladder::of(person, &self.ladder_matches())
    }

    pub fn stake_in(&self, id: MatchId) -> Option<Stake> {
        let summary = self.summary(id, &self.people())?;
        if let Some((rival, person)) = summary.rival().zip(summary.occupants[Seat::One].person()) {
            let is_beaten_in = |matches: &[Summary]| Ladder::of(person, matches).0[rival as usize] != Rung::Unbeaten;
            let others: Vec<_> = self.ladder_matches().into_iter().filter(|other| other.id != id).collect();
            return (is_beaten_in(&[summary]) && !is_beaten_in(&others)).then_some(Stake::Rung(rival));
        }
        if summary.cup_winner.is_some_and(|seat| summary.players[seat].is_person()) {
            return Some(Stake::Trophy);
        }
        self.cup().filter(|cup| cup.match_id == Some(id) && cup.is_under_way()).map(|_| Stake::CupUnderWay)
    }

    /// This needs no slices, as the matches that are not on the ladder are skipped without being replayed.
    fn ladder_matches(&self) -> Vec<Summary> {
        let mut scan = self.scan(Scope::Ladder, usize::MAX);
        loop {
            if let Poll::Ready(matches) = scan(self) {
                return matches;
            }
        }
    }
}
