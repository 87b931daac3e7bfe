mod backup;
mod imported;
mod language;

use yew::prelude::*;

use super::app::{app, use_app};
use super::friends::connection_card;
use super::hooks::use_kept;
use super::players::players;
use super::route::Route;
use super::text::{Names, t};
use super::widgets::{Button, choices, mounted, paragraph, picture_choices, row, screen, section, switch, token};
use crate::matches::Token;
use crate::storage::settings::{Settings, Speed, Theme};

fn setting<In: Clone + 'static>(set: impl Fn(&mut Settings, In) + 'static) -> Callback<In> {
    Callback::from(move |input: In| app().edit_settings(&|settings| set(settings, input.clone())))
}

pub(super) fn settings() -> Html {
    mounted("settings", use_settings)
}

#[hook]
fn use_settings() -> Html {
    let settings = use_app().settings();
    // The backup card says how much is unreadable, so here every entry is checked.
    use_kept(0, || app().audit_soon(usize::MAX));
    let themes = [t!(settings.theme.device), t!(settings.theme.light), t!(settings.theme.dark)];
    let speeds =
        [t!(settings.speed.relaxed), t!(settings.speed.normal), t!(settings.speed.fast), t!(settings.speed.instant)];
    let pick_theme = setting(|to, nth: usize| to.theme = Theme::ALL[nth]);
    let pick_speed = setting(|to, nth: usize| to.speed = Speed::ALL[nth]);
    let look = vec![
        choices("theme", &t!(settings.theme.title), &themes, settings.theme as usize, pick_theme),
        choices("speed", &t!(settings.speed.title), &speeds, settings.speed as usize, pick_speed),
        switch(t!(settings.sound), settings.sound, setting(|to, on| to.sound = on)),
        switch(t!(settings.countdown), settings.countdown, setting(|to, on| to.countdown = on)),
        switch(t!(settings.letter_keys), settings.letter_keys, setting(|to, on| to.letter_keys = on)),
    ];
    let seats = vec![
        players(2, true),
        token_picker(&settings, 0),
        token_picker(&settings, 1),
        row("actions", vec![Button::link(t!(memory.title), &Route::Habits)]),
    ];
    let parts = [
        // First, for a player who cannot read the rest.
        language::card(),
        section(&t!(settings.players), seats),
        section(&t!(settings.look), look),
        connection_card(),
        backup::card(),
        section(&t!(settings.about), vec![paragraph("note", &t!(settings.about_text))]),
    ];
    screen(&t!(settings.title), "page", Html::from_iter(parts))
}

fn token_picker(settings: &Settings, seat: usize) -> Html {
    let pick = setting(move |settings, nth: usize| {
        let (mut tokens, new) = (settings.tokens(), Token::ALL[nth]);
        // Taking the other player's token hands them yours.
        if tokens[1 - seat] == new {
            tokens.reverse();
        }
        tokens[seat] = new;
        settings.players.iter_mut().zip(tokens).for_each(|(player, token)| player.token = token);
    });
    let tokens = Token::ALL.iter().map(|shape| (Names::token(*shape).to_string(), Some(token(*shape)))).collect();
    let legend = t!(settings.token, number = seat + 1);
    picture_choices(["token-1", "token-2"][seat], &legend, tokens, settings.tokens()[seat] as usize, pick)
}
