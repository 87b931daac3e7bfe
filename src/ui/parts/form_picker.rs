//! Choosing a game, and one of its forms.

use yew::prelude::*;

use crate::games::{Family, GameKind};
use crate::ui::games::about;
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Choice, Choices};

pub fn family_title(family: Family) -> Text {
    about(family.default_form()).short_title
}

#[derive(Properties, PartialEq)]
pub struct FormPickerProps {
    pub chosen: GameKind,
    /// Leaves out the forms that friends cannot play.
    #[prop_or_default]
    pub for_friends: bool,
    pub onpick: Callback<GameKind>,
}

/// The forms of a game, if it has several.
#[component]
pub fn FormPicker(props: &FormPickerProps) -> Html {
    let family = Family::of(props.chosen);
    let forms = if props.for_friends { family.friend_forms() } else { family.forms() };
    let options = Choice::labelled(forms.iter().map(|kind| about(*kind).form_name));
    let chosen = forms.iter().position(|kind| *kind == props.chosen).unwrap_or_default();
    let onpick = props.onpick.reform(move |index: usize| forms[index]);
    html! {
        if options.len() > 1 {
            <Choices group="form" legend={t!(form.legend)} {options} {chosen} {onpick} />
        }
    }
}
