//! Form controls: real inputs under the paint.

use std::fmt::Display;

use yew::prelude::*;

use super::{block, element, words};
use crate::browser::page;
use crate::ui::hooks::when_some;
use crate::ui::text::Text;

/// A segmented radio group. `group` must be unique on the screen.
pub(in crate::ui) fn choices(
    group: &str,
    legend: &dyn Display,
    labels: &[Text],
    chosen: usize,
    pick: Callback<usize>,
) -> Html {
    picture_choices(group, legend, labels.iter().map(|label| (label.to_string(), None)).collect(), chosen, pick)
}

/// Like [`choices`], showing a choice's picture, if it has one, in place of its label.
pub(in crate::ui) fn picture_choices(
    group: &str,
    legend: &dyn Display,
    options: Vec<(String, Option<Html>)>,
    chosen: usize,
    pick: Callback<usize>,
) -> Html {
    let option = |(nth, (label, picture)): (usize, (String, Option<Html>))| {
        let checked = chosen == nth;
        let input =
            html! { <input type="radio" name={group.to_owned()} {checked} onchange={pick.reform(move |_| nth)} /> };
        let label = words("span", if picture.is_some() { "unseen" } else { "" }, &label);
        element("label", if checked { "chosen" } else { "" }, vec![input, label, picture.unwrap_or_default()])
    };
    let options = block("", options.into_iter().enumerate().map(option).collect());
    element("fieldset", "choices", vec![words("legend", "", legend), options])
}

/// A drop-down list.
pub(in crate::ui) fn menu(label: Text, labels: &[Text], chosen: usize, pick: Callback<usize>) -> Html {
    menu_of(label, labels.iter().map(Text::to_string).collect(), chosen, pick)
}

/// Like [`menu`], for labels that are not in the catalogue.
pub(in crate::ui) fn menu_of(label: Text, labels: Vec<String>, chosen: usize, pick: Callback<usize>) -> Html {
    // Once the player has picked, a browser heeds `selected` only on a new element.
    let option = |(nth, label): (usize, String)| {
        let selected = nth == chosen;
        html! { <option key={2 * nth + usize::from(selected)} value={nth.to_string()} {selected}>{label}</option> }
    };
    let count = labels.len();
    let onchange = when_some(&pick, move |event: Event| page::value_of(&event).parse().ok().filter(|nth| *nth < count));
    html! { <select aria-label={label.wording()} {onchange}>{for labels.into_iter().enumerate().map(option)}</select> }
}

pub(in crate::ui) fn switch(label: Text, on: bool, set: Callback<bool>) -> Html {
    let input = html! { <input type="checkbox" checked={on} onchange={set.reform(move |_| !on)} /> };
    element("label", "switch", vec![words("span", "", &label), input])
}

pub(in crate::ui) fn slider(label: String, range: [usize; 2], value: usize, set: Callback<usize>) -> Html {
    let oninput = when_some(&set, |event: InputEvent| page::value_of(&event).parse().ok());
    let [min, max] = range.map(|end| end.to_string());
    html! { <input type="range" aria-label={label} {min} {max} value={value.to_string()} {oninput} /> }
}

/// A text input with its refusal beside it. Numbers use it too, as a number input hides what was really typed.
#[derive(Default)]
pub(in crate::ui) struct TextField<'a> {
    /// Unique on the screen.
    pub id: String,
    /// The accessible name.
    pub name: String,
    /// The part of the name that is shown.
    pub caption: &'a str,
    pub value: &'a str,
    pub numeric: bool,
    /// The id of a list of suggestions.
    pub list: Option<&'static str>,
    pub error: Option<String>,
    pub edit: Callback<String>,
    pub focus: Option<Callback<FocusEvent>>,
}

impl TextField<'_> {
    pub fn html(self) -> Html {
        let error_id = self.error.as_ref().map(|_| AttrValue::from(format!("{}-error", self.id)));
        // The longest is well past any limit, so that too much is refused with its reason and never cut off.
        let input = html! {
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                id={self.id}
                maxlength={if self.numeric { "100" } else { "1100" }}
                inputmode={self.numeric.then_some("numeric")}
                list={self.list}
                aria-label={self.name}
                aria-invalid={error_id.as_ref().map(|_| "true")}
                aria-describedby={error_id.clone()}
                value={self.value.to_owned()}
                oninput={self.edit.reform(|event: InputEvent| page::value_of(&event))}
                onfocus={self.focus}
            />
        };
        let class = if self.numeric { "field number" } else { "field" };
        let error = self.error.map(|error| html! { <p CLASS="error" role="alert" id={error_id}>{error}</p> });
        Html::from_iter([
            element("label", class, vec![words("span", "", &self.caption), input]),
            error.unwrap_or_default(),
        ])
    }
}
