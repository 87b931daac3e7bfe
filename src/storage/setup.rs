//! A game's last form and options, kept apart from its matches.

use super::Storage;
use super::key::Key;
use crate::games::{AnyOptions, Family, GameKind};
use crate::local::{LocalMatch, Mode};
use crate::matches::RecordError;
use crate::matches::fields::Fields;
use crate::rules::{BySeat, Level, Seat};

/// How a match is to be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub options: AnyOptions,
    pub mode: Mode,
    /// The level for each seat, remembered even while a person has it.
    pub levels: BySeat<Level>,
}

impl Setup {
    pub fn default_of(kind: GameKind) -> Self {
        let mode = if kind.info().has_seats { Mode::Computer } else { Mode::TwoPlayers };
        Self { options: AnyOptions::default_of(kind), mode, levels: Default::default() }
    }

    /// The level of each seat that the computer takes.
    pub fn computers(&self) -> BySeat<Option<Level>> {
        let BySeat(one, two) = self.levels;
        BySeat((self.mode == Mode::Watch).then_some(one), (self.mode != Mode::TwoPlayers).then_some(two))
    }

    /// The setup in force at a match. Levels that are not in use there stay as they are.
    pub fn following(&self, local: &LocalMatch) -> Self {
        let levels = match local.occupants().map(|occupant| occupant.level()) {
            BySeat(Some(one), Some(two)) => BySeat(one, two),
            BySeat(one, two) => BySeat(self.levels[Seat::One], one.or(two).unwrap_or(self.levels[Seat::Two])),
        };
        Self { options: local.played().options().clone(), mode: local.mode(), levels }
    }

    pub(super) fn parse(text: &str, kind: GameKind) -> Result<Self, RecordError> {
        let mut fields = Fields::parse(text)?;
        let fits = |mode: &Mode| kind.info().has_seats || *mode == Mode::TwoPlayers;
        Ok(Self {
            options: fields.take('o', |from| AnyOptions::read(kind, from))?,
            mode: fields.take('m', |from| from.one_of(&Mode::ALL, 6).filter(fits))?,
            levels: fields
                .take('l', |from| Some(BySeat(from.one_of(&Level::ALL, 3)?, from.one_of(&Level::ALL, 3)?)))?,
        })
    }

    pub(super) fn to_text(&self) -> String {
        let mut fields = Fields::default();
        fields.put('o', |out| self.options.write(out));
        fields.put('m', |out| out.bits(self.mode as usize, 6));
        fields.put('l', |out| self.levels.iter().for_each(|level| out.bits(*level as usize, 3)));
        fields.to_text()
    }
}

pub(super) fn parse_form(family: Family, text: &str) -> Result<GameKind, RecordError> {
    let kind = GameKind::ALL.get(Fields::parse(text)?.take('g', |from| from.bits(6))?).ok_or(RecordError::Newer)?;
    if Family::of(*kind) == family { Ok(*kind) } else { Err(RecordError::OtherGame) }
}

impl Storage {
    /// The form in which the game was last played on this device, or its default.
    pub fn last_form(&self, family: Family) -> GameKind {
        self.read(&Key::Form(family), |text| parse_form(family, text)).unwrap_or_else(|| family.default_form())
    }

    pub fn remember_form(&self, kind: GameKind) {
        let family = Family::of(kind);
        if self.last_form(family) != kind {
            let mut fields = Fields::default();
            fields.put('g', |out| out.bits(kind as usize, 6));
            self.write(&Key::Form(family), fields.to_text());
        }
    }
    /// The game's last options, or its defaults.
    pub fn setup(&self, kind: GameKind) -> Setup {
        let saved = self.read(&Key::Setup(kind), |text| Setup::parse(text, kind));
        saved.or_else(|| self.setup_of_current_match(kind)).unwrap_or_else(|| Setup::default_of(kind))
    }

    pub fn remember(&self, setup: &Setup) {
        self.write(&Key::Setup(setup.options.kind()), setup.to_text());
    }
}
