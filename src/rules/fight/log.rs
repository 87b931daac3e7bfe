use std::fmt;

use super::Fight;
use crate::rules::{Game, Name, Seat};

/// One line of the fight log. `Display` gives its exact text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogLine<'a> {
    Round(usize),
    Blow { attacker: &'a Name, damage: u16, defender: &'a Name },
    Health(&'a Name, u16),
    GameOver,
    Winner { winner: &'a Name, loser: &'a Name, health: u16 },
}

impl fmt::Display for LogLine<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Round(round) => write!(out, "----- Round {round} -----"),
            Self::Blow { attacker, damage, defender } => write!(out, "{attacker} does {damage} damage to {defender}"),
            Self::Health(name, health) => write!(out, "{name} health: {health}"),
            Self::GameOver => out.write_str("======== GAME OVER ========"),
            Self::Winner { winner, loser, health } => {
                write!(out, "{winner} wins against {loser} with {health} health remaining!")
            }
        }
    }
}

impl Fight {
    pub fn log(&self) -> Vec<LogLine<'_>> {
        let name = |seat| self.options().fighter(seat).name();
        let mut lines = Vec::new();
        for (nth, blow) in self.blows().iter().enumerate() {
            let (attacker, defender) = (name(blow.attacker), name(blow.attacker.other()));
            if blow.attacker == Seat::One {
                lines.push(LogLine::Round(nth / 2 + 1));
            }
            lines.push(LogLine::Blow { attacker, damage: blow.damage, defender });
            if blow.health.contains(&0) {
                let health = blow.health[blow.attacker.index()];
                lines.extend([LogLine::GameOver, LogLine::Winner { winner: attacker, loser: defender, health }]);
            } else if blow.attacker == Seat::Two {
                lines.extend(Seat::BOTH.map(|seat| LogLine::Health(name(seat), blow.health[seat.index()])));
            }
        }
        lines
    }
}
