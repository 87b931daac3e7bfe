use super::Fight;
use crate::rules::Seat;

/// One line of the fight log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogLine {
    Round(usize),
    Blow { attacker: Seat, damage: u16 },
    Health(Seat, u16),
    GameOver,
    Winner { winner: Seat, health: u16 },
}

impl Fight {
    pub fn log(&self) -> Vec<LogLine> {
        let (first, mut lines) = (self.first_striker(), Vec::new());
        for (nth, blow) in self.blows().iter().enumerate() {
            let attacker = blow.attacker;
            if attacker == first {
                lines.push(LogLine::Round(nth / 2 + 1));
            }
            lines.push(LogLine::Blow { attacker, damage: blow.damage });
            if blow.health.contains(&0) {
                lines.extend([LogLine::GameOver, LogLine::Winner { winner: attacker, health: blow.health[attacker] }]);
            } else if attacker != first {
                lines.extend([first, attacker].map(|seat| LogLine::Health(seat, blow.health[seat])));
            }
        }
        lines
    }
}
