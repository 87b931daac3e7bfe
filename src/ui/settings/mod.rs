mod backup;

use yew::prelude::*;

use super::app::{app, use_app};
use super::hooks::{Local, use_local};
use super::widgets::{TextField, choices, paragraph, picture_choices, screen, section, switch, token};
use crate::journal::settings::{Settings, Speed, Theme};
use crate::play::Token;
use crate::rules::{Name, NameError};

const ABOUT: &str = "No server, account, ad or tracker: everything stays on this device. Hands by Font Awesome (CC BY \
    4.0), other icons by Lucide (ISC). The code is under the MIT licence.";

fn setting<In: Clone + 'static>(set: impl Fn(&mut Settings, In) + 'static) -> Callback<In> {
    Callback::from(move |input: In| app().edit_settings(&|settings| set(settings, input.clone())))
}

#[component]
pub(super) fn SettingsScreen() -> Html {
    let settings = use_app().settings();
    // What is typed in each name field, where that is not the saved name.
    let refused = use_local(|| [None, None]);
    let look = vec![
        choices(
            "Theme",
            &["Device", "Light", "Dark"],
            settings.theme as usize,
            setting(|to, nth: usize| to.theme = Theme::ALL[nth]),
        ),
        choices(
            "Animation speed",
            &["Relaxed", "Normal", "Fast", "Instant"],
            settings.speed as usize,
            setting(|to, nth: usize| to.speed = Speed::ALL[nth]),
        ),
        switch("Sounds and vibration", settings.sound, setting(|to, on| to.sound = on)),
        switch("Count down to the next tic-tac-toe", settings.countdown, setting(|to, on| to.countdown = on)),
        switch("Letter keys (? lists them)", settings.letter_keys, setting(|to, on| to.letter_keys = on)),
    ];
    let parts = [
        section("Players", [0, 1].map(|seat| player(&settings, seat, &refused)).into()),
        section("Look and feel", look),
        html! { <backup::Backup /> },
        section("About", vec![paragraph("note", ABOUT)]),
    ];
    screen("Settings", "page", parts.into_iter().collect())
}

fn player(settings: &Settings, seat: usize, refused: &Local<[Option<(String, NameError)>; 2]>) -> Html {
    let person = &settings.people[seat];
    let edit = refused.on(move |refused, text: String| {
        let name = Name::new(&text);
        refused[seat] = name.clone().err().filter(|_| !text.is_empty()).map(|cause| (text, cause));
        if refused[seat].is_none() {
            app().edit_settings(&|settings| settings.people[seat].name = name.clone().ok());
        }
    });
    let pick = setting(move |settings, nth: usize| {
        let (old, new) = (settings.people[seat].token, Token::ALL[nth]);
        // Taking the other player's token hands them yours.
        settings.people.iter_mut().filter(|person| person.token == new).for_each(|person| person.token = old);
        settings.people[seat].token = new;
    });
    let (typed, name) = (refused.get()[seat].clone(), format!("Player {} name", seat + 1));
    let value = typed.as_ref().map_or(person.name.as_ref().map_or("", Name::as_str), |(text, _)| text);
    let error = typed.as_ref().map(|(_, cause)| cause.to_string());
    let tokens = Token::ALL.iter().map(|shape| (shape.name(), Some(token(*shape)))).collect();
    html! {
        <>
            {TextField { name: name.clone(), caption: &name, value, numeric: false, error, edit }.html()}
            {picture_choices(&format!("Player {} token", seat + 1), tokens, Some(person.token as usize), pick)}
        </>
    }
}
