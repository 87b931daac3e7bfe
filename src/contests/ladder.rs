//! The ladder's characters. Each is a short match against a level, and some have a quirk.

use crate::games::battleship::bot::BattleshipBot;
use crate::games::battleship::{self, Variant};
use crate::games::rpsls::bot::{Cue, Habit, RpslsBot, Urge};
use crate::games::rpsls::{self, Gesture, Length};
use crate::games::tic_tac_toe::bot::TicTacToeBot;
use crate::games::x99::bot::X99Bot;
use crate::games::{AnyBot, AnyOptions, Bot, GameKind, Lapses, tic_tac_toe};
use crate::rules::{Level, Outcome, Seat, Seeds};

/// From the lowest rung up. The player has the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Rocco,
    Pip,
    Snips,
    Bubbles,
    Tempo,
    Mason,
    Echo,
    Blank,
    Marina,
    Oracle,
    Sage,
    Admiral,
}

pub struct Character {
    /// Its name in addresses and in stored matches.
    pub slug: &'static str,
    pub options: AnyOptions,
    pub level: Level,
}

impl Rival {
    pub const ALL: [Self; 12] = {
        use Rival::*;
        [Rocco, Pip, Snips, Bubbles, Tempo, Mason, Echo, Blank, Marina, Oracle, Sage, Admiral]
    };

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rival| rival.character().slug == slug)
    }

    pub fn character(self) -> Character {
        use Level::{Casual, Expert, Random};

        let throws = |classic, length| AnyOptions::Rpsls(rpsls::Options { classic, length });

        let board = |opener| AnyOptions::TicTacToe(tic_tac_toe::Options { opener });
        let variant = Variant { five_ships: true, may_touch: false };
        let (plans, sea) =
            (AnyOptions::X99(()), AnyOptions::Battleship(battleship::Options { variant, hit_shoots_again: false }));
        let (slug, options, level) = match self {
            Self::Rocco => ("rocco", throws(true, Length::FirstTo3), Casual),
            Self::Pip => ("pip", board(Seat::One), Random),
            Self::Snips => ("snips", plans, Casual),
            Self::Bubbles => ("bubbles", sea, Casual),
            Self::Tempo => ("tempo", plans, Casual),
            Self::Mason => ("mason", board(Seat::One), Casual),
            Self::Echo => ("echo", throws(false, Length::FirstTo5), Casual),
            Self::Blank => ("blank", plans, Expert),
            Self::Marina => ("marina", sea, Casual),
            Self::Oracle => ("oracle", throws(false, Length::FirstTo5), Expert),
            Self::Sage => ("sage", board(Seat::Two), Expert),
            Self::Admiral => ("admiral", sea, Expert),
        };
        Character { slug, options, level }
    }

    /// Its level's bot, with its quirk.
    pub fn bot(self, seeds: Seeds) -> AnyBot {
        let level = self.character().level;
        let [rock, paper, scissors] = Gesture::CLASSIC;
        let throwing = |urge, times| RpslsBot::new(level, seeds).with_habit(Habit { cue: Cue::Always, urge }, times);
        let planning = |favourites, times| X99Bot::new(level, seeds).with_favourites(favourites, times);
        match self {
            Self::Rocco => AnyBot::Rpsls(throwing(Urge::Throw(rock), 10).into()),
            Self::Snips => AnyBot::X99(planning([scissors; 3], 9).into()),
            Self::Bubbles => AnyBot::Battleship(BattleshipBot::new(level, seeds).with_lapses(Lapses(7)).into()),
            Self::Tempo => AnyBot::X99(planning([rock, paper, scissors], 6).into()),
            Self::Mason => AnyBot::TicTacToe(TicTacToeBot::new(level, seeds).with_lapses(Lapses(5)).into()),
            Self::Echo => AnyBot::Rpsls(throwing(Urge::CopyTheirs, 8).into()),
            Self::Marina => AnyBot::Battleship(BattleshipBot::new(level, seeds).hugging_shore().into()),
            Self::Pip | Self::Blank | Self::Oracle | Self::Sage | Self::Admiral => {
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

    pub fn is_beaten_by(self, outcome: Outcome) -> bool {
        outcome == Outcome::Win(Seat::One) || (outcome == Outcome::Draw && self.yields_to_draw())
    }

    pub fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
