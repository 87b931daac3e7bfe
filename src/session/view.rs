//! What a screen is given to draw.

use std::rc::Rc;

use super::action::Action;
use crate::contests::{Rival, RungMatch, Track};
use crate::games::{AnyBoard, AnyDraft, AnyIllegal, AnyMove, GameKind};
use crate::local::Mode;
use crate::matches::{Match, Player, Status, Token};
use crate::rules::{BySeat, Dice, Seat, Seeds, Step};
use crate::storage::rivalries::HeadToHead;

/// One moment of a match, live or replayed, as whoever is looking may see it.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub kind: GameKind,
    /// `None` during a hand-over.
    pub board: Option<AnyBoard>,
    pub players: BySeat<Player>,
    pub status: Status,
    pub resigned: Option<Seat>,
    pub steps: usize,
    /// Every move that was made in the open.
    pub moves: Vec<AnyMove>,
    /// A hint or an undo was used.
    pub helped: bool,
    pub is_replay: bool,

    /// Whose secrets the board holds. `None` for a spectator.
    pub viewer: Option<Seat>,
    /// Two people are looking at this one screen.
    pub shares_screen: bool,
    pub awaited_person: Option<Seat>,
    /// The person who must take the device before anything more is shown.
    pub hand_over: Option<Seat>,
    /// A move by the viewer would be played, now or once the computer has answered.
    pub may_play: bool,
    /// A draft would be kept.
    pub may_draft: bool,
    pub draft: Option<AnyDraft>,
    /// A person's secret move is waiting for the other's.
    pub is_half_sealed: bool,
    /// The viewer's own move, while the other side's part of that step is still to come.
    pub pending_move: Option<AnyMove>,
    pub allowed: Vec<Action>,

    /// The running score. A replay has none.
    pub score: Option<Rc<Score>>,
    pub track: Track,
    pub rung: Option<RungMatch>,
    /// Once the match is over, the seeds of each Casual computer, from which a game can tell its habits.
    pub casual_seeds: BySeat<Option<Seeds>>,
    /// Luck for a hint at this step, which no bot draws on.
    pub hint_dice: Option<Dice>,

    /// The match is playing by itself.
    pub is_watched: bool,
    /// It goes too fast for anything but the tally to be shown.
    pub is_racing: bool,
    pub playback: Playback,
}

impl SeatView {
    /// A match as a spectator sees it. `board` says how much of it may be seen.
    pub fn of(played: &Match, board: Option<AnyBoard>, playback: Playback) -> Self {
        Self {
            kind: played.kind(),
            board,
            players: played.players().clone(),
            status: played.status(),
            resigned: played.resigned(),
            steps: played.steps().len(),
            moves: played.steps().iter().filter_map(Step::open_move).cloned().collect(),
            helped: played.hints() > 0 || played.undos() > 0,
            is_replay: false,
            viewer: None,
            shares_screen: false,
            awaited_person: None,
            hand_over: None,
            may_play: false,
            may_draft: false,
            draft: None,
            is_half_sealed: false,
            pending_move: None,
            allowed: Vec::new(),
            score: None,
            track: Track::Free,
            rung: None,
            casual_seeds: BySeat(None, None),
            hint_dice: None,
            is_watched: false,
            is_racing: false,
            playback,
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        self.allowed.contains(&action)
    }

    pub fn mode(&self) -> Mode {
        Mode::of(self.players.as_ref().map(|player| player.level))
    }

    pub fn rival(&self) -> Option<Rival> {
        self.rung.map(|rung| rung.rival)
    }

    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    /// Whether the match has ended and all of it has been shown.
    pub fn is_over(&self) -> bool {
        !self.is_playing() && self.playback.stages_left == 0
    }

    /// The status, without a result that is still to be shown.
    pub fn shown_status(&self) -> Status {
        if self.is_over() { self.status } else { Status::Playing }
    }

    /// Whether a person at this device is playing, and so may be offered moves.
    pub fn is_seated(&self) -> bool {
        self.is_playing() && self.viewer.is_some()
    }

    pub fn is_viewers_turn(&self) -> bool {
        self.is_seated() && self.awaited_person == self.viewer
    }
}

/// A screen's passing state. None of it is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Playback {
    /// Computers and dice go on by themselves.
    pub running: bool,
    pub pace: Pace,
    /// How many stages of a reveal are still hidden.
    pub stages_left: usize,
    /// The one stage left shows the deciding move like any other, before the result.
    pub holds_result: bool,
    /// Seconds until the next match.
    pub countdown: Option<u8>,
    /// The hint is showing.
    pub hint: bool,
    /// Why the last move was not taken.
    pub refusal: Option<AnyIllegal>,
    /// The latest step was made on this screen, and so deserves its animation.
    pub fresh: bool,
}

/// How fast a watched match goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    Half,
    #[default]
    Normal,
    Double,
    Quadruple,
    Max,
}

impl Pace {
    pub const ALL: [Self; 5] = [Self::Half, Self::Normal, Self::Double, Self::Quadruple, Self::Max];

    /// How long a pause of `millis` lasts at this pace.
    pub fn scale(self, millis: u32) -> u32 {
        match self {
            Self::Half => millis * 2,
            Self::Normal => millis,
            Self::Double => millis / 2,
            Self::Quadruple => millis / 4,
            Self::Max => 0,
        }
    }
}

/// The running score of two rivals, by the seats that they have now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    pub scope: ScoreScope,
    pub wins: BySeat<u32>,
    pub draws: u32,
    /// The latest matches of this game that each has won.
    pub walls: BySeat<Vec<PastMatch>>,
    /// Their latest matches of this game, whoever won.
    pub recent: Vec<PastMatch>,
    /// Their results in every game. It is complete only between two people.
    pub head_to_head: HeadToHead,
}

/// Which matches a score counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScoreScope {
    #[default]
    ThisGame,
    /// This game's other matches. The one on the screen is practice, and will not count.
    Practice,
    AllGames,
    Cup,
}

/// How an earlier match between the same rivals ended.
#[derive(Clone, Debug, PartialEq)]
pub struct PastMatch {
    pub board: AnyBoard,
    pub tokens: BySeat<Token>,
    /// The seat that each of today's seats had in it.
    pub seats: BySeat<Seat>,
}
