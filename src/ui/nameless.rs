//! Asking whose the matches are that were played in a seat before anyone gave a name.

use yew::prelude::*;

use super::app::app;
use super::jobs::{Job, use_job};
use super::text::t;
use super::widgets::{Button, alert, paragraph, row};
use crate::rules::Seat;
use crate::storage::Storage;

/// Whether the seat's nameless player has results. `None` until History has been read, which it is only if `is_needed`.
#[hook]
pub(super) fn use_nameless_results(seat: Seat, is_needed: bool) -> Option<bool> {
    let nameless = app().people().nameless(seat);
    let job = is_needed.then(|| Job::new(move |storage: &Storage| storage.has_results(nameless)));
    use_job(nameless.0.to_string(), job).map(|has_results| *has_results)
}

/// The question, for as long as the seat has a newcomer who has not answered it.
pub(super) fn whose_matches(seat: Seat) -> Html {
    let people = app().people();
    let Some(name) = people.newcomer(seat) else { return Html::default() };
    let answer = |label, are_theirs| {
        Button::new(label, move |()| app().set_people(&app().people().with_newcomer(seat, are_theirs))).discards()
    };
    let answers = vec![answer(t!(players.not_theirs), false), answer(t!(players.theirs), true).look("primary")];
    alert("hint", vec![paragraph("", &t!(players.whose, name)), row("actions", answers)])
}
