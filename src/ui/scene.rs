//! The contract between the shared screens and a game's own board.

use std::fmt::Display;
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::rivals;
use super::route::Route;
use super::text::{Explain, Names, Text, Who, t};
use super::widgets::{Button, Line, paragraph, section};
use crate::bots::Memory;
use crate::browser::sound::Sound;
use crate::local::PersonId;
use crate::matches::{AnyMove, AnyOptions, Status};
use crate::rules::Seat;
use crate::session::{Command, SeatView};

/// What the shared screens say of a game.
pub(super) struct About {
    pub title: Text,
    pub short_title: Text,
    /// What each level does, in a line. Empty for a game that has no seats to fill.
    pub levels: &'static [Text],
    /// The classes of the live screen and of the replay.
    pub layouts: [&'static str; 2],
    /// Whether a review is of one side's play.
    pub reviews_a_seat: bool,
}

/// A game's own part of the interface, implemented on what a seat may see of the game.
pub(super) trait Screen {
    fn stage(&self, scene: &Rc<Scene>) -> Html;
    fn narrate(&self, scene: &Scene) -> Vec<Line>;
    /// One thing worth knowing about the match that ended in this position.
    fn insight(&self, scene: &Scene) -> Option<String>;
    /// The rules, with this position's options.
    fn rules(&self) -> Vec<Html>;
    /// The review of the match that ended in this position.
    fn review(&self, reviewed: Rc<Reviewed>) -> Html;

    /// What stands out in a person's earlier matches with this position's options, if there are any.
    fn noticed(&self, _memory: &Memory, _who: &Who) -> Option<Html> {
        None
    }

    /// In a few words, those of this position's options by which Expert keeps its memories apart.
    fn sort_of_match(&self) -> Option<String> {
        None
    }

    /// The score alone, for when computers play too fast to follow.
    fn tally(&self, _scene: &Scene) -> Html {
        Html::default()
    }

    /// The sound of the latest step, for whoever has the seat.
    fn sound(&self, _own: Seat) -> Sound {
        Sound::Tap
    }

    /// Controls that show this position's options.
    fn options_form(&self, _set: &Callback<AnyOptions>) -> Vec<Html> {
        Vec::new()
    }

    /// This position's options, each in a few words.
    fn chosen_options(&self) -> Vec<Text> {
        Vec::new()
    }

    /// Whether there is a hint button.
    fn has_hint(&self) -> bool {
        true
    }

    /// For a game whose sides are not its players.
    fn names(&self) -> Option<Names> {
        None
    }

    /// The points of each seat, if the game has any to show in History.
    fn points(&self) -> Option<[u32; 2]> {
        None
    }

    /// A heading for the match in History.
    fn heading(&self, names: &Names, status: Status) -> String {
        names.result(status)
    }
}

/// A seat's view, with the names to tell it in and the way to answer it.
pub(super) struct Scene {
    pub view: SeatView,
    pub names: Names,
    /// Does nothing in a replay.
    pub send: Callback<Command>,
}

impl Deref for Scene {
    type Target = SeatView;

    fn deref(&self) -> &SeatView {
        &self.view
    }
}

impl Scene {
    pub(super) fn sending(&self, command: Command) -> Callback<()> {
        self.send.reform(move |()| command.clone())
    }

    pub(super) fn button(&self, label: Text, command: Command) -> Button {
        Button::new(label, self.sending(command))
    }

    /// The status, in the game's own words unless the match did not end by its rules.
    pub(super) fn narration(&self, screen: &dyn Screen) -> Vec<Line> {
        let result = || self.line(&self.names.result(self.status));
        match (&self.playback.refusal, self.resigned) {
            (Some(refusal), _) => vec![self.line(&refusal.explain())],
            (None, Some(seat)) => vec![result(), self.line(&t!(result.resigned, who = self.names[seat]))],
            _ if self.status == Status::Abandoned && (self.steps == 0 || screen.points().is_none()) => vec![result()],
            _ => screen.narrate(self),
        }
    }

    /// How the computer plays, if a person faces it.
    pub(super) fn level_note(&self, about: &About) -> Option<Text> {
        let level = self.players[1].level.filter(|_| self.live.is_some() && self.players[0].is_person())?;
        self.rival().map(|rival| rivals::told(rival)[1]).or(about.levels.get(level as usize).copied())
    }

    /// A status line about the latest step.
    pub(super) fn line(&self, text: &dyn Display) -> Line {
        (self.steps, text.to_string())
    }
}

/// What a game's review is given.
pub(super) struct Reviewed {
    pub names: Names,
    /// Whose play is reviewed.
    pub seat: Seat,
    /// Who that is, if the match was played by a person on this device.
    pub person: Option<PersonId>,
    /// The moves that were made in the open.
    pub moves: Vec<AnyMove>,
    /// How many steps the stage shows.
    pub position: usize,
    pub seek: Callback<usize>,
    /// The way to play a seat on from after so many steps, if a person had it.
    pub practice: Box<dyn Fn(Seat, usize) -> Option<Route>>,
}

/// One card of a rules screen.
pub(super) fn rule(heading: Text, text: &dyn Display, picture: Html) -> Html {
    section(&heading, vec![paragraph("", text), picture])
}
