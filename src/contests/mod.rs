//! What spans matches: the ladder, the cup and the daily. Each is a list of particular games, so these files name them.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod beginner;
mod cup;
mod daily;
mod ladder;

pub use cup::{CupId, CupMatch, CupScore};
pub use daily::{Attempt, Day, ParEstimator};
pub use ladder::{Character, Rival, RungMatch};

/// What a match is played for, beyond its own result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    Rung(RungMatch),
    Cup(CupMatch),
}

impl Contest {
    pub fn rung(&self) -> Option<RungMatch> {
        if let Self::Rung(rung) = self { Some(*rung) } else { None }
    }

    pub fn rival(&self) -> Option<Rival> {
        self.rung().map(|rung| rung.rival)
    }

    pub fn cup(&self) -> Option<&CupMatch> {
        if let Self::Cup(cup) = self { Some(cup) } else { None }
    }
}

/// Each game has a current match on each track, so that a rung or a cup never replaces a match of the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Free,
    Ladder,
    Cup,
}

impl Track {
    pub fn of(contest: Option<&Contest>) -> Self {
        match contest {
            None => Self::Free,
            Some(Contest::Rung(_)) => Self::Ladder,
            Some(Contest::Cup(_)) => Self::Cup,
        }
    }
}
