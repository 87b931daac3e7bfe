//! The habits that a thrower can have. Casual acts on one, and the coach looks for them all.

use crate::rules::rpsls::Gesture;

/// When a habit shows, going by the thrower's last round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Always,
    Won,
    Lost,
    Tied,
    Threw(Gesture),
}

/// What is thrown then. "Own" and "theirs" are the last round's throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urge {
    Throw(Gesture),
    Repeat,
    Change,
    CopyTheirs,
    BeatTheirs,
    BeatOwn,
    LoseToOwn,
    LoseToTheirs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Habit {
    pub cue: Cue,
    pub urge: Urge,
}

/// The words for one thrower and their opponent.
pub(crate) struct Voice {
    /// The subject, with whatever goes before a plain verb: "you", "it tended to".
    pub subject: &'static str,
    pub object: &'static str,
    pub own: &'static str,
    pub theirs: &'static str,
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
    pub fn allows(self, [own, theirs]: [Gesture; 2], next: Gesture) -> bool {
        match self {
            Self::Throw(gesture) => next == gesture,
            Self::Repeat => next == own,
            Self::Change => next != own,
            Self::CopyTheirs => next == theirs,
            Self::BeatTheirs => next.beats(theirs),
            Self::BeatOwn => next.beats(own),
            Self::LoseToOwn => own.beats(next),
            Self::LoseToTheirs => theirs.beats(next),
        }
    }
}

impl Habit {
    /// A sentence without its full stop: "After a loss you switch to what beat you".
    pub fn describe(self, voice: &Voice) -> String {
        let when = match self.cue {
            Cue::Always => ["", "", ""],
            Cue::Won => ["After a win ", "", ""],
            Cue::Lost => ["After a loss ", "", ""],
            Cue::Tied => ["After a tie ", "", ""],
            Cue::Threw(gesture) => ["After throwing ", gesture.noun(), " "],
        };
        let what = match self.urge {
            Urge::Throw(gesture) => ["throw ", gesture.noun(), ""],
            Urge::Repeat => ["repeat ", voice.own, " last throw"],
            Urge::Change => ["switch away from ", voice.own, " last throw"],
            Urge::CopyTheirs if self.cue == Cue::Lost => ["switch to what beat ", voice.object, ""],
            Urge::CopyTheirs => ["copy ", voice.theirs, " last throw"],
            Urge::BeatTheirs => ["throw what beats ", voice.theirs, " last throw"],
            Urge::BeatOwn => ["move on to what beats ", voice.own, " own last throw"],
            Urge::LoseToOwn => ["move on to what loses to ", voice.own, " own last throw"],
            Urge::LoseToTheirs => ["throw what loses to ", voice.theirs, " last throw"],
        };
        let mut text = String::new();
        for words in [when, [voice.subject, " ", ""], what].as_flattened() {
            text.push_str(words);
        }
        if let Some(initial) = text.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        text
    }
}
