//! Form controls: real inputs under the paint.

use yew::prelude::*;

use crate::browser::page;
use crate::ui::hooks::when_some;

/// A segmented radio group. Its legend must be unique on the screen.
pub(in crate::ui) fn choices(legend: &str, labels: &[&str], chosen: usize, pick: Callback<usize>) -> Html {
    picture_choices(legend, labels.iter().map(|label| (*label, None)).collect(), Some(chosen), pick)
}

/// Like [`choices`], showing a choice's picture, if it has one, in place of its label.
pub(in crate::ui) fn picture_choices(
    legend: &str,
    options: Vec<(&str, Option<Html>)>,
    chosen: Option<usize>,
    pick: Callback<usize>,
) -> Html {
    let option = |(nth, (label, picture)): (usize, (&str, Option<Html>))| {
        let checked = chosen == Some(nth);
        html! {
            <label class={checked.then_some("chosen")}>
                <input type="radio" name={legend.to_owned()} {checked} onchange={pick.reform(move |_| nth)} />
                <span class={picture.is_some().then_some("unseen")}>{label}</span>
                {picture}
            </label>
        }
    };
    html! {
        <fieldset class="choices">
            <legend>{legend}</legend>
            <div>{for options.into_iter().enumerate().map(option)}</div>
        </fieldset>
    }
}

pub(in crate::ui) fn switch(label: &str, on: bool, set: Callback<bool>) -> Html {
    html! {
        <label class="switch">
            <span>{label}</span>
            <input type="checkbox" checked={on} onchange={set.reform(move |_| !on)} />
        </label>
    }
}

pub(in crate::ui) fn slider(label: &str, range: [usize; 2], value: usize, set: Callback<usize>) -> Html {
    let oninput = when_some(&set, |event: InputEvent| page::value_of(&event).parse().ok());
    let (min, max) = (range[0].to_string(), range[1].to_string());
    html! { <input type="range" aria-label={label.to_owned()} {min} {max} value={value.to_string()} {oninput} /> }
}

/// A text input with its refusal beside it. Numbers use it too, as a number input hides what was really typed.
pub(in crate::ui) struct TextField<'a> {
    /// The accessible name, unique on the screen.
    pub name: String,
    /// The part of the name that is shown.
    pub caption: &'a str,
    pub value: &'a str,
    pub numeric: bool,
    pub error: Option<String>,
    pub edit: Callback<String>,
}

impl TextField<'_> {
    pub fn html(self) -> Html {
        let error_id = self.error.as_ref().map(|_| AttrValue::from(self.name.replace(' ', "-") + "-error"));
        html! {
            <>
                <label class={if self.numeric { "field number" } else { "field" }}>
                    <span>{self.caption}</span>
                    <input
                        type="text"
                        dir="auto"
                        autocomplete="off"
                        maxlength="100"
                        inputmode={self.numeric.then_some("numeric")}
                        aria-label={self.name}
                        aria-invalid={error_id.as_ref().map(|_| "true")}
                        aria-describedby={error_id.clone()}
                        value={self.value.to_owned()}
                        oninput={self.edit.reform(|event: InputEvent| page::value_of(&event))}
                    />
                </label>
                if let Some(error) = self.error { <p class="error" role="alert" id={error_id}>{error}</p> }
            </>
        }
    }
}
