use super::Fight;
use crate::rules::{BySeat, Game, Name, Seat};

/// One line of the fight log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogLine<'a> {
    Round(usize),
    Blow { attacker: &'a Name, damage: u16, defender: &'a Name },
    Health(&'a Name, u16),
    GameOver,
    Winner { winner: &'a Name, loser: &'a Name, health: u16 },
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
                let health = blow.health[blow.attacker];
                lines.extend([LogLine::GameOver, LogLine::Winner { winner: attacker, loser: defender, health }]);
            } else if blow.attacker == Seat::Two {
                lines.extend(BySeat::from_fn(|seat| LogLine::Health(name(seat), blow.health[seat])));
            }
        }
        lines
    }
}
