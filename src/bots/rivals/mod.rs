//! The ladder's characters. Each is a level, a quirk and a short match.

use super::Quirk;
use super::rpsls::{Cue, Habit, Urge};
use crate::matches::{AnyOptions, Level};
use crate::rules::battleship::{self, Variant};
use crate::rules::rpsls::{self, Gesture, Length};
use crate::rules::{GameKind, Outcome, Seat, tic_tac_toe};

/// From the lowest rung up. The player has the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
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

pub(crate) struct Character {
    /// In addresses and stored matches.
    pub slug: &'static str,
    pub options: AnyOptions,
    pub level: Level,
    pub quirk: Quirk,
}

impl Rival {
    pub(crate) const ALL: [Self; 12] = {
        use Rival::*;
        [Rocco, Pip, Snips, Bubbles, Tempo, Mason, Echo, Blank, Marina, Oracle, Sage, Admiral]
    };

    pub(crate) fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rival| rival.character().slug == slug)
    }

    pub(crate) fn character(self) -> Character {
        use Level::{Casual, Expert, Random};
        let [rock, paper, scissors] = Gesture::CLASSIC;
        let throws = |classic, length| AnyOptions::Rpsls(rpsls::Options { classic, length });
        let always = |urge, times| Quirk::Habit(Habit { cue: Cue::Always, urge }, times);
        let board = |opener| AnyOptions::TicTacToe(tic_tac_toe::Options { opener });
        let variant = Variant { five_ships: true, may_touch: false };
        let (plans, sea) =
            (AnyOptions::X99(()), AnyOptions::Battleship(battleship::Options { variant, hit_shoots_again: false }));
        let (slug, options, level, quirk) = match self {
            Self::Rocco => ("rocco", throws(true, Length::FirstTo3), Casual, always(Urge::Throw(rock), 10)),
            Self::Pip => ("pip", board(Seat::One), Random, Quirk::None),
            Self::Snips => ("snips", plans, Casual, Quirk::Favourites([scissors; 3], 9)),
            Self::Bubbles => ("bubbles", sea, Casual, Quirk::Lapses(7)),
            Self::Tempo => ("tempo", plans, Casual, Quirk::Favourites([rock, paper, scissors], 6)),
            Self::Mason => ("mason", board(Seat::One), Casual, Quirk::Lapses(5)),
            Self::Echo => ("echo", throws(false, Length::FirstTo5), Casual, always(Urge::CopyTheirs, 8)),
            Self::Blank => ("blank", plans, Expert, Quirk::None),
            Self::Marina => ("marina", sea, Casual, Quirk::HugsShore),
            Self::Oracle => ("oracle", throws(false, Length::FirstTo5), Expert, Quirk::None),
            Self::Sage => ("sage", board(Seat::Two), Expert, Quirk::None),
            Self::Admiral => ("admiral", sea, Expert, Quirk::None),
        };
        Character { slug, options, level, quirk }
    }

    pub(crate) fn kind(self) -> GameKind {
        self.character().options.kind()
    }

    /// Nobody beats Expert at tic-tac-toe.
    pub(crate) fn yields_to_draw(self) -> bool {
        self.kind() == GameKind::TicTacToe && self.character().level == Level::Expert
    }

    pub(crate) fn is_beaten_by(self, outcome: Outcome) -> bool {
        outcome == Outcome::Win(Seat::One) || (outcome == Outcome::Draw && self.yields_to_draw())
    }

    pub(crate) fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
