//! How far the ladder has come, and what else hangs on a match. All of it is worked out from the matches.

use std::task::Poll;

use super::history::{Scope, Summary};
use super::{MatchId, Storage};
use crate::contests::{Contest, Rival};
use crate::local::{Occupant, PersonId};
use crate::rules::{Outcome, Seat};

/// One person's best result against a rival, from the worst to the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    #[default]
    Unbeaten,
    /// Beaten with a hint or an undo.
    Helped,
    Beaten,
    /// Beaten twice in a row, with no help.
    Mastered,
}

impl Rung {
    pub const MOST_STARS: usize = Self::Mastered as usize;

    pub fn stars(self) -> usize {
        self as usize
    }
}

/// Both ladders, in the order of [`Rival::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder(pub [Rung; Rival::ALL.len()]);

impl Ladder {
    pub fn of(person: PersonId, latest_first: &[Summary]) -> Self {
        let (mut ladder, mut latest) = (Self::default(), Self::default());
        let is_own = |summary: &&Summary| summary.occupants[Seat::One] == Occupant::Person(person);
        for summary in latest_first.iter().rev().filter(is_own) {
            let Some(rung) = summary.contest.as_ref().and_then(Contest::rung) else { continue };
            let (place, is_helped) = (rung.rival as usize, rung.was_helped || summary.hinted || summary.undone);
            latest.0[place] = match summary.outcome() {
                Some(outcome) if rung.is_won_by(outcome) => match latest.0[place] {
                    _ if is_helped => Rung::Helped,
                    Rung::Unbeaten | Rung::Helped => Rung::Beaten,
                    Rung::Beaten | Rung::Mastered => Rung::Mastered,
                },
                // A draw, or a win on the way through a run, settles nothing yet.
                Some(Outcome::Draw | Outcome::Win(Seat::One)) => continue,
                Some(Outcome::Win(Seat::Two)) | None => Rung::Unbeaten,
            };
            ladder.0[place] = ladder.0[place].max(latest.0[place]);
        }
        ladder
    }

    pub fn has_beaten(&self, rival: Rival) -> bool {
        self.0[rival as usize] != Rung::Unbeaten
    }

    /// On each ladder, the lowest rival that is unbeaten, unless the first ladder still bars the way to it.
    pub fn next_rivals(&self) -> impl Iterator<Item = Rival> {
        let lowest =
            Rival::ladders().filter_map(|rivals| rivals.iter().copied().find(|rival| !self.has_beaten(*rival)));
        lowest.filter(|rival| rival.gatekeeper().is_none_or(|gatekeeper| self.has_beaten(gatekeeper)))
    }

    /// Of the next rivals, the one on the lower rung, so that both ladders are climbed side by side.
    pub fn next(&self) -> Option<Rival> {
        self.next_rivals().min_by_key(|rival| *rival as usize % Rival::RUNGS)
    }

    /// Whether the rival may be played: it is beaten already, or it is next on its ladder.
    pub fn is_open(&self, rival: Rival) -> bool {
        self.has_beaten(rival) || self.next_rivals().any(|next| next == rival)
    }

    pub fn stars(&self) -> usize {
        self.0.iter().map(|rung| rung.stars()).sum()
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
            let is_beaten_in = |matches: &[Summary]| Ladder::of(person, matches).has_beaten(rival);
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
