//! The bar at the top of a screen.

use std::fmt::Display;

use icondata_lu::{LuChevronLeft, LuVolume2, LuVolumeX};
use yew::prelude::*;

use super::{Button, element, memo, mounted};
use crate::browser::sound::Sound;
use crate::ui::app::{app, use_app};
use crate::ui::route::Route;
use crate::ui::text::{Text, t};

/// A link to show in the bar.
pub(in crate::ui) type Control = (Text, icondata_core::Icon, Route);

pub(in crate::ui) fn screen(title: &dyn Display, class: &'static str, content: Html) -> Html {
    screen_with(title, class, Route::Home, None, content)
}

pub(in crate::ui) fn screen_with(
    title: &dyn Display,
    class: &'static str,
    parent: Route,
    control: Option<Control>,
    content: Html,
) -> Html {
    framed(top_bar(title, parent, Html::default(), control), class, content)
}

pub(in crate::ui) fn framed(bar: Html, class: &'static str, content: Html) -> Html {
    Html::from_iter([bar, element("main", class, vec![content])])
}

/// The arrow does what the phone's Back does. On a screen opened from outside the app, it leads to `parent`.
pub(in crate::ui) fn top_bar(title: &dyn Display, parent: Route, beside_title: Html, control: Option<Control>) -> Html {
    let start = memo((title.to_string(), parent.clone()), |(title, parent)| {
        let back = Route::previous().unwrap_or_else(|| parent.clone());
        let arrow = Button::link(if back == Route::Home { t!(common.home) } else { t!(common.back) }, &back);
        html! { <>{arrow.icon_only(LuChevronLeft).leaving_for(&back)}<h1 tabindex="-1">{title.clone()}</h1></> }
    });
    let end = memo((parent, control), |(parent, control)| {
        let control = control.as_ref().map(|(label, picture, route)| {
            let link = Button::link(*label, route).icon_only(picture);
            if route == parent { link.leaving_for(route).html() } else { link.html() }
        });
        Html::from_iter([control.unwrap_or_default(), mute()])
    });
    element("header", "bar", vec![start, beside_title, end])
}

pub(in crate::ui) fn mute() -> Html {
    mounted("mute", use_mute)
}

#[hook]
fn use_mute() -> Html {
    let on = use_app().settings().sound;
    let toggle = move |()| {
        app().edit_settings(&|settings| settings.sound = !on);
        app().sound(Sound::Tap);
    };
    Button::new(t!(common.sound), toggle).icon_only(if on { LuVolume2 } else { LuVolumeX }).pressed(on).key('m').html()
}
