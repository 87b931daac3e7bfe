use yew::prelude::*;

use crate::browser::language;
use crate::ui::app::app;
use crate::ui::text::t;
use crate::ui::widgets::{menu_of, paragraph, section};

pub(super) fn card() -> Html {
    let mut names = language::names();
    names.insert(0, t!(settings.browser_language).to_string());
    let pick = Callback::from(|choice| {
        if language::choose(choice).is_err() {
            app().toast(&t!(settings.language_unsaved), None);
        }
    });
    let menu = menu_of(t!(settings.language), names, language::choice(), pick);
    let missing = language::is_missing().then(|| paragraph("error", &t!(settings.language_missing)));
    section(&t!(settings.language), vec![menu, missing.unwrap_or_default()])
}
