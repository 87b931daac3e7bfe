//! What a match is played for, beyond its own result.

use super::cup_score::CupScore;
use crate::bots::Rival;
use crate::matches::Status;
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    Rung(Rival),
    Cup(CupMatch),
}

/// Tells a cup from every other, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CupId(pub u64);

/// Each match of a cup carries all that went before it, so the latest alone says how the cup stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CupMatch {
    /// Counts this device's cups. Zero in a room.
    pub number: u32,
    pub before: CupScore,
    /// The seat that the cup's first side has.
    pub first_side: Seat,
    /// In the fight, whether it is time to pick a corner.
    pub fighters_set: bool,
}

/// Each game has a current match on each track, so that a rung or a cup never replaces a match of the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Track {
    Free,
    Ladder,
    Cup,
}

impl Track {
    pub(crate) fn of(contest: Option<&Contest>) -> Self {
        match contest {
            None => Self::Free,
            Some(Contest::Rung(_)) => Self::Ladder,
            Some(Contest::Cup(_)) => Self::Cup,
        }
    }
}

impl Contest {
    pub(crate) fn rival(&self) -> Option<Rival> {
        if let Self::Rung(rival) = self { Some(*rival) } else { None }
    }

    pub(crate) fn cup(&self) -> Option<&CupMatch> {
        if let Self::Cup(cup) = self { Some(cup) } else { None }
    }
}

impl CupMatch {
    /// With this match, once it has a result.
    pub(crate) fn score(&self, status: Status) -> CupScore {
        let outcome = if let Status::Finished(outcome) = status { Some(outcome) } else { None };
        self.before.after(outcome, self.first_side)
    }

    /// Turns a pair by seat into one by side, and back.
    pub(crate) fn swapping<T>(&self, [one, two]: [T; 2]) -> [T; 2] {
        if self.first_side == Seat::One { [one, two] } else { [two, one] }
    }
}
