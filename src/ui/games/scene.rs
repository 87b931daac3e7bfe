use std::ops::Deref;

use yew::prelude::*;

use crate::rules::Seat;
use crate::session::{Command, SeatView};
use crate::ui::text::{Names, Text, rival_line};
use crate::ui::widgets::Line;

/// A seat's view, with the names to tell it in and the way to answer it.
#[derive(PartialEq)]
pub struct Scene {
    pub view: SeatView,
    /// The two sides: the players, or in the sandbox the fighters.
    pub names: Names,
    /// The two players.
    pub people: Names,
    /// The screen already says whose turn it is and how the score stands, so the stage need not.
    pub has_turn_strip: bool,
    /// It does nothing in a replay.
    pub send: Callback<Command>,
}

impl Deref for Scene {
    type Target = SeatView;

    fn deref(&self) -> &SeatView {
        &self.view
    }
}

impl Scene {
    /// A button's callback that sends this command.
    pub fn sending(&self, command: Command) -> Callback<()> {
        self.send.reform(move |()| command.clone())
    }

    /// A status line about the latest step.
    pub fn line(&self, text: impl ToString) -> Line {
        Line { event: self.steps, text: text.to_string() }
    }

    /// How the computer plays, if a person faces it. `levels` has the game's line for each level.
    pub fn level_note(&self, levels: &[Text]) -> Option<Text> {
        let level = self.players[Seat::Two].level.filter(|_| !self.is_replay && self.players[Seat::One].is_person())?;
        self.rival().map(rival_line).or(levels.get(level as usize).copied())
    }
}
