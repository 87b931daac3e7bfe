//! What a session needs of the place where its match lives.

use std::rc::Rc;

use super::action::Action;
use super::command::{Command, Moment, Update};
use super::effects::{Effects, Notice, SoundCue};
use super::view::{Playback, SeatView};
use crate::games::{AnyDraft, AnyIllegal, AnyMove, GameKind};
use crate::rules::{Illegal, Seat};
use crate::storage::SavedMatch;
use crate::storage::people::People;
use crate::storage::settings::Settings;

/// Where a match lives: on this device, in a room, or in the daily.
pub trait Source: 'static {
    fn kind(&self) -> GameKind;

    /// The session compares this before and after each call, to see what has happened.
    fn progress(&self) -> Progress;

    /// The match as whoever is looking may see it.
    fn view(&self, playback: &Playback) -> SeatView;

    /// Makes the viewer's move, or refuses it and changes nothing.
    /// A local match may also hold it until the computer has answered, or pass over a slip of the finger.
    fn play(&mut self, chosen: AnyMove, cx: &mut Context) -> Result<(), AnyIllegal>;

    /// Whether the match has an end that has not been shown yet. The session then reveals it.
    fn has_new_result(&self) -> bool;

    fn result_cue(&self) -> SoundCue;

    /// The reveal is over.
    fn result_shown(&mut self, cx: &mut Context);

    /// When it next has something to do by itself.
    fn wait(&self) -> Option<Wait>;

    /// Does what [`Self::wait`] was for, or one short slice of it.
    /// An error is the refusal of a move that had been waiting.
    fn tick(&mut self, cx: &mut Context) -> Result<(), AnyIllegal>;

    fn update(&mut self, _update: Update, _cx: &mut Context) {}

    fn allows(&self, _action: Action) -> bool {
        false
    }

    /// Carries out an action that it allows.
    fn act(&mut self, _action: Action, _cx: &mut Context) -> Result<(), AnyIllegal> {
        Err(Illegal::OutOfTurn)
    }

    /// Takes a command that only some sources know. Any other must be refused.
    fn handle(&mut self, _command: Command, _cx: &mut Context) -> Result<(), AnyIllegal> {
        Err(Illegal::OutOfTurn)
    }

    /// The viewer's draft, if they have changed the one that they were handed.
    fn draft(&self) -> Option<&AnyDraft> {
        None
    }

    /// Keeps a draft, if it suits the position.
    fn set_draft(&mut self, _draft: AnyDraft, _cx: &mut Context) {}

    /// The whole match, if it can be brought back after another has replaced it.
    fn saved_match(&self) -> Option<SavedMatch> {
        None
    }

    /// Brings back a match that [`Self::saved_match`] gave.
    fn restore(&mut self, _saved: SavedMatch, _cx: &mut Context) {}

    /// In how many timed stages the latest news is shown. The screen has `seen` so many steps, unless it is opening.
    fn stages(&self, _seen: Option<usize>) -> usize {
        0
    }

    fn autoplay(&self) -> Autoplay {
        Autoplay::Never
    }

    /// Whether a countdown to a new match follows a person's match.
    fn starts_next_match(&self) -> bool {
        false
    }

    /// Called last after every command.
    fn settle(&mut self, _cx: &mut Context) {}
}

/// What a session shares with its source.
pub struct Context {
    pub(super) now: Moment,
    pub(super) settings: Rc<Settings>,
    pub(super) people: Rc<People>,
    /// What the command has led to so far.
    pub(super) effects: Effects,
    /// What was last replaced, while it can be had back.
    pub(super) put_aside: Option<PutAside>,
    /// The draft came whole from the game, so replacing it loses no work.
    pub(super) draft_is_dealt: bool,
}

pub(super) struct PutAside {
    /// A draft, with the key of the match that it belongs to.
    pub draft: Option<(u64, AnyDraft)>,
    pub saved: Option<SavedMatch>,
}

impl Context {
    pub(super) fn tell(&mut self, notice: Notice) {
        self.effects.notices.push(notice);
    }

    /// Keeps a match that is being replaced, and tells the player that it can be had back.
    pub(super) fn put_match_aside(&mut self, saved: SavedMatch, notice: Notice) {
        self.put_aside = Some(PutAside { draft: None, saved: Some(saved) });
        self.tell(notice);
    }
}

/// How far a match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// It changes whenever the source goes on to another match.
    pub match_key: u64,
    pub steps: usize,
    pub is_over: bool,
    pub viewer: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Now,
    /// This many milliseconds after the latest step, at normal speed.
    Pause(u32),
    /// Every so many milliseconds, to look at the clock.
    Poll(u32),
}

/// Whether a match plays by itself. The viewer can then pause it, step through it and set its pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autoplay {
    Never,
    /// The dice play it, once it is set going.
    Dice,
    /// Two computers play it. If they `never_pause`, results follow each other with no end.
    Computers {
        never_pause: bool,
    },
}
