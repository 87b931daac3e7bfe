//! Names and numbers as the player reads them. Floats are rounded here, as formatting them costs 10 KB of download.

use crate::play::{Player, Status};
use crate::rules::{GameKind, Outcome, Seat};

pub(in crate::ui) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// "66.0" for 66.04.
pub(in crate::ui) fn tenths(value: f64) -> String {
    let tenths = (value.abs() * 10.0 + 0.5) as u32;
    format!("{}{}.{}", if value < 0.0 && tenths > 0 { "−" } else { "" }, tenths / 10, tenths % 10)
}

/// A whole percentage that claims certainty only when it has it.
pub(in crate::ui) fn percent(chance: f32) -> String {
    match (chance * 100.0 + 0.5) as u32 {
        0 if chance > 0.0 => "<1%".to_owned(),
        100 if chance < 0.999_99 => "99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

pub(in crate::ui) fn short_title(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Rpsls => "RPSLS",
        GameKind::X99 => "RPS x99",
        _ => kind.title(),
    }
}

/// What the two seats are called.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct Cast {
    names: [String; 2],
    /// The seat that is spoken to as "You".
    you: Option<Seat>,
}

impl Cast {
    /// `own` is whether the reader is the one who played.
    pub fn of(players: &[Player; 2], own: bool) -> Self {
        let alone = |seat: Seat| players[seat.index()].is_person() != players[seat.other().index()].is_person();
        let nameless_person = |seat: &Seat| players[seat.index()].is_person() && players[seat.index()].name.is_none();
        let you = Seat::BOTH.into_iter().filter(nameless_person).find(|seat| own && alone(*seat));
        let name = |seat: Seat| match &players[seat.index()] {
            Player { name: Some(name), .. } => name.to_string(),
            Player { level: Some(_), .. } if alone(seat) => "Computer".to_owned(),
            Player { level: Some(_), .. } => format!("Computer {}", seat.index() + 1),
            _ if you == Some(seat) => "You".to_owned(),
            _ if alone(seat) => "Player".to_owned(),
            _ => format!("Player {}", seat.index() + 1),
        };
        Self { names: Seat::BOTH.map(name), you }
    }

    pub fn named(names: [String; 2]) -> Self {
        Self { names, you: None }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    /// "You win" or "Ann wins".
    pub fn does(&self, seat: Seat, verb: &str) -> String {
        format!("{} {verb}{}", self.name(seat), if self.you == Some(seat) { "" } else { "s" })
    }

    /// "Your" or "Ann's".
    pub fn whose(&self, seat: Seat) -> String {
        if self.you == Some(seat) { "Your".to_owned() } else { format!("{}'s", self.name(seat)) }
    }

    /// The result in a few words, with no full stop.
    pub fn result(&self, status: Status) -> String {
        match status {
            Status::Finished(Outcome::Win(seat)) => self.does(seat, "win"),
            Status::Finished(Outcome::Draw) => "It's a draw".to_owned(),
            Status::Abandoned => "Ended early".to_owned(),
            Status::Playing => "Unfinished".to_owned(),
        }
    }
}
