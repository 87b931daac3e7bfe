use super::Fight;
use crate::games::Draft;
use crate::games::fight::{Fighter, Pairing, PairingError, Stat};
use crate::rules::{BySeat, Dice, Name, Seat};

/// A fighter as it is being typed.
#[derive(Clone, Debug, PartialEq)]
pub struct FighterDraft {
    pub name: String,
    /// In the order of [`Stat::ALL`].
    pub stats: [String; 3],
}

impl FighterDraft {
    pub fn new(name: &str, stats: [u16; 3]) -> Self {
        Self { name: name.to_owned(), stats: stats.map(|stat| stat.to_string()) }
    }

    pub fn fighter(&self) -> Option<Fighter> {
        let [health, attack, defense] = Stat::ALL.map(|stat| stat.parse(&self.stats[stat as usize]).ok());
        Fighter::new(Name::new(&self.name).ok()?, [health?, attack?, defense?]).ok()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PairingDraft(pub BySeat<FighterDraft>);

impl PairingDraft {
    pub fn of(pairing: &Pairing) -> Self {
        let draft = |fighter: &Fighter| FighterDraft::new(fighter.name().as_str(), Stat::ALL.map(|s| fighter.stat(s)));
        Self(BySeat::from_fn(|seat| draft(pairing.fighter(seat))))
    }

    /// `None` while a field is at fault.
    pub fn pairing(&self) -> Option<Result<Pairing, PairingError>> {
        Some(Pairing::new(BySeat(self.0[Seat::One].fighter()?, self.0[Seat::Two].fighter()?)))
    }
}

impl Draft<Fight> for PairingDraft {
    fn opening(pairing: &Pairing, _: &mut Dice) -> Option<Self> {
        Some(Self::of(pairing))
    }

    fn suits(&self, _: &Pairing, steps: usize) -> bool {
        steps == 0
    }

    fn options(&self) -> Option<Pairing> {
        self.pairing()?.ok()
    }

    /// A line for each value, as a text field cannot hold a line break.
    fn to_text(&self) -> String {
        let BySeat(one, two) = self.0.as_ref().map(|fighter| format!("{}\n{}", fighter.name, fighter.stats.join("\n")));
        format!("{one}\n{two}")
    }

    fn parse(text: &str, _: &Pairing) -> Option<Self> {
        let lines: [&str; 8] = text.split('\n').collect::<Vec<_>>().try_into().ok()?;
        Some(Self(BySeat(0, 4).map(|first| FighterDraft {
            name: lines[first].to_owned(),
            stats: [1, 2, 3].map(|offset| lines[first + offset].to_owned()),
        })))
    }
}
