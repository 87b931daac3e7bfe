//! The two ladders' characters. Each is a level with a quirk, and a match or a run of matches to win against it.
//!
//! Random throws win half of all matches of hands, however long. So a high rung asks for several wins in a row, and
//! its rival has a habit by which an attentive player can get them.

use crate::games::battleship::bot::BattleshipBot;
use crate::games::build::Build;
use crate::games::build::bot::BuildBot;
use crate::games::rpsls::bot::{Cue, Habit, RpslsBot, Urge};
use crate::games::rpsls::{self, Gesture, Length};
use crate::games::salvo::bot::SalvoBot;
use crate::games::tic_tac_toe::bot::TicTacToeBot;
use crate::games::ultimate::bot::UltimateBot;
use crate::games::vanishing::bot::VanishingBot;
use crate::games::x99::bot::X99Bot;
use crate::games::{AnyBot, AnyOptions, Bot, GameKind, Lapses, tic_tac_toe};
use crate::matches::{Match, Status};
use crate::rules::{Level, Outcome, Seat, Seeds};

/// From the lowest rung of the first ladder to the highest of the second. The player has the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Rocco,
    Pip,
    Snips,
    Bubbles,
    Tempo,
    Mason,
    Echo,
    Marina,
    Blank,
    Oracle,
    Sage,
    Admiral,
    Wisp,
    Bruno,
    Splash,
    Sprout,
    Misty,
    Rook,
    Shelly,
    Fern,
    Tempest,
    Kite,
    Ghost,
    Nova,
}

pub struct Character {
    /// Its name in addresses and in stored matches.
    pub slug: &'static str,
    pub options: AnyOptions,
    pub level: Level,
    /// How many matches in a row it takes to beat it.
    pub wins: u32,
}

impl Rival {
    pub const ALL: [Self; 24] = {
        use Rival::*;
        [
            Rocco, Pip, Snips, Bubbles, Tempo, Mason, Echo, Marina, Blank, Oracle, Sage, Admiral, Wisp, Bruno, Splash,
            Sprout, Misty, Rook, Shelly, Fern, Tempest, Kite, Ghost, Nova,
        ]
    };
    /// On each ladder.
    pub const RUNGS: usize = 12;

