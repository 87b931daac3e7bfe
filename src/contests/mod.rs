//! What spans matches: the ladder, the cup, the daily and a party. Each lists particular games, so these files name them.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod beginner;
mod cup;
mod daily;
mod ladder;
pub mod party;

pub use cup::{CupId, CupMatch, CupScore};
pub use daily::{Attempt, Day, ParEstimator};
pub use ladder::{Character, Rival, RungMatch};
use party::PartyMatch;

/// What a match is played for, beyond its own result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    Rung(RungMatch),
    Cup(CupMatch),
    Party(PartyMatch),
}

impl Contest {
    pub fn rung(&self) -> Option<RungMatch> {
        if let Self::Rung(rung) = self { Some(*rung) } else { None }
    }

    pub fn rival(&self) -> Option<Rival> {
        self.rung().map(|rung| rung.rival)
    }

    pub fn party(&self) -> Option<PartyMatch> {
        if let Self::Party(party) = self { Some(*party) } else { None }
    }

    pub fn cup(&self) -> Option<&CupMatch> {
        if let Self::Cup(cup) = self { Some(cup) } else { None }
    }
}

/// Each game has a current match on each track, so that a contest never replaces a match of the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Free,
    Ladder,
    Cup,
    Party,
}

impl Track {
    /// Whether its results are final, and so are won without hints, undo or a fresh start.
    pub fn is_strict(self) -> bool {
        matches!(self, Self::Cup | Self::Party)
    }

    pub fn of(contest: Option<&Contest>) -> Self {
        match contest {
            None => Self::Free,
            Some(Contest::Rung(_)) => Self::Ladder,
            Some(Contest::Cup(_)) => Self::Cup,
            Some(Contest::Party(_)) => Self::Party,
        }
    }
}
