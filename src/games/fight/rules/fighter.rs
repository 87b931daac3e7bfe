use super::{Endurance, Roll};
use crate::rules::{BySeat, Name, NumberError, Seat, parse_whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Health,
    Attack,
    Defense,
}

impl Stat {
    pub const ALL: [Self; 3] = [Self::Health, Self::Attack, Self::Defense];

    pub fn max(self) -> u16 {
        if self == Self::Health { 999 } else { 99 }
    }

    /// Reads a typed value.
    pub fn parse(self, text: &str) -> Result<u16, NumberError> {
        self.check(parse_whole_number(text)?)
    }

    fn check(self, value: u16) -> Result<u16, NumberError> {
        match value {
            0 if self == Self::Health => Err(NumberError::Zero),
            _ if value > self.max() => Err(NumberError::Over(self.max())),
            _ => Ok(value),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fighter {
    name: Name,
    stats: [u16; 3],
}

impl Fighter {
    /// The stats come in the order of [`Stat::ALL`].
    pub fn new(name: Name, stats: [u16; 3]) -> Result<Self, NumberError> {
        Stat::ALL.into_iter().try_for_each(|stat| stat.check(stats[stat as usize]).map(drop))?;
        Ok(Self { name, stats })
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn stat(&self, stat: Stat) -> u16 {
        self.stats[stat as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PairingError {
    #[error("Neither fighter can hurt the other, so the fight would never end. Raise an attack or lower a defense.")]
    Endless,
    #[error("This fight would be expected to last over 300 rounds. Raise an attack, or lower a defense or health.")]
    TooLong,
}

/// Two fighters whose fight will end in good time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing(BySeat<Fighter>);

const MAX_EXPECTED_ROUNDS: f64 = 300.0;

impl Pairing {
    pub fn new(fighters: BySeat<Fighter>) -> Result<Self, PairingError> {
        let pairing = Self(fighters);
        if Seat::BOTH.iter().all(|seat| pairing.damage(*seat, Roll::ALL[5]) == 0) {
            Err(PairingError::Endless)
        } else if pairing.lasts_too_long() {
            Err(PairingError::TooLong)
        } else {
            Ok(pairing)
        }
    }

    pub fn fighter(&self, seat: Seat) -> &Fighter {
        &self.0[seat]
    }

    pub fn damage(&self, attacker: Seat, roll: Roll) -> u16 {
        let attack = self.fighter(attacker).stat(Stat::Attack) + roll.value();
        attack.saturating_sub(self.fighter(attacker.other()).stat(Stat::Defense))
    }

    pub fn endurance(&self, defender: Seat) -> Endurance {
        let damages = Roll::ALL.map(|roll| usize::from(self.damage(defender.other(), roll)));
        Endurance::new(self.fighter(defender).stat(Stat::Health), damages)
    }

    /// The expected length is the sum, over rounds, of the chance that both are standing when it begins.
    fn lasts_too_long(&self) -> bool {
        // Wald's identity bounds the blows that one side needs, which settles most pairings at once.
        let surely_quick = |attacker: Seat| {
            let damages = Roll::ALL.map(|roll| self.damage(attacker, roll));
            let most_dealt = self.fighter(attacker.other()).stat(Stat::Health) + damages[5];
            f64::from(most_dealt) <= MAX_EXPECTED_ROUNDS * f64::from(damages.iter().sum::<u16>()) / 6.0
        };
        if Seat::BOTH.into_iter().any(surely_quick) {
            return false;
        }
        let mut endurance = Seat::BOTH.map(|seat| self.endurance(seat));
        let mut expected = 0.0;
        loop {
            let both_stand = endurance[0].at_full_health() * endurance[1].at_full_health();
            expected += both_stand;
            if both_stand < 1e-9 || expected > MAX_EXPECTED_ROUNDS + 1e-6 {
                return both_stand >= 1e-9;
            }
            endurance.iter_mut().for_each(Endurance::take_blow);
        }
    }
}

impl Default for Pairing {
    fn default() -> Self {
        Self(BySeat("Azure", "Ember").map(|name| Fighter { name: Name::preset(name), stats: [100, 25, 20] }))
    }
}
