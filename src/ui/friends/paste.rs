//! A field for a link, as an installed app cannot be opened by one on every phone.

use yew::prelude::*;

use crate::browser::{address, page};
use crate::ui::hooks::use_local;
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::{alert, element, mounted, words};

pub(super) fn paste_field() -> Html {
    mounted("paste", use_paste_field)
}

/// The link may come with the message that it was sent in.
fn route_in(pasted: &str) -> Option<Route> {
    let routes =
        pasted.split_whitespace().filter_map(|word| Some(Route::parse(address::decoded(word).split_once('#')?.1)));
    routes.into_iter().find(|route| ![Route::Home, Route::NotFound].contains(route))
}

#[hook]
fn use_paste_field() -> Html {
    let is_refused = use_local(|| false);
    let oninput = is_refused.on(|is_refused, event: InputEvent| {
        let pasted = page::value_of(&event);
        let route = route_in(&pasted);
        *is_refused = route.is_none() && !pasted.trim().is_empty();
        route.iter().for_each(|route| address::go_to(&route.href()));
    });
    let field = vec![words("span", "", &t!(friends.paste)), html! { <textarea rows="1" {oninput} /> }];
    let refusal = is_refused.get().then(|| alert("error", vec![t!(friends.not_a_link).into()]));
    Html::from_iter([element("label", "field", field), refusal.unwrap_or_default()])
}
