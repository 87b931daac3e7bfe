use crate::rules::fight::{Fighter, Pairing, PairingError, Stat};
use crate::rules::{Name, Seat};

/// A fighter as it is being typed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FighterDraft {
    pub name: String,
    /// In the order of [`Stat::ALL`].
    pub stats: [String; 3],
}

impl FighterDraft {
    pub(crate) fn new(name: &str, stats: [u16; 3]) -> Self {
        Self { name: name.to_owned(), stats: stats.map(|stat| stat.to_string()) }
    }

    pub(crate) fn fighter(&self) -> Option<Fighter> {
        let [health, attack, defense] = Stat::ALL.map(|stat| stat.parse(&self.stats[stat as usize]).ok());
        Fighter::new(Name::new(&self.name).ok()?, [health?, attack?, defense?]).ok()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PairingDraft(pub [FighterDraft; 2]);

impl PairingDraft {
    pub(crate) fn of(pairing: &Pairing) -> Self {
        let draft = |fighter: &Fighter| FighterDraft::new(fighter.name().as_str(), Stat::ALL.map(|s| fighter.stat(s)));
        Self(Seat::BOTH.map(|seat| draft(pairing.fighter(seat))))
    }

    /// `None` while a field is at fault.
    pub(crate) fn pairing(&self) -> Option<Result<Pairing, PairingError>> {
        Some(Pairing::new([self.0[0].fighter()?, self.0[1].fighter()?]))
    }
}
