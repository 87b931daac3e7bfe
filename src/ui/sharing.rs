//! Handing a link or a text to someone, by whatever means the device has.

use super::app::{Dialog, app};
use super::route::Route;
use crate::browser::share::{Shared, Unshared};
use crate::browser::{address, share};

/// Offers the share sheet. Unless that does the job, the text is shown, to be copied.
pub(super) fn share(content: Shared) {
    let (Shared::Link(text) | Shared::Text(text)) = &content;
    let text = text.clone();
    let otherwise = move |unshared| match unshared {
        Unshared::Closed => app().show(|shown| shown.dialog = Some(Dialog::Text { text, copied: false })),
        Unshared::Failed => copy_and_show(text),
    };
    share::offer(&content, Box::new(otherwise));
}

pub(super) fn share_route(route: &Route) {
    share(Shared::Link(address::link_to(&route.href())));
}

pub(super) fn copy_and_show(text: String) {
    let show = |text, copied| app().show(|shown| shown.dialog = Some(Dialog::Text { text, copied }));
    share::copy(&text.clone(), Box::new(move |copied| show(text, copied)));
}
