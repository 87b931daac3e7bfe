//! The frame of a screen: the bar at the top, and the main area under it.

use icondata_core::IconData;
use icondata_lu::{LuChevronLeft, LuVolume2, LuVolumeX};
use yew::prelude::*;

use super::button::Button;
use crate::browser::sound::Sound;
use crate::ui::app::{use_app, use_preferences};
use crate::ui::route::Route;
use crate::ui::text::{Text, t};

/// A link at the end of the bar.
#[derive(Clone, PartialEq)]
pub struct BarLink {
    pub label: Text,
    pub icon: &'static IconData,
    pub to: Route,
}

#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub title: AttrValue,
    /// A title that holds players' names is cut short, as it could take several lines.
    #[prop_or_default]
    pub title_has_names: bool,
    #[prop_or(classes!("page"))]
    pub class: Classes,
    /// Where the arrow leads on a screen that was opened from outside the app. Otherwise it does what Back does.
    #[prop_or(Route::Home)]
    pub parent: Route,
    #[prop_or_default]
    pub beside_title: Html,
    #[prop_or_default]
    pub link: Option<BarLink>,
    pub children: Html,
}

#[component]
pub fn Page(props: &PageProps) -> Html {
    let back = use_memo(props.parent.clone(), |parent| Route::previous().unwrap_or_else(|| parent.clone()));
    let back_label = if *back == Route::Home { t!(common.home) } else { t!(common.back) };
    html! {
        <>
            <header class="bar">
                <Button label={back_label} to={Route::clone(&back)} leaves=true icon={LuChevronLeft} icon_only=true />
                <h1 tabindex="-1" class={classes!(props.title_has_names.then_some("one-line"))}>{&props.title}</h1>
                {props.beside_title.clone()}
                if let Some(BarLink { label, icon, to }) = props.link.clone() {
                    <Button {label} leaves={to == props.parent} {to} {icon} icon_only=true />
                }
                <MuteButton />
            </header>
            <main class={props.class.clone()}>{props.children.clone()}</main>
        </>
    }
}

#[component]
pub fn MuteButton() -> Html {
    let (app, is_on) = (use_app(), use_preferences().settings.sound);
    let onclick = app.callback(move |app, ()| {
        app.edit_settings(|settings| settings.sound = !is_on);
        app.play_sound(Sound::Tap);
    });
    let icon = if is_on { LuVolume2 } else { LuVolumeX };
    html! { <Button label={t!(common.sound)} {onclick} {icon} icon_only=true pressed={is_on} shortcut='m' /> }
}
