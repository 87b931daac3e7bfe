//! What the command line calls each game, variant and level.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::games::battleship::{self, Variant};
use crate::games::{GameKind, rpsls};
use crate::rules::Level;

pub(super) const VARIANT_HELP: &str =
    "rpsls: five or three; battleship: ten-apart, ten-touching, five-apart or five-touching";

/// The games in which the computer has choices to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum GameName {
    Rpsls,
    X99,
    TicTacToe,
    Battleship,
}

impl GameName {
    pub fn slug(self) -> &'static str {
        [GameKind::Rpsls, GameKind::X99, GameKind::TicTacToe, GameKind::Battleship][self as usize].slug()
    }
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(level_name(*self)))
    }
}

pub(super) fn level_name(level: Level) -> &'static str {
    ["random", "casual", "expert"][level as usize]
}

/// A game with its options.
#[derive(Clone, Copy, Debug)]
pub(super) enum Setting {
    Rpsls(rpsls::Options),
    X99,
    TicTacToe,
    Battleship(battleship::Options),
}

impl Setting {
    /// Those with the given names, each game's default first; never none.
    pub fn matching(game: Option<GameName>, variant: Option<&str>) -> Result<Vec<Self>, String> {
        let throws = [false, true].map(|classic| Self::Rpsls(rpsls::Options { classic, ..Default::default() }));
        let fleets =
            Variant::ALL.map(|variant| Self::Battleship(battleship::Options { variant, ..Default::default() }));
        let all = throws.into_iter().chain([Self::X99, Self::TicTacToe]).chain(fleets);
        let mut settings: Vec<_> = all.filter(|setting| game.is_none_or(|game| setting.game() == game)).collect();
        let Some(variant) = variant else { return Ok(settings) };
        let known: Vec<_> = settings.iter().filter_map(|setting| setting.variant()).collect();
        if known.is_empty() {
            return Err("this game has no variants".to_owned());
        } else if !known.contains(&variant) {
            return Err(format!("unknown variant '{variant}'; choose from {}", known.join(", ")));
        }
        settings.retain(|setting| setting.variant() == Some(variant));
        Ok(settings)
    }

    pub fn game(self) -> GameName {
        match self {
            Self::Rpsls(_) => GameName::Rpsls,
            Self::X99 => GameName::X99,
            Self::TicTacToe => GameName::TicTacToe,
            Self::Battleship(_) => GameName::Battleship,
        }
    }

    pub fn variant(self) -> Option<&'static str> {
        match self {
            Self::Rpsls(options) => Some(if options.classic { "three" } else { "five" }),
            Self::X99 | Self::TicTacToe => None,
            Self::Battleship(options) => Some(match (options.variant.five_ships, options.variant.may_touch) {
                (false, false) => "ten-apart",
                (false, true) => "ten-touching",
                (true, false) => "five-apart",
                (true, true) => "five-touching",
            }),
        }
    }
}
