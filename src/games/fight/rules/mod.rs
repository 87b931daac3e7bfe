mod endurance;
mod fighter;
mod log;

pub use endurance::Endurance;
pub use fighter::{Fighter, Pairing, PairingError, Stat};
pub use log::LogLine;

use std::convert::Infallible;

use crate::rules::{BySeat, Dice, Game, Illegal, Outcome, Seat, Secrets, Step, Turn};

/// The luck in one blow: 0 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll(u8);

impl Roll {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn value(self) -> u16 {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub attacker: Seat,
    pub damage: u16,
    /// Both fighters' health afterwards, never below zero.
    pub health: BySeat<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pairing: Pairing,
    first_striker: Seat,
    blows: Vec<Blow>,
}

impl Fight {
    pub fn opened_by(first_striker: Seat, pairing: &Pairing) -> Self {
        Self { pairing: pairing.clone(), first_striker, blows: Vec::new() }
    }

    pub fn first_striker(&self) -> Seat {
        self.first_striker
    }
    pub fn blows(&self) -> &[Blow] {
        &self.blows
    }

    pub fn health(&self) -> BySeat<u16> {
        let unhurt = || BySeat::from_fn(|seat| self.pairing.fighter(seat).stat(Stat::Health));
        self.blows.last().map_or_else(unhurt, |blow| blow.health)
    }

    pub fn next_attacker(&self) -> Seat {
        self.blows.last().map_or(self.first_striker, |blow| blow.attacker.other())
    }
}

impl Game for Fight {
    type Options = Pairing;
    type Move = Roll;
    /// Every roll is legal.
    type Error = Infallible;
    type Board = Self;
    type View = Self;

    fn new(pairing: &Pairing) -> Self {
        Self::opened_by(Seat::One, pairing)
    }

    fn options(&self) -> &Pairing {
        &self.pairing
    }

    fn turn(&self) -> Turn {
        let health = self.health();
        if health.contains(&0) { Turn::Over(Outcome::of_scores(health)) } else { Turn::Chance }
    }

    fn board(&self, _: Secrets) -> Self {
        self.clone()
    }

    fn view_of(fight: &Self, _: Seat) -> Self {
        fight.clone()
    }

    fn check(&self, _: &Roll) -> Result<(), Illegal<Infallible>> {
        Ok(())
    }

    fn apply(&mut self, step: &Step<Roll>) {
        if let Step::One(roll) = *step {
            let (attacker, mut health) = (self.next_attacker(), self.health());
            let damage = self.pairing.damage(attacker, roll);
            let hurt = &mut health[attacker.other()];
            *hurt = hurt.saturating_sub(damage);
            self.blows.push(Blow { attacker, damage, health });
        }
    }

    fn roll(&self, dice: &mut Dice) -> Option<Roll> {
        dice.pick(&Roll::ALL).copied()
    }
}

#[cfg(test)]
mod tests;
