use std::ops::Deref;

use yew::prelude::*;

use crate::local::Mode;
use crate::matches::Status;
use crate::rules::{Outcome, Seat};
use crate::session::{Command, SeatView};
use crate::ui::text::{Names, Opponent, Text, t};
use crate::ui::widgets::{Line, Mood};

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
        Line::new(self.steps, text)
    }

    pub fn opponent(&self, seat: Seat) -> Option<Opponent> {
        Opponent::of(&self.players[seat], self.rival())
    }

    /// The computer's seat, if a person faces it.
    pub fn computer(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.mode() == Mode::Computer && !self.players[*seat].is_person())
    }

    /// The result, once all of it has been shown. A draw that is enough to beat a rival is a win.
    pub fn shown_outcome(&self) -> Option<Outcome> {
        match self.shown_status() {
            Status::Finished(outcome) if self.rival().is_some_and(|rival| rival.is_beaten_by(outcome)) => {
                Some(Outcome::Win(Seat::One))
            }
            Status::Finished(outcome) => Some(outcome),
            Status::Playing | Status::Abandoned => None,
        }
    }

    /// How a seat takes the result, or else the latest step, by which `scorer` gained.
    pub fn mood(&self, seat: Seat, scorer: Option<Seat>) -> Mood {
        match self.shown_outcome().map_or(scorer, Outcome::winner) {
            Some(ahead) if ahead == seat => Mood::Glad,
            Some(_) => Mood::Sad,
            None => Mood::Calm,
        }
    }

    /// What the computer says to the person who faces it.
    pub fn speech(&self) -> Option<Text> {
        let seat = self.computer().filter(|_| !self.is_replay)?;
        let opponent = self.opponent(seat)?;
        let run_goes_on = self.rung.is_some_and(|rung| rung.wins_to_follow > 0);
        Some(match self.shown_outcome() {
            None => opponent.greeting(),
            Some(Outcome::Draw) => t!(speech.drawn),
            Some(Outcome::Win(winner)) if winner == seat => opponent.when_winning(),
            Some(Outcome::Win(_)) if run_goes_on => t!(speech.not_yet),
            Some(Outcome::Win(_)) => opponent.when_beaten(),
        })
    }
}
