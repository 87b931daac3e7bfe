//! Asking whose the matches are that were played in a seat before anyone gave a name.

use yew::prelude::*;

use crate::rules::Seat;
use crate::ui::app::{use_app, use_preferences};
use crate::ui::hooks::use_optional_job;
use crate::ui::text::t;
use crate::ui::widgets::Button;

/// Whether the seat's nameless player has results. `None` until History has been read, which it is only if `is_needed`.
#[hook]
pub fn use_nameless_results(seat: Seat, is_needed: bool) -> Option<bool> {
    let nameless = use_app().people().nameless(seat);
    let found = use_optional_job(is_needed.then_some(nameless), |&person, storage| storage.has_results(person));
    found.as_deref().copied()
}

#[derive(Properties, PartialEq)]
pub struct WhoseMatchesProps {
    pub seat: Seat,
}

/// The question, for as long as the seat has a newcomer who has not answered it.
#[component]
pub fn WhoseMatches(&WhoseMatchesProps { seat }: &WhoseMatchesProps) -> Html {
    let (app, preferences) = (use_app(), use_preferences());
    let Some(name) = preferences.people.newcomer(seat) else { return Html::default() };
    let answer =
        |are_theirs| app.callback(move |app, ()| app.set_people(&app.people().with_newcomer(seat, are_theirs)));
    html! {
        <div class="hint" role="alert">
            <p>{t!(players.whose, name)}</p>
            <div class="actions">
                <Button label={t!(players.not_theirs)} onclick={answer(false)} discards=true />
                <Button label={t!(players.theirs)} onclick={answer(true)} class="primary" discards=true />
            </div>
        </div>
    }
}
