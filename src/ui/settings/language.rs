use yew::prelude::*;

use crate::browser::language::{self, Unchosen};
use crate::ui::app::{app, use_app};
use crate::ui::hooks::use_local;
use crate::ui::text::t;
use crate::ui::widgets::{menu_of, mounted, paragraph, section};

pub(super) fn card() -> Html {
    mounted("language", use_card)
}

#[hook]
fn use_card() -> Html {
    use_app();
    let refusals = use_local(|| 0_u32);
    let mut names = language::names();
    names.insert(0, t!(settings.browser_language).to_string());
    let refuse = refusals.on(|refusals, cause| {
        let text = match cause {
            Unchosen::Unfetched => t!(settings.language_unfetched),
            Unchosen::Unsaved => t!(settings.language_unsaved),
        };
        app().toast(&text, None);
        *refusals += 1;
    });
    let pick = Callback::from(move |choice| {
        let refuse = refuse.clone();
        language::choose(choice, Box::new(move |cause| refuse.emit(cause)));
    });
    // A new menu, so that it goes back to the choice that stands.
    let menu =
        html! { <><key={refusals.get()}>{menu_of(t!(settings.language), names, language::choice(), pick)}</></> };
    let missing = language::is_missing().then(|| paragraph("error", &t!(settings.language_missing)));
    section(&t!(settings.language), vec![menu, missing.unwrap_or_default()])
}
