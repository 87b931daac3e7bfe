use yew::prelude::*;

use crate::browser::language::{self, Unchosen};
use crate::ui::app::{use_app, use_preferences};
use crate::ui::text::t;
use crate::ui::widgets::{Card, Choice, Menu};

#[component]
pub fn LanguageCard() -> Html {
    // An import or an erase may change the choice.
    use_preferences();
    let (app, refusals) = (use_app(), use_state(|| 0_u32));
    let refuse = {
        let refusals = refusals.clone();
        app.callback(move |app, cause| {
            app.tell(match cause {
                Unchosen::Unfetched => t!(settings.language_unfetched),
                Unchosen::Unsaved => t!(settings.language_unsaved),
            });
            refusals.set(*refusals + 1);
        })
    };
    let onpick = move |choice| {
        let refuse = refuse.clone();
        language::choose(choice, move |cause| refuse.emit(cause));
    };
    let options = Choice::labelled([t!(settings.browser_language).to_string()].into_iter().chain(language::names()));
    html! {
        <Card heading={t!(settings.language)}>
            // A refusal makes a new menu, which goes back to the choice that stands.
            <Menu key={*refusals} label={t!(settings.language)} {options} chosen={language::choice()} {onpick} />
            if language::is_missing() {
                <p class="error">{t!(settings.language_missing)}</p>
            }
        </Card>
    }
}
