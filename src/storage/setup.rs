//! A game's last options, kept apart from its matches.

use super::Storage;
use super::key::Key;
use crate::local::{LocalMatch, Mode};
use crate::matches::fields::Fields;
use crate::matches::notation::Notation;
use crate::matches::{AnyGame, AnyOptions, Level, RecordError};
use crate::rules::{Game, GameKind};

/// How a match is to be played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub options: AnyOptions,
    pub mode: Mode,
    /// The level for each seat, remembered even while a person has it.
    pub levels: [Level; 2],
}

impl Setup {
    pub(crate) fn default_of(kind: GameKind) -> Self {
        let mode = if kind.descriptor().has_seats { Mode::Computer } else { Mode::TwoPlayers };
        Self { options: AnyOptions::default_of(kind), mode, levels: Default::default() }
    }

    /// The level of each seat that the computer takes.
    pub(crate) fn computers(&self) -> [Option<Level>; 2] {
        let [one, two] = self.levels;
        [(self.mode == Mode::Watch).then_some(one), (self.mode != Mode::TwoPlayers).then_some(two)]
    }

    /// The setup in force at a table. Levels that are not in use there stay as they are.
    pub(crate) fn following(&self, local: &LocalMatch) -> Self {
        let levels = match local.occupants().map(|occupant| occupant.level()) {
            [Some(one), Some(two)] => [one, two],
            [one, two] => [self.levels[0], one.or(two).unwrap_or(self.levels[1])],
        };
        Self { options: local.played().game().options().clone(), mode: local.mode(), levels }
    }

    pub(super) fn parse(text: &str, kind: GameKind) -> Result<Self, RecordError> {
        let mut fields = Fields::parse(text)?;
        let fits = |mode: &Mode| kind.descriptor().has_seats || *mode == Mode::TwoPlayers;
        Ok(Self {
            options: fields.take('o', |from| AnyGame::read_options(kind, from))?,
            mode: fields.take('m', |from| from.one_of(&Mode::ALL, 6).filter(fits))?,
            levels: fields.take('l', |from| Some([from.one_of(&Level::ALL, 3)?, from.one_of(&Level::ALL, 3)?]))?,
        })
    }

    pub(super) fn to_text(&self) -> String {
        let mut fields = Fields::default();
        fields.put('o', &|out| AnyGame::write_options(&self.options, out));
        fields.put('m', &|out| out.bits(self.mode as usize, 6));
        fields.put('l', &|out| self.levels.iter().for_each(|level| out.bits(*level as usize, 3)));
        fields.to_text()
    }
}

impl Storage {
    /// `None` until something has been chosen.
    pub(crate) fn setup(&self, kind: GameKind) -> Option<Setup> {
        self.read(&Key::Setup(kind), |text| Setup::parse(text, kind))
    }

    pub(crate) fn remember(&self, setup: &Setup) {
        self.write(&Key::Setup(setup.options.kind()), setup.to_text());
    }
}
