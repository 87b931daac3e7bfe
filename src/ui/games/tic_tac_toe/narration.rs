//! Tic-tac-toe in words, in any of its forms.

use std::fmt::Display;

use crate::games::tic_tac_toe::Options;
use crate::rules::{Outcome, Seat, Turn};
use crate::ui::games::{Scene, ToldMove};
use crate::ui::text::t;

/// Whose turn it is, or the result. `None` if the screen says whose turn it is already.
pub fn headline(turn: Turn, scene: &Scene) -> Option<String> {
    match turn {
        _ if scene.has_turn_strip && scene.is_playing() => None,
        Turn::Seat(seat) if scene.is_playing() => Some(t!(tic_tac_toe.turn, who = scene.names[seat])),
        Turn::Over(Outcome::Win(seat)) => Some(t!(tic_tac_toe.win, who = scene.names[seat])),
        Turn::Over(Outcome::Draw) => Some(t!(tic_tac_toe.draw).to_string()),
        _ => Some(scene.names.result(scene.status)),
    }
}

pub fn played(seat: Seat, cell: impl Display, scene: &Scene) -> String {
    t!(tic_tac_toe.played, who = scene.names[seat], cell)
}

pub fn marks_in_words(marks: &[impl Display], options: Options, scene: &Scene, latest: usize) -> Vec<ToldMove> {
    ToldMove::latest(marks, latest, |step, cell| {
        let seat = options.seat_at(step);
        (Some(seat), played(seat, cell, scene))
    })
}
