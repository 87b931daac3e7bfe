mod backup;
mod connection;
mod imported;
mod language;

use yew::prelude::*;

use crate::matches::Token;
use crate::rules::Seat;
use crate::storage::settings::{Settings, Speed, Theme};
use crate::ui::app::{App, use_app, use_preferences};
use crate::ui::parts::Players;
use crate::ui::route::Route;
use crate::ui::text::{t, token_name};
use crate::ui::widgets::{Button, Card, Choice, Choices, Page, Switch, TokenMark};
use backup::BackupCard;
use connection::ConnectionCard;
use language::LanguageCard;

/// A callback that changes one setting.
fn setting<In>(app: &App, change: impl Fn(&mut Settings, In) + 'static) -> Callback<In> {
    app.callback(move |app, input| app.edit_settings(|settings| change(settings, input)))
}

#[component]
pub fn SettingsScreen() -> Html {
    let (app, settings) = (use_app(), use_preferences().settings.clone());
    // The backup card says how much is unreadable, so here every entry is checked.
    use_effect_with(app.clone(), |app| app.audit_soon(usize::MAX));
    let themes = [t!(settings.theme.device), t!(settings.theme.light), t!(settings.theme.dark)];
    let speeds =
        [t!(settings.speed.relaxed), t!(settings.speed.normal), t!(settings.speed.fast), t!(settings.speed.instant)];
    html! {
        <Page title={t!(settings.title)}>
            // It comes first, for a player who cannot read the rest.
            <LanguageCard />
            <Card heading={t!(settings.players)}>
                <Players seats=2 always_open=true />
                <TokenPicker seat={Seat::One} />
                <TokenPicker seat={Seat::Two} />
                <div class="actions"><Button label={t!(memory.title)} to={Route::Habits} /></div>
            </Card>
            <Card heading={t!(settings.look)}>
                <Choices
                    group="theme"
                    legend={t!(settings.theme.title)}
                    options={Choice::labelled(themes)}
                    chosen={settings.theme as usize}
                    onpick={setting(&app, |settings, index: usize| settings.theme = Theme::ALL[index])}
                />
                <Choices
                    group="speed"
                    legend={t!(settings.speed.title)}
                    options={Choice::labelled(speeds)}
                    chosen={settings.speed as usize}
                    onpick={setting(&app, |settings, index: usize| settings.speed = Speed::ALL[index])}
                />
                <Switch
                    label={t!(settings.sound)}
                    on={settings.sound}
                    onchange={setting(&app, |settings, on| settings.sound = on)}
                />
                <Switch
                    label={t!(settings.countdown)}
                    on={settings.countdown}
                    onchange={setting(&app, |settings, on| settings.countdown = on)}
                />
                <Switch
                    label={t!(settings.letter_keys)}
                    on={settings.letter_keys}
                    onchange={setting(&app, |settings, on| settings.letter_keys = on)}
                />
            </Card>
            <ConnectionCard />
            <BackupCard />
            <Card heading={t!(settings.about)}><p class="note">{t!(settings.about_text)}</p></Card>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct TokenPickerProps {
    seat: Seat,
}

#[component]
fn TokenPicker(&TokenPickerProps { seat }: &TokenPickerProps) -> Html {
    let (app, chosen, number) = (use_app(), use_preferences().settings.tokens()[seat] as usize, seat.index() + 1);
    let options: Vec<_> =
        Token::ALL.iter().map(|&token| Choice::pictured(token_name(token), html! { <TokenMark {token} /> })).collect();
    let onpick = setting(&app, move |settings, index: usize| settings.set_token(seat, Token::ALL[index]));
    html! {
        <Choices group={format!("token-{number}")} legend={t!(settings.token, number)} {options} {chosen} {onpick} />
    }
}
