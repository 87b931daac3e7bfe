//! The form that makes or joins a party of many phones: a name, a warning if it could not be saved, and the button.

use yew::prelude::*;

use crate::browser::{focus, offline};
use crate::online::party::fits_roster;
use crate::rules::Name;
use crate::ui::app::use_app;
use crate::ui::parts::use_storage_warning;
use crate::ui::text::{Explain, Text, t};
use crate::ui::widgets::{Button, TextField};

/// Fails with the reason, in the player's words.
pub fn member_name(text: &str) -> Result<Name, String> {
    let name = Name::new(text).map_err(|cause| cause.explain())?;
    if fits_roster(&name) { Ok(name) } else { Err(t!(party.name_too_long).to_string()) }
}

#[derive(Properties, PartialEq)]
pub struct NameFormProps {
    pub label: Text,
    /// An organiser who does not play needs no name.
    #[prop_or(true)]
    pub asks_name: bool,
    pub onsubmit: Callback<Option<Name>>,
    /// What stands between the name and the button.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn NameForm(props: &NameFormProps) -> Html {
    let (app, redraw, warning, was_sent) = (use_app(), use_force_update(), use_storage_warning(), use_state(|| false));
    // The button reads this when it is pressed, as Enter can come before the last letter is drawn.
    let typed = use_mut_ref(|| app.hub.rooms().usual_name().map(|name| name.to_string()).unwrap_or_default());
    let onclick = {
        let (typed, warning, was_sent) = (typed.clone(), warning.clone(), was_sent.setter());
        let (asks_name, onsubmit) = (props.asks_name, props.onsubmit.clone());
        app.callback(move |app, ()| {
            let name = asks_name.then(|| member_name(&typed.borrow())).transpose();
            match name {
                Err(_) => {
                    was_sent.set(true);
                    focus::put("#own-name");
                }
                Ok(name) if warning.lets_pass(app) => {
                    offline::ask_to_persist();
                    onsubmit.emit(name);
                }
                Ok(_) => {}
            }
        })
    };
    let value = typed.borrow().clone();
    let error = member_name(&value).err().filter(|_| *was_sent || !value.trim().is_empty());
    let oninput = move |text| {
        typed.replace(text);
        redraw.force_update();
    };
    html! {
        <form class="stack">
            if props.asks_name {
                <TextField id="own-name" name={t!(party.own_name)} caption={t!(party.own_name)} {value} {error} {oninput} />
            }
            {props.children.clone()}
            {warning.view()}
            <Button label={props.label} {onclick} primary=true submits=true />
        </form>
    }
}
