mod backup;
mod connection;
mod imported;
mod language;

use icondata_lu::LuUsers;
use yew::prelude::*;

use crate::storage::settings::{Settings, Speed, Theme};
use crate::ui::app::{App, use_app, use_preferences};
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::{Button, Card, Choice, Choices, Page, Switch};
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
            <div class="card">
                <div class="actions">
                    <Button label={t!(players.title)} icon={LuUsers} to={Route::Players} />
                    <Button label={t!(memory.title)} to={Route::Habits} />
                </div>
            </div>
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
