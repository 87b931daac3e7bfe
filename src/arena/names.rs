//! What the command line calls each game, variant and level.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::games::battleship::{self, Variant};
use crate::games::{AnyOptions, Family, GameKind, rpsls, salvo};
use crate::rules::Level;

pub(super) const VARIANT_HELP: &str = "rpsls: five, three or one-throw; tic-tac-toe: classic, vanishing or ultimate; \
    battleship: ten-apart, ten-touching, five-apart or five-touching, each also with -salvo; fight-club: build";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum GameName {
    Rpsls,
    X99,
    TicTacToe,
    Battleship,
    FightClub,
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

/// A game with its options, in which the computer has choices to make.
#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub options: AnyOptions,
    /// `None` where the game's name says it all.
    pub variant: Option<String>,
}

impl Setting {
    /// Those with the given names, each game's default first; never none.
    pub fn matching(game: Option<GameName>, variant: Option<&str>) -> Result<Vec<Self>, String> {
        let game = game.and_then(|game| game.to_possible_value());
        let is_of_game = |setting: &Self| game.as_ref().is_none_or(|game| game.get_name() == setting.game());
        let mut settings: Vec<_> = Self::all().into_iter().filter(is_of_game).collect();
        let Some(variant) = variant else { return Ok(settings) };
        let known: Vec<_> = settings.iter().filter_map(Self::name).collect();
        if known.is_empty() {
            return Err("this game has no variants".to_owned());
        } else if !known.contains(&variant) {
            return Err(format!("unknown variant '{variant}'; choose from {}", known.join(", ")));
        }
        settings.retain(|setting| setting.name() == Some(variant));
        Ok(settings)
    }

    pub fn game(&self) -> &'static str {
        self.options.kind().info().family
    }

    /// The options of a match that has to end by itself: RPSLS is first to 10.
    pub fn with_finish_line(&self) -> AnyOptions {
        match self.options {
            AnyOptions::Rpsls(options) => {
                AnyOptions::Rpsls(rpsls::Options { length: rpsls::Length::FirstTo10, ..options })
            }
            ref options => options.clone(),
        }
    }

    /// What `--variant` calls it.
    fn name(&self) -> Option<&str> {
        let kind = self.options.kind();
        self.variant.as_deref().or((Family::of(kind).forms().len() > 1).then_some(kind.info().form))
    }

    fn all() -> Vec<Self> {
        let named = |name: &str, options| Self { options, variant: Some(name.to_owned()) };
        let plain = |kind| Self { options: AnyOptions::default_of(kind), variant: None };
        let form = |kind: GameKind| named(kind.info().form, AnyOptions::default_of(kind));
        let throws = |classic| AnyOptions::Rpsls(rpsls::Options { classic, ..Default::default() });
        let mut all = vec![named("five", throws(false)), named("three", throws(true)), form(GameKind::OneThrow)];
        all.extend([
            plain(GameKind::X99),
            plain(GameKind::TicTacToe),
            form(GameKind::Vanishing),
            form(GameKind::Ultimate),
        ]);
        all.extend(Variant::ALL.map(|variant| {
            named(fleet_name(variant), AnyOptions::Battleship(battleship::Options { variant, hit_shoots_again: false }))
        }));
        all.extend(Variant::ALL.map(|variant| {
            named(&format!("{}-salvo", fleet_name(variant)), AnyOptions::Salvo(salvo::Options { variant }))
        }));
        all.push(form(GameKind::Build));
        all
    }
}

pub(super) fn fleet_name(variant: Variant) -> &'static str {
    match (variant.five_ships, variant.may_touch) {
        (false, false) => "ten-apart",
        (false, true) => "ten-touching",
        (true, false) => "five-apart",
        (true, true) => "five-touching",
    }
}

/// Evaluates `$body` with `$options` as the game's own options, and `$game` as its type.
macro_rules! for_game {
    ($any:expr, |$game:ident, $options:ident| $body:expr) => {
        $crate::arena::names::for_game!(@each $any, $game, $options, $body,
            Rpsls(rpsls::Rpsls), X99(x99::X99), TicTacToe(tic_tac_toe::TicTacToe), Battleship(battleship::Battleship),
            Vanishing(vanishing::Vanishing), Ultimate(ultimate::Ultimate), Salvo(salvo::Salvo), Build(build::BuiltFight),
            OneThrow(one_throw::OneThrow))
    };
    (@each $any:expr, $game:ident, $options:ident, $body:expr, $($kind:ident($module:ident::$type:ident)),*) => {
        match $any {
            $($crate::games::AnyOptions::$kind($options) => {
                type $game = $crate::games::$module::$type;
                $body
            })*
            other => unreachable!("no setting has {other:?}"),
        }
    };
}
pub(super) use for_game;