    pub fn ladders() -> impl Iterator<Item = &'static [Self]> {
        Self::ALL.chunks(Self::RUNGS)
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rival| rival.character().slug == slug)
    }

    pub fn character(self) -> Character {
        use GameKind::{Battleship, Build, Salvo, Ultimate, Vanishing, X99};
        use Level::{Casual, Expert, Random};
        let throws = |classic, length| AnyOptions::Rpsls(rpsls::Options { classic, length });
        let board = |opener| AnyOptions::TicTacToe(tic_tac_toe::Options { opener });
        let quick = AnyOptions::for_friends;
        let (slug, options, level, wins) = match self {
            Self::Rocco => ("rocco", throws(true, Length::FirstTo3), Casual, 1),
            Self::Pip => ("pip", board(Seat::One), Random, 1),
            Self::Snips => ("snips", quick(X99), Casual, 1),
            Self::Bubbles => ("bubbles", quick(Battleship), Casual, 1),
            Self::Tempo => ("tempo", quick(X99), Casual, 1),
            Self::Mason => ("mason", board(Seat::One), Casual, 1),
            Self::Echo => ("echo", throws(false, Length::FirstTo5), Casual, 1),
            Self::Marina => ("marina", quick(Battleship), Casual, 1),
            Self::Blank => ("blank", quick(X99), Casual, 4),
            Self::Oracle => ("oracle", throws(false, Length::FirstTo5), Casual, 4),
            Self::Sage => ("sage", board(Seat::Two), Expert, 1),
            Self::Admiral => ("admiral", quick(Battleship), Expert, 1),
            Self::Wisp => ("wisp", quick(Vanishing), Random, 1),
            Self::Bruno => ("bruno", quick(Build), Casual, 1),
            Self::Splash => ("splash", quick(Salvo), Casual, 1),
            Self::Sprout => ("sprout", quick(Ultimate), Casual, 1),
            Self::Misty => ("misty", quick(Vanishing), Casual, 1),
            Self::Rook => ("rook", quick(Ultimate), Casual, 1),
            Self::Shelly => ("shelly", quick(Build), Casual, 2),
            Self::Fern => ("fern", quick(Ultimate), Casual, 1),
            Self::Tempest => ("tempest", quick(Salvo), Expert, 2),
            Self::Kite => ("kite", quick(Ultimate), Casual, 1),
            Self::Ghost => ("ghost", quick(Vanishing), Expert, 1),
            Self::Nova => ("nova", quick(Ultimate), Casual, 1),
        };
        Character { slug, options, level, wins }
    }

    /// Its level's bot, with its quirk.
    pub fn bot(self, seeds: Seeds) -> AnyBot {
        let level = self.character().level;
        let [rock, paper, scissors] = Gesture::CLASSIC;
        let throwing = |urge, times| {
            AnyBot::Rpsls(RpslsBot::new(level, seeds).with_habit(Habit { cue: Cue::Always, urge }, times).into())
        };
        let planning = |gestures, times| AnyBot::X99(X99Bot::new(level, seeds).with_favourites(gestures, times).into());
        let building =
            |points, times| AnyBot::Build(BuildBot::new(level, seeds).with_favourite(Build(points), times).into());
        let looking_ahead = |marks, lapses| {
            AnyBot::Ultimate(UltimateBot::new(level, seeds).with_depth(marks).with_lapses(Lapses(lapses)).into())
        };
        match self {
            Self::Rocco => throwing(Urge::Throw(rock), 10),
            Self::Snips => planning([scissors; 3], 9),
            Self::Bubbles => AnyBot::Battleship(BattleshipBot::new(level, seeds).with_lapses(Lapses(7)).into()),
            Self::Tempo => planning([rock, paper, scissors], 6),
            Self::Mason => AnyBot::TicTacToe(TicTacToeBot::new(level, seeds).with_lapses(Lapses(5)).into()),
            Self::Echo => throwing(Urge::CopyTheirs, 8),
            Self::Blank => planning([paper, paper, rock], 6),
            Self::Marina => AnyBot::Battleship(BattleshipBot::new(level, seeds).hugging_shore().into()),
            Self::Oracle => throwing(Urge::BeatTheirs, 8),
            Self::Bruno => building([0, 10, 0], 10),
            Self::Splash => AnyBot::Salvo(SalvoBot::new(level, seeds).with_lapses(Lapses(5)).into()),
            Self::Shelly => building([0, 0, 10], 9),
            Self::Misty => AnyBot::Vanishing(VanishingBot::new(level, seeds).with_lapses(Lapses(1)).into()),
            Self::Rook => looking_ahead(1, 4),
            Self::Fern => looking_ahead(2, 1),
            Self::Kite => looking_ahead(4, 0),
            Self::Nova => looking_ahead(7, 0),
            Self::Pip | Self::Sage | Self::Admiral | Self::Wisp | Self::Sprout | Self::Tempest | Self::Ghost => {
                AnyBot::new(self.kind(), level, seeds)
            }
        }
    }

    pub fn kind(self) -> GameKind {
        self.character().options.kind()
    }

    /// Whether a draw counts as beating it, as nobody beats Expert at tic-tac-toe.
    pub fn yields_to_draw(self) -> bool {
        self.kind() == GameKind::TicTacToe && self.character().level == Level::Expert
    }

    /// Whether a match with this outcome counts towards beating it.
    pub fn is_beaten_by(self, outcome: Outcome) -> bool {
        outcome == Outcome::Win(Seat::One) || (outcome == Outcome::Draw && self.yields_to_draw())
    }

    /// The next on its own ladder.
    pub fn above(self) -> Option<Self> {
        let place = self as usize + 1;
        (!place.is_multiple_of(Self::RUNGS)).then(|| Self::ALL[place])
    }

    /// On the second ladder, the rival at the same height on the first, who must be beaten before it.
    pub fn gatekeeper(self) -> Option<Self> {
        (self as usize).checked_sub(Self::RUNGS).map(|place| Self::ALL[place])
    }
}

/// A match's place in a run of wins against a rival. It carries all that came before it, so no deletion can mend a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RungMatch {
    pub rival: Rival,
    /// How many more wins must follow a win in this match.
    pub wins_to_follow: u32,
    /// An earlier win of the run took a hint or an undo.
    pub was_helped: bool,
}

impl RungMatch {
    pub fn first(rival: Rival) -> Self {
        Self { rival, wins_to_follow: rival.character().wins - 1, was_helped: false }
    }

    /// How many wins of the run came before this match.
    pub fn wins_before(self) -> u32 {
        Self::first(self.rival).wins_to_follow.saturating_sub(self.wins_to_follow)
    }

    /// The wins of the run, when this match stands so.
    pub fn wins_at(self, status: Status) -> u32 {
        match status {
            Status::Finished(outcome) if self.rival.is_beaten_by(outcome) => self.wins_before() + 1,
            Status::Finished(Outcome::Win(_)) => 0,
            _ => self.wins_before(),
        }
    }

    pub fn is_won_by(self, outcome: Outcome) -> bool {
        self.wins_to_follow == 0 && self.rival.is_beaten_by(outcome)
    }

    /// The match that follows this one. A draw leaves the run as it was, and anything but a win or a draw ends it.
    pub fn after(self, played: &Match) -> Self {
        let was_helped = self.was_helped || played.hints() > 0 || played.undos() > 0;
        match played.status() {
            Status::Finished(outcome) if self.is_won_by(outcome) => Self::first(self.rival),
            Status::Finished(outcome) if self.rival.is_beaten_by(outcome) => {
                Self { wins_to_follow: self.wins_to_follow - 1, was_helped, ..self }
            }
            Status::Finished(Outcome::Draw) if self.wins_before() > 0 => Self { was_helped, ..self },
            Status::Playing if !played.person_has_moved() => self,
            _ => Self::first(self.rival),
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
