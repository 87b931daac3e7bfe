//! The frame of a screen, and its plain building blocks.

use icondata_core::Icon;
use icondata_lu::{LuChevronLeft, LuVolume2, LuVolumeX};
use yew::prelude::*;

use super::{Button, icon};
use crate::browser::sound::Cue;
use crate::ui::app::{app, use_app};
use crate::ui::route::Route;

pub(in crate::ui) fn screen(title: &str, class: &'static str, content: Html) -> Html {
    screen_with(title, class, &Route::Home, None, content)
}

/// A screen with its own way back, or one more control in its top bar.
pub(in crate::ui) fn screen_with(
    title: &str,
    class: &'static str,
    back: &Route,
    control: Option<Button>,
    content: Html,
) -> Html {
    html! {
        <>
            <header class="bar">
                {Button::link(if *back == Route::Home { "Home" } else { "Back" }, back).icon_only(LuChevronLeft)}
                <h1 tabindex="-1">{title}</h1>
                {for control.map(Button::html)}
                <Mute />
            </header>
            <main {class}>{content}</main>
        </>
    }
}

#[component]
pub(in crate::ui) fn Mute() -> Html {
    let on = use_app().settings().sound;
    let toggle = move |()| {
        app().edit_settings(&|settings| settings.sound = !on);
        app().sound(Cue::Tap);
    };
    Button::new("Sound", toggle).icon_only(if on { LuVolume2 } else { LuVolumeX }).pressed(on).key('m').html()
}

pub(in crate::ui) fn block(class: &'static str, parts: Vec<Html>) -> Html {
    html! { <div {class}>{for parts}</div> }
}

pub(in crate::ui) fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{text}</p> }
}

pub(in crate::ui) fn row(class: &'static str, buttons: Vec<Button>) -> Html {
    block(class, buttons.into_iter().map(Button::keyed).collect())
}

/// A card with a heading that can take focus.
pub(in crate::ui) fn section(heading: &str, parts: Vec<Html>) -> Html {
    let id = heading.to_ascii_lowercase().replace(' ', "-");
    html! { <section class="card"><h2 {id} tabindex="-1">{heading}</h2>{for parts}</section> }
}

/// What has just happened. Each line comes with the step that it tells of, and is read out when it first appears.
pub(in crate::ui) fn status(lines: Vec<(usize, String)>) -> Html {
    let line =
        |(step, text): (usize, String)| html! { <span key={format!("{step} {text}")}>{text.clone() + " "}</span> };
    html! { <p class="status" role="status" aria-atomic="false">{for lines.into_iter().map(line)}</p> }
}

pub(in crate::ui) fn empty_state(picture: Icon, heading: &str, text: &str, way_on: Button) -> Html {
    html! { <div class="empty">{icon(picture)}<h2>{heading}</h2><p>{text}</p>{way_on}</div> }
}

/// Stands in for the result of a job.
pub(in crate::ui) fn working() -> Html {
    paragraph("note working", "Working it out…")
}
