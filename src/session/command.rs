//! The one way into a session, and the one way out.

use std::rc::Rc;

use crate::bots::Seeds;
use crate::local::Track;
use crate::local::draft::Draft;
use crate::matches::{AnyMove, AnyOptions};
use crate::rules::{Dice, Seat};
use crate::storage::history::{Scope, Summary};
use crate::storage::people::People;
use crate::storage::settings::Settings;
use crate::storage::{MatchId, Save, SavedMatch, Setup};

/// All that a session knows of the world as a command comes in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    /// Milliseconds since 1970.
    pub time: u64,
    /// Milliseconds on a clock that never goes back.
    pub elapsed: f64,
    /// Fresh entropy, which seeds any match that begins now.
    pub seed: u64,
    /// Fresh entropy, which salts any move that the computer seals now.
    pub salt: u128,
}

impl Moment {
    /// For the first match of a run.
    pub(super) fn seeds(self) -> Seeds {
        Seeds { game: self.seed, run: Dice::new(self.salt as u64).next_u64() }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Play(AnyMove),
    /// The player has changed what they have in hand.
    Edit(Draft),
    /// A preset, a shuffle or a hint takes its place. Work done by hand can be had back.
    Replace(Draft),
    /// The awaited person has the device.
    Take,
    Undo,
    Hint,
    End,
    Reopen,

    NewMatch,
    /// Applies at once before the first move, and later is offered as a new match.
    Choose(Setup),
    /// Chooses options and sets the dice rolling.
    Launch(AnyOptions),
    /// In a fight whose fighters the other side has set.
    PickCorner(Seat),
    DeclineOffer,
    GetItBack,
    /// Puts a match between computers in history.
    Keep,

    Run(bool),
    Step,
    Skip,
    Pace(Pace),
    StopCountdown,

    /// The time that [`Effect::Wake`] asked for has come.
    Tick,
    /// The settings or the people have changed.
    Prefer(Rc<Settings>, Rc<People>),
    /// The answer to [`Effect::ReadHistory`].
    History(Rc<Vec<Summary>>),
    /// A save was refused, as another tab has taken the match further.
    Overtaken(Rc<SavedMatch>),
    /// Another tab has just written this match.
    WrittenElsewhere(Rc<SavedMatch>),
}

#[derive(Debug)]
pub(crate) enum Effect {
    Save(Save),
    MakeCurrent(MatchId, Track),
    Remember(Setup),
    /// These people are to play the next match.
    Seat(Rc<People>),
    ReadHistory(Scope),
    /// Send [`Command::Tick`] in this many milliseconds. Any earlier request is void once a command has come in.
    Wake(u32),
    Sound(SoundCue),
    Tell(Notice),
    /// What was put aside can no longer be had back.
    Withdraw,
    /// A match in history has ended, so storage is worth protecting.
    Persist,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SoundCue {
    Step,
    Beat,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    // These four can be had back with [`Command::GetItBack`].
    KeptUnfinished,
    StartedAfresh,
    DraftReplaced,
    DraftPutAside,

    Kept,
    Practice,
    EarlierCup,
    NoSuchMatch,
    MovedOn,
}

/// How fast a watched match goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pace {
    PlayerMoves,
    #[default]
    Normal,
    Double,
    Quadruple,
    Max,
}

impl Pace {
    pub(crate) const ALL: [Self; 5] = [Self::PlayerMoves, Self::Normal, Self::Double, Self::Quadruple, Self::Max];

    /// How long a pause of `millis` lasts at this pace.
    pub(crate) fn scale(self, millis: u32) -> u32 {
        millis * [8, 4, 2, 1, 0][self as usize] / 4
    }
}
