//! What a screen is given to draw.

use std::rc::Rc;

use super::command::Pace;
use super::score::Score;
use crate::bots::Rival;
use crate::bots::rpsls::Habit;
use crate::local::draft::Draft;
use crate::local::{Commitment, Contest, CupMatch, Mode};
use crate::matches::notation::Notation;
use crate::matches::{AnyMatch, AnyMove, AnyView, Player, Status};
use crate::online::Due;
use crate::rules::{Dice, GameKind, Illegal, Seat, Step};
use crate::storage::{Place, Setup};

/// One moment of a match, live or replayed, as whoever is looking may see it.
#[derive(Clone, Debug)]
pub(crate) struct SeatView {
    pub kind: GameKind,
    /// `None` during a hand-over.
    pub board: Option<AnyView>,
    pub players: [Player; 2],
    pub status: Status,
    pub resigned: Option<Seat>,
    pub steps: usize,
    /// The latest step, unless it was made in secret.
    pub last_move: Option<AnyMove>,
    /// Once the match has ended, every move that was made in the open.
    pub moves: Vec<AnyMove>,
    /// Whether a hint or an undo was used.
    pub helped: bool,
    /// Whose secrets the board holds. `None` for a spectator.
    pub viewer: Option<Seat>,
    /// Whether a move by the viewer would be played, now or once the computer has answered.
    pub may_play: bool,
    pub awaited_person: Option<Seat>,
    pub hand_over: Option<Seat>,
    pub draft: Option<Draft>,
    /// Whether a person's secret move is waiting for the other's.
    pub half_sealed: bool,
    pub playback: Playback,
    /// For a match that is played on this device alone. A replay has neither this nor `remote`.
    pub live: Option<Live>,
    /// For a match with a friend on another device.
    pub remote: Option<Remote>,
}

#[derive(Clone, Debug)]
pub(crate) struct Remote {
    /// The viewer's move, while the friend's part of that step is still to come.
    pub pending: Option<AnyMove>,
    /// What the viewer is to do next, and what the friend is.
    pub due: [Option<Due>; 2],
    pub is_cup: bool,
    /// Of all the room's matches, or of its cup.
    pub score: Rc<Score>,
}

#[derive(Clone, Debug)]
pub(crate) struct Live {
    pub place: Place,
    /// What the options panel shows.
    pub setup: Setup,
    /// Whether what has been chosen needs a new match.
    pub has_offer: bool,
    /// Whether it plays by itself.
    pub is_watched: bool,
    /// Whether it goes too fast for anything but the tally to be shown.
    pub is_racing: bool,
    pub is_practice: bool,
    pub can_undo: bool,
    pub can_reopen: bool,
    pub commitments: Vec<Commitment>,
    pub contest: Option<Contest>,
    /// Who is to pick a corner in a cup's fight.
    pub picker: Option<Seat>,
    pub score: Rc<Score>,
    /// Casual's, once the match is over.
    pub habits: [Option<Habit>; 2],
    /// Luck for a hint at this step, which no bot draws on.
    pub dice: Dice,
}

/// A screen's passing state. None of it is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Playback {
    /// Whether computers and dice go on by themselves when nobody is playing.
    pub running: bool,
    pub pace: Pace,
    /// Stages of a reveal that are still hidden.
    pub beats_left: u8,
    /// Seconds until the next match.
    pub countdown: Option<u8>,
    pub hint: bool,
    /// Why the last move was not taken.
    pub refusal: Option<Illegal>,
    /// Whether the latest step was made on this screen, and so deserves its animation.
    pub fresh: bool,
}

impl SeatView {
    /// A match that is not being played here. `board` says how much of it may be seen.
    pub(crate) fn of(played: &AnyMatch, board: Option<AnyView>, playback: Playback) -> Self {
        Self {
            kind: played.game().kind(),
            board,
            players: played.players().clone(),
            status: played.status(),
            resigned: played.resigned(),
            steps: played.steps().len(),
            last_move: played.steps().last().and_then(open_move),
            moves: played
                .steps()
                .iter()
                .take_while(|_| played.status() != Status::Playing)
                .filter_map(open_move)
                .collect(),
            helped: played.hints() > 0 || played.undos() > 0,
            viewer: None,
            may_play: false,
            awaited_person: None,
            hand_over: None,
            draft: None,
            half_sealed: false,
            playback,
            live: None,
            remote: None,
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        Mode::of(self.players.each_ref().map(|player| player.level))
    }

    pub(crate) fn rival(&self) -> Option<Rival> {
        self.live.as_ref()?.contest.as_ref()?.rival()
    }

    /// On this device alone.
    pub(crate) fn cup(&self) -> Option<&CupMatch> {
        self.live.as_ref()?.contest.as_ref()?.cup()
    }

    pub(crate) fn is_cup(&self) -> bool {
        self.cup().is_some() || self.remote.as_ref().is_some_and(|remote| remote.is_cup)
    }

    /// The running score. A replay has none.
    pub(crate) fn score(&self) -> Option<&Score> {
        self.live.as_ref().map(|live| &*live.score).or(self.remote.as_ref().map(|remote| &*remote.score))
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    /// Whether the match has ended and all of it has been shown.
    pub(crate) fn is_over(&self) -> bool {
        !self.is_playing() && self.playback.beats_left == 0
    }

    /// Whether a person at this device is playing, and so may be offered moves.
    pub(crate) fn is_seated(&self) -> bool {
        self.is_playing() && self.viewer.is_some()
    }

    pub(crate) fn is_viewers_turn(&self) -> bool {
        self.is_seated() && self.awaited_person == self.viewer
    }
}

pub(crate) fn open_move(step: &Step<AnyMove>) -> Option<AnyMove> {
    if let Step::One(chosen) = step { Some(chosen.clone()) } else { None }
}
