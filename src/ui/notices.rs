//! Lasting news, shown above the screen.

use std::fmt::Display;

use icondata_lu::{LuDownload, LuTriangleAlert, LuX};
use yew::prelude::*;

use super::app::{app, showing, use_app};
use super::text::t;
use super::widgets::{Button, alert, icon, mounted, paragraph};
use crate::browser::offline::{self, Installing};
use crate::storage::StoreError;

fn notice(picture: icondata_core::Icon, text: &dyn Display, action: Option<Button>, dismiss: Callback<()>) -> Html {
    let dismiss = Button::new(t!(common.dismiss), dismiss).icon_only(LuX);
    alert(
        "notice",
        vec![icon(picture), paragraph("", text), action.map(Button::html).unwrap_or_default(), dismiss.html()],
    )
}

/// An update waits until the player is no longer `in_match`.
pub(super) fn notices(in_match: bool) -> Html {
    mounted("notices", move || use_notices(in_match))
}

#[hook]
fn use_notices(in_match: bool) -> Html {
    let state = use_app();
    let shown = state.shown();
    let not_saving = shown.not_saving.filter(|_| !shown.not_saving_seen).map(|cause| {
        let text = if cause == StoreError::Full { t!(notice.full) } else { t!(notice.blocked) };
        notice(LuTriangleAlert, &text, None, showing(|shown| shown.not_saving_seen = true))
    });
    let unreadable = (shown.unreadable > state.settings().unreadable_seen).then(|| {
        let seen = move |()| app().edit_settings(&|settings| settings.unreadable_seen = shown.unreadable);
        notice(LuTriangleAlert, &t!(notice.unreadable, count = shown.unreadable as usize), None, seen.into())
    });
    let update = (shown.update_ready && !in_match).then(|| {
        let apply = Button::new(t!(notice.update), |()| offline::apply_update());
        notice(LuDownload, &t!(notice.update_ready), Some(apply), showing(|shown| shown.update_ready = false))
    });
    let install = shown.install.map(|way| {
        let dismiss = showing(|shown| shown.install = None);
        let install = Button::new(t!(notice.install), dismiss.reform(|()| offline::install()));
        match way {
            Installing::ByPrompt => notice(LuDownload, &t!(notice.install_offer), Some(install), dismiss),
            Installing::ByHand => notice(LuDownload, &t!(notice.install_by_hand), None, dismiss),
        }
    });
    [not_saving, unreadable, update, install].into_iter().map(Option::unwrap_or_default).collect()
}
