//! Lasting news, shown above the screen.

use icondata_lu::{LuDownload, LuTriangleAlert, LuX};
use yew::prelude::*;

use super::app::{app, showing, use_app};
use super::widgets::{Button, counted, icon};
use crate::browser::offline;

fn notice(picture: icondata_core::Icon, text: String, action: Option<Button>, dismiss: Callback<()>) -> Html {
    let dismiss = Button::new("Dismiss", dismiss).icon_only(LuX);
    html! { <div class="notice" role="alert">{icon(picture)}<p>{text}</p>{for action.map(Button::html)}{dismiss}</div> }
}

#[derive(PartialEq, Properties)]
pub(super) struct NoticesProps {
    /// An update waits until the player leaves the match.
    pub in_match: bool,
}

#[component]
pub(super) fn Notices(props: &NoticesProps) -> Html {
    let state = use_app();
    let shown = state.shown();
    let not_saving = shown.not_saving.filter(|_| !shown.not_saving_seen).map(|cause| {
        let text = format!("Nothing is being saved: {cause}. You can play on, and export from Settings.");
        notice(LuTriangleAlert, text, None, showing(|shown| shown.not_saving_seen = true))
    });
    let unreadable = (shown.unreadable > state.settings().unreadable_seen).then(|| {
        let entries = counted(shown.unreadable as usize, "saved entry", "saved entries");
        let seen = move |()| app().edit_settings(&|settings| settings.unreadable_seen = shown.unreadable);
        let text =
            format!("{entries} could not be read (damaged, or from a newer version). Kept aside; the rest is fine.");
        notice(LuTriangleAlert, text, None, seen.into())
    });
    let update = (shown.update_ready && !props.in_match).then(|| {
        let apply = Button::new("Update", |()| offline::apply_update());
        notice(
            LuDownload,
            "A new version is ready.".to_owned(),
            Some(apply),
            showing(|shown| shown.update_ready = false),
        )
    });
    [not_saving, unreadable, update].into_iter().map(Option::unwrap_or_default).collect()
}
