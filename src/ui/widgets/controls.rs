//! Form controls: real inputs under the paint.

use yew::prelude::*;

use crate::browser::page;
use crate::ui::text::Text;

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub label: AttrValue,
    /// It is shown in place of the label, which is then only read out.
    pub picture: Option<Html>,
}

impl Choice {
    pub fn labelled(labels: impl IntoIterator<Item = impl ToString>) -> Vec<Self> {
        labels.into_iter().map(|label| Self { label: label.to_string().into(), picture: None }).collect()
    }

    pub fn pictured(label: Text, picture: Html) -> Self {
        Self { label: label.wording().into(), picture: Some(picture) }
    }
}

#[derive(Properties, PartialEq)]
pub struct ChoicesProps {
    /// It must be unique on the screen.
    pub group: AttrValue,
    pub legend: AttrValue,
    pub options: Vec<Choice>,
    pub chosen: usize,
    pub onpick: Callback<usize>,
}

/// A segmented radio group.
#[component]
pub fn Choices(props: &ChoicesProps) -> Html {
    let option = |(index, Choice { label, picture }): (usize, &Choice)| {
        let checked = props.chosen == index;
        html! {
            <label class={classes!(checked.then_some("chosen"))}>
                <input type="radio" name={&props.group} {checked} onchange={props.onpick.reform(move |_| index)} />
                <span class={classes!(picture.is_some().then_some("unseen"))}>{label}</span>
                {picture.clone()}
            </label>
        }
    };
    html! {
        <fieldset class="choices">
            <legend>{&props.legend}</legend>
            <div>{for props.options.iter().enumerate().map(option)}</div>
        </fieldset>
    }
}

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub label: Text,
    pub options: Vec<Choice>,
    pub chosen: usize,
    pub onpick: Callback<usize>,
}

/// A drop-down list.
#[component]
pub fn Menu(props: &MenuProps) -> Html {
    let option = |(index, choice): (usize, &Choice)| {
        let selected = index == props.chosen;
        // Once the player has picked, a browser heeds `selected` only on a new element.
        html! {
            <option key={format!("{index} {selected}")} value={index.to_string()} {selected}>{&choice.label}</option>
        }
    };
    let count = props.options.len();
    let onchange = props
        .onpick
        .filter_reform(move |event: Event| page::value_of(&event).parse().ok().filter(|index| *index < count));
    html! {
        <select aria-label={props.label} onchange={move |event| _ = onchange.emit(event)}>
            {for props.options.iter().enumerate().map(option)}
        </select>
    }
}

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub label: Text,
    pub on: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn Switch(props: &SwitchProps) -> Html {
    let on = props.on;
    html! {
        <label class="switch">
            <span>{props.label}</span>
            <input type="checkbox" checked={on} onchange={props.onchange.reform(move |_| !on)} />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct SliderProps {
    pub label: AttrValue,
    pub min: usize,
    pub max: usize,
    pub value: usize,
    pub oninput: Callback<usize>,
}

#[component]
pub fn Slider(props: &SliderProps) -> Html {
    let value = props.value;
    html! {
        <input
            type="range"
            aria-label={&props.label}
            min={props.min.to_string()}
            max={props.max.to_string()}
            value={value.to_string()}
            oninput={props.oninput.reform(move |event: InputEvent| page::value_of(&event).parse().unwrap_or(value))}
        />
    }
}

#[derive(Properties, PartialEq)]
pub struct TextFieldProps {
    /// It must be unique on the screen.
    pub id: AttrValue,
    /// The accessible name.
    pub name: AttrValue,
    /// The part of the name that is shown.
    #[prop_or_default]
    pub caption: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub numeric: bool,
    #[prop_or_default]
    pub error: Option<String>,
    pub oninput: Callback<String>,
    #[prop_or_default]
    pub onfocus: Option<Callback<FocusEvent>>,
}

/// A text input with its error beside it. Numbers use it too, as a number input hides what was really typed.
#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let error_id = props.error.as_ref().map(|_| format!("{}-error", props.id));
    // This is well past any limit, so that too much is refused with its reason and never cut off.
    let maxlength = if props.numeric { "100" } else { "1100" };
    html! {
        <>
            <label class={classes!("field", props.numeric.then_some("number"))}>
                <span>{&props.caption}</span>
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    id={&props.id}
                    {maxlength}
                    inputmode={props.numeric.then_some("numeric")}
                    aria-label={&props.name}
                    aria-invalid={props.error.is_some().then_some("true")}
                    aria-describedby={error_id.clone()}
                    value={&props.value}
                    oninput={props.oninput.reform(|event: InputEvent| page::value_of(&event))}
                    onfocus={props.onfocus.clone()}
                />
            </label>
            if let Some(error) = &props.error {
                <p class="error" role="alert" id={error_id}>{error}</p>
            }
        </>
    }
}
