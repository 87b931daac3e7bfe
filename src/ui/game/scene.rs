//! The contract between the shared screen and a game's own board.

use std::rc::Rc;

use yew::prelude::*;

use super::Reviewed;
use super::playback::Playback;
use crate::bots::Seeds;
use crate::browser::sound::Cue;
use crate::journal::MatchId;
use crate::play::{Level, Match, Player, Status};
use crate::rules::{Dice, Seat};
use crate::table::Tabled;
use crate::ui::route::Mode;
use crate::ui::widgets::{Button, Cast};

/// What a screen can ask of its session, apart from moves and options.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum Control {
    Draft(String),
    /// Puts a remark in the status line until the next step.
    Say(String),
    Pass,
    Take,
    Undo,
    Hint,
    End,
    Reopen,
    NewMatch,
    Seats([Option<Level>; 2]),
    AcceptOffer,
    DeclineOffer,
    GetItBack,
    Keep,
    Run(bool),
    Step,
    Skip,
    Pace(usize),
    StopCountdown,
}

/// The part of a scene that is the same in every game.
pub(in crate::ui) struct Context {
    pub players: [Player; 2],
    pub cast: Cast,
    pub status: Status,
    pub steps: usize,
    pub id: Option<MatchId>,
    /// Whose secrets may be drawn. A spectator, who is `None`, sees all.
    pub viewer: Option<Seat>,
    pub awaited_person: Option<Seat>,
    pub hand_over: Option<Seat>,
    /// Whether a person's secret move is waiting for the other's.
    pub sealed_by_person: bool,
    pub draft: String,
    pub playback: Playback,
    /// `None` in a replay, which cannot be changed.
    pub live: Option<Live>,
}

pub(in crate::ui) struct Live {
    pub control: Callback<Control>,
    pub seeds: [Seeds; 2],
    /// The viewer's luck for this step.
    pub dice: Dice,
}

impl Context {
    /// What a spectator of a match that cannot be changed would have.
    pub(super) fn watching(
        players: &[Player; 2],
        cast: Cast,
        status: Status,
        steps: usize,
        playback: &Playback,
    ) -> Self {
        Self {
            players: players.clone(),
            cast,
            status,
            steps,
            id: None,
            viewer: None,
            awaited_person: None,
            hand_over: None,
            sealed_by_person: false,
            draft: String::new(),
            playback: playback.clone(),
            live: None,
        }
    }

    pub fn mode(&self) -> Mode {
        Mode::of(self.levels())
    }

    pub fn levels(&self) -> [Option<Level>; 2] {
        self.players.each_ref().map(|player| player.level)
    }

    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    /// Whether a person at this device is playing, and so may be offered moves.
    pub fn is_seated(&self) -> bool {
        self.live.is_some() && self.is_playing() && self.viewer.is_some()
    }

    pub fn is_viewers_turn(&self) -> bool {
        self.is_seated() && self.awaited_person == self.viewer
    }

    pub fn control(&self) -> Callback<Control> {
        self.live.as_ref().map(|live| live.control.clone()).unwrap_or_default()
    }

    pub fn button(&self, label: &str, control: Control) -> Button {
        Button::new(label, self.control().reform(move |()| control.clone()))
    }

    pub fn dice(&self) -> Dice {
        self.live.as_ref().map_or_else(|| Dice::new(0), |live| live.dice.clone())
    }
}

/// One moment of a match, live or replayed.
#[derive(Clone)]
pub(in crate::ui) struct Scene<G: Tabled> {
    pub played: Rc<Match<G>>,
    pub cx: Rc<Context>,
    pub play: Callback<G::Move>,
    pub configure: Callback<G::Options>,
}

impl<G: Tabled> PartialEq for Scene<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.cx, &other.cx)
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct SceneProps<G: Tabled> {
    pub scene: Scene<G>,
}

/// A game's own part of the interface.
pub(in crate::ui) trait Screen: Tabled {
    /// What each level does, in a line. `None` for a game that has no seats to fill.
    const LEVELS: Option<[&'static str; 3]>;
    /// How long a watched step stays up at normal speed.
    const STEP_MILLIS: u32;
    const UNDO: bool = false;
    /// Whether the next match starts by itself.
    const COUNTDOWN: bool = false;
    /// Timed stages in which the last step of a match is revealed.
    const REVEAL_BEATS: u8 = 0;

    fn stage(scene: &Scene<Self>) -> Html;
    /// The status lines, each with the step that it tells of.
    fn narrate(scene: &Scene<Self>) -> Vec<(usize, String)>;
    /// The sound of the latest step.
    fn cue(&self) -> Cue;
    fn rules(options: &Self::Options) -> Vec<Html>;
    fn review(reviewed: Reviewed<Self>) -> Html;

    fn options_form(_options: &Self::Options, _set: &Callback<Self::Options>) -> Vec<Html> {
        Vec::new()
    }

    /// `None` for a game with no hint button.
    fn can_hint(scene: &Scene<Self>) -> Option<bool> {
        Some(scene.cx.is_viewers_turn())
    }

    /// The options for the match after one with these.
    fn next_options(options: &Self::Options) -> Self::Options {
        options.clone()
    }

    fn cast(played: &Match<Self>, own: bool) -> Cast {
        Cast::of(played.players(), own)
    }
}
