//! The one way into a session.

use std::rc::Rc;

use super::action::Action;
use super::view::Pace;
use crate::contests::Day;
use crate::games::{AnyDraft, AnyMove, AnyOptions};
use crate::online::RoomAction;
use crate::rules::{Dice, Seeds};
use crate::storage::history::Summary;
use crate::storage::people::People;
use crate::storage::settings::Settings;
use crate::storage::{SavedMatch, Setup};

/// All that a session knows of the world as a command comes in.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub time: u64,
    /// The local date.
    pub today: Day,
    /// Milliseconds on a clock that never goes back.
    pub elapsed: f64,
    /// Fresh entropy, which seeds any match that begins now.
    pub seed: u64,
    /// Fresh entropy, which salts any move that the computer seals now.
    pub salt: u128,
}

impl Moment {
    /// The seeds for the first match of a run.
    pub(super) fn seeds(self) -> Seeds {
        Seeds { game: self.seed, run: Dice::new(self.salt as u64).next_u64() }
    }
}

#[derive(Clone, Debug)]
pub enum Command {
    Play(AnyMove),
    /// The player has changed their draft by hand.
    Edit(AnyDraft),
    /// A preset, a shuffle or a hint replaces the draft. Work that was done by hand can be had back.
    Replace(AnyDraft),
    /// Brings back the draft or the match that was last replaced.
    GetItBack,
    Do(Action),

    /// Chooses how to play. It applies at once before the first move, and later is offered as a new match.
    Choose(Setup),
    /// Chooses options from the stage itself. In a game that only the dice play, that sets them rolling.
    SetOptions(AnyOptions),
    /// Something that concerns the room and not its match: an offer, a reaction or a name.
    Room(RoomAction),

    /// Starts or pauses a match that plays by itself.
    Run(bool),
    /// Shows one more step of such a match.
    Step,
    /// Goes to the end of a reveal, or of a match that the dice play.
    Skip,
    /// Cuts short the pause between the deciding move and the result.
    ShowResult,
    Pace(Pace),
    StopCountdown,

    /// The time that [`Effects::wake`](super::Effects::wake) asked for has come.
    Tick,
    /// Something has changed outside the session.
    Update(Update),
}

/// News from outside a session. A source ignores what does not concern it.
#[derive(Clone, Debug)]
pub enum Update {
    Preferences(Rc<Settings>, Rc<People>),
    /// The answer to [`Effects::read_history`](super::Effects::read_history).
    History(Rc<Vec<Summary>>),
    /// A save was refused, because another tab has taken the match this far.
    Overtaken(Rc<SavedMatch>),
    /// Another tab has written this key.
    WrittenElsewhere(String),
    RoomsChanged,
}
