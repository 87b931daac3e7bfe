//! The habits that a thrower can have. Casual acts on one, and the coach looks for them all.

use crate::games::rpsls::Gesture;

/// When a habit shows, going by the thrower's last round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Always,
    Won,
    Lost,
    Tied,
    Threw(Gesture),
}

/// What is thrown then. "Own" and "theirs" are the last round's throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urge {
    Throw(Gesture),
    Repeat,
    Change,
    CopyTheirs,
    BeatTheirs,
    BeatOwn,
    LoseToOwn,
    LoseToTheirs,
    /// The next of the five, in the order of their names.
    Onward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    pub cue: Cue,
    pub urge: Urge,
}

impl Cue {
    pub fn follows(self, [own, theirs]: [Gesture; 2]) -> bool {
        match self {
            Self::Always => true,
            Self::Won => own.beats(theirs),
            Self::Lost => theirs.beats(own),
            Self::Tied => own == theirs,
            Self::Threw(gesture) => own == gesture,
        }
    }
}

impl Urge {
    pub fn favourite(self) -> Option<Gesture> {
        if let Self::Throw(gesture) = self { Some(gesture) } else { None }
    }

    pub fn allows(self, [own, theirs]: [Gesture; 2], next: Gesture) -> bool {
        match self {
            Self::Throw(gesture) => next == gesture,
            Self::Repeat => next == own,
            Self::Change => next != own,
            Self::CopyTheirs => next == theirs,
            Self::BeatTheirs => next.beats(theirs),
            Self::BeatOwn => next.beats(own),
            Self::LoseToOwn => own.beats(next),
            Self::Onward => next.index() == (own.index() + 1) % Gesture::COUNT,
            Self::LoseToTheirs => theirs.beats(next),
        }
    }
}
