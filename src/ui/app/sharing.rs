//! Handing a link or a text to someone, by whatever means the device has.

use super::App;
use super::messages::Dialog;
use crate::browser::address;
use crate::browser::share::{self, Shared, Unshared};
use crate::ui::route::Route;

impl App {
    /// Offers the share sheet. Unless that does the job, the text is shown, to be copied.
    pub fn share(&self, content: &Shared) {
        let (Shared::Link(text) | Shared::Text(text)) = content;
        let (app, text) = (self.clone(), text.clone());
        share::offer(content, move |unshared| match unshared {
            Unshared::Closed => app.dialog.set(Some(Dialog::Text { text, copied: false })),
            Unshared::Failed => app.copy_and_show(&text),
        });
    }

    pub fn share_route(&self, route: &Route) {
        self.share(&Shared::Link(address::link_to(&route.href())));
    }

    pub fn copy_and_show(&self, text: &str) {
        let (app, shown) = (self.clone(), text.to_owned());
        share::copy(text, move |copied| app.dialog.set(Some(Dialog::Text { text: shown, copied })));
    }
}
