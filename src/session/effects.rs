//! What a session asks its host to do. Only a room is saved without it, as `Rooms` must save when no screen is up too.

use std::rc::Rc;

use crate::contests::party::PartyMatch;
use crate::contests::{Attempt, Track};
use crate::games::{AnyIllegal, GameKind};
use crate::matches::Match;
use crate::storage::history::Scope;
use crate::storage::people::People;
use crate::storage::{MatchId, Save, SavedMatch, Setup, Storage};

/// What the host is to do after a command.
#[derive(Debug, Default)]
pub struct Effects {
    /// These are made first, with [`Self::write_to`].
    pub writes: Vec<Write>,
    /// These people are to play the next match.
    pub people: Option<Rc<People>>,
    /// A room was changed, so the rooms may have something to send.
    pub rooms_changed: bool,
    /// Read these matches, and send them back as [`Update::History`](super::Update::History).
    pub read_history: Option<Scope>,
    /// Send [`Command::Tick`](super::Command::Tick) in this many milliseconds. It replaces any earlier request.
    pub wake: Option<u32>,
    pub sound: Option<SoundCue>,
    /// What was put aside can no longer be had back, so the notice that offers it must go.
    pub withdraw_notice: bool,
    pub notices: Vec<Notice>,
    /// A match has ended, so the browser should be asked to keep the saves.
    pub ask_to_persist: bool,
    pub draw: bool,
}

#[derive(Debug)]
pub enum Write {
    Match(Save),
    MakeCurrent(MatchId, Track),
    Setup(Setup),
    /// The game is to open in this form from now on.
    Form(GameKind),
    Attempt(Box<Attempt>),
    /// A match of a party on this phone has ended, at this time.
    PartyResult(PartyMatch, Box<Match>, u64),
}

impl Effects {
    /// Makes the writes.
    /// If another tab is ahead, this stops and gives that tab's match, and the other effects are void.
    pub fn write_to(&mut self, storage: &Storage) -> Result<(), Box<SavedMatch>> {
        for write in self.writes.drain(..) {
            match write {
                Write::Match(save) => storage.save(save)?,
                Write::MakeCurrent(id, track) => storage.make_current(id, track),
                Write::Setup(setup) => storage.remember(&setup),
                Write::Form(kind) => storage.remember_form(kind),
                Write::Attempt(attempt) => storage.save_attempt(&attempt),
                Write::PartyResult(place, played, time) => storage.record_party_match(place, &played, time),
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundCue {
    /// The game's own sound for the latest step, or stage of a reveal.
    Step,
    /// The match has ended with no winner, or with none at this device.
    Drew,
    Won,
    Lost,
}

/// Something to tell the player in passing.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    KeptUnfinished,
    StartedAfresh,
    DraftReplaced,
    DraftPutAside,
    Kept,
    Practice,
    EarlierCup,
    /// This match stands in for a fight that an older release had set up.
    Redealt,
    NoSuchMatch,
    /// Another tab has taken the match further.
    MovedOn,
    /// A move made here has given way to one that the seat had already made in another browser.
    Overruled,
    Refused(AnyIllegal),
}

impl Notice {
    /// Whether it tells of something that [`Command::GetItBack`](super::Command::GetItBack) would bring back.
    pub fn can_get_back(&self) -> bool {
        matches!(self, Self::KeptUnfinished | Self::StartedAfresh | Self::DraftReplaced | Self::DraftPutAside)
    }
}
