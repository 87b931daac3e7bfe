//! What Expert has noticed about each person, and the means to stop it.

use yew::prelude::*;

use super::app::{app, use_app};
use super::jobs::{Job, use_job};
use super::screens::{about, screen_of, unplayed};
use super::text::{Names, Who, t};
use super::widgets::{Button, block, element, isolated, mounted, paragraph, row, screen, switch, words, working};
use crate::bots::Memory;
use crate::browser::clock;
use crate::matches::{AnyOptions, Player};
use crate::rules::Seat;
use crate::storage::Storage;
use crate::storage::recall::Dossier;

pub(super) fn habits() -> Html {
    mounted("habits", use_habits)
}

#[hook]
fn use_habits() -> Html {
    let settings = use_app().settings();
    let dossiers =
        use_job(format!("{} {}", settings.memory_off, settings.forgot_at), Some(Job::new(Storage::dossiers)));
    let cards = match dossiers.as_deref().map(Vec::as_slice) {
        _ if settings.memory_off => paragraph("hint lesson", &t!(memory.off)),
        None => working(),
        Some([]) => paragraph("hint lesson", &t!(memory.nothing)),
        Some(dossiers) => dossiers.iter().map(card).collect(),
    };
    let forget = |()| app().edit_settings(&|settings| settings.forgot_at = clock::now());
    let controls = vec![
        paragraph("note", &t!(memory.about)),
        switch(
            t!(memory.switch),
            !settings.memory_off,
            (|on: bool| app().edit_settings(&|it| it.memory_off = !on)).into(),
        ),
        // It is never switched off: a match under way may hold what History no longer does.
        row("actions", vec![Button::new(t!(memory.forget), forget)]),
    ];
    screen(&t!(memory.title), "page", Html::from_iter([block("stack", vec![cards]), block("card", controls)]))
}

fn card(Dossier { person, memories }: &Dossier) -> Html {
    let who = match &person.name {
        Some(name) => Who { name: name.to_string(), is_you: false },
        None if person.id == app().people().nameless(Seat::One) => {
            Who { name: t!(who.reader).to_string(), is_you: true }
        }
        None => Names::of(&Seat::BOTH.map(|seat| Player::new(seat, None)), true)[Seat::Two].clone(),
    };
    let heading = element("h2", "", vec![isolated(&who)]);
    let games = memories.iter().map(|(options, memory)| noticed(options, memory, &who));
    html! { <section key={person.id.0} CLASS="card">{heading}{for games}</section> }
}

fn noticed(options: &AnyOptions, memory: &Memory, who: &Who) -> Html {
    let position = unplayed(options);
    let (screen, game) = (screen_of(&position), about(options.kind()).short_title);
    let heading = screen.sort_of_match().map_or(game.to_string(), |options| t!(friends.game_with, game, options));
    block("stack", vec![words("h3", "", &heading), screen.noticed(memory, who).unwrap_or_default()])
}
