//! What Expert has noticed about each person, and the means to stop it.

use yew::prelude::*;

use crate::browser::clock;
use crate::games::{AnyMemory, AnyOptions};
use crate::rules::Seat;
use crate::storage::recall::Dossier;
use crate::ui::app::{use_app, use_preferences};
use crate::ui::games::{about, ui_for};
use crate::ui::hooks::use_job;
use crate::ui::text::{Who, t};
use crate::ui::widgets::{Button, Page, Switch, Working};

#[component]
pub fn Habits() -> Html {
    let (app, settings) = (use_app(), use_preferences().settings.clone());
    let dossiers = use_job((settings.memory_off, settings.forgot_at), |_, storage| storage.dossiers());
    let cards = match dossiers.as_deref().map(Vec::as_slice) {
        _ if settings.memory_off => html! { <p class="hint lesson">{t!(memory.off)}</p> },
        None => html! { <Working /> },
        Some([]) => html! { <p class="hint lesson">{t!(memory.nothing)}</p> },
        Some(dossiers) => html! {
            for dossier in dossiers {
                <DossierCard key={dossier.person.id.0} dossier={dossier.clone()} />
            }
        },
    };
    let switch = app.callback(|app, on: bool| app.edit_settings(|settings| settings.memory_off = !on));
    let forget = app.callback(|app, ()| app.edit_settings(|settings| settings.forgot_at = clock::now()));
    html! {
        <Page title={t!(memory.title)}>
            <div class="stack">{cards}</div>
            <div class="card">
                <p class="note">{t!(memory.about)}</p>
                <Switch label={t!(memory.switch)} on={!settings.memory_off} onchange={switch} />
                // It is never switched off: a match under way may hold what History no longer does.
                <div class="actions"><Button label={t!(memory.forget)} onclick={forget} /></div>
            </div>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct DossierCardProps {
    dossier: Dossier,
}

#[component]
fn DossierCard(props: &DossierCardProps) -> Html {
    let (people, Dossier { person, memories }) = (use_app().people(), &props.dossier);
    let who = match &person.name {
        Some(name) => Who { name: name.to_string(), is_you: false },
        None if person.id == people.nameless(Seat::One) => Who { name: t!(who.reader).to_string(), is_you: true },
        None => Who { name: t!(who.nth_player, number = 2), is_you: false },
    };
    let noticed = |(options, memory): &(AnyOptions, AnyMemory)| {
        let (ui, game) = (ui_for(options), about(options.kind()).short_title);
        let heading = ui.memory_label().map_or(game.to_string(), |options| t!(friends.game_with, game, options));
        html! { <div class="stack"><h3>{heading}</h3>{ui.noticed(memory, &who)}</div> }
    };
    html! {
        <section class="card">
            <h2><bdi>{&who.name}</bdi></h2>
            {for memories.iter().map(noticed)}
        </section>
    }
}
