//! Choosing who plays in a party on this phone.

use icondata_lu::{LuPlus, LuX};
use yew::prelude::*;

use super::name_form::member_name;
use crate::browser::focus;
use crate::online::party::fits_roster;
use crate::rules::Name;
use crate::ui::app::use_preferences;
use crate::ui::text::t;
use crate::ui::widgets::{Button, Icon, TextField};

/// So many of the people known here are offered, from the latest.
const MOST_OFFERED: usize = 40;

/// What has been chosen and typed so far.
#[derive(Clone, Default, PartialEq)]
pub struct Guests {
    pub names: Vec<Name>,
    pub typed: String,
    pub error: Option<String>,
}

impl Guests {
    /// Adds the name that is typed, if there is one, or else notes why it cannot be added.
    pub fn add_typed(&mut self) {
        if self.typed.trim().is_empty() {
            return;
        }
        match member_name(&self.typed) {
            Ok(name) if self.has(&name) => self.error = Some(t!(party.guests.twice).to_string()),
            Ok(name) => {
                self.names.push(name);
                (self.typed, self.error) = (String::new(), None);
            }
            Err(cause) => self.error = Some(cause),
        }
    }

    fn has(&self, name: &Name) -> bool {
        self.names.iter().any(|guest| guest.spelling() == name.spelling())
    }
}

pub type GuestEdit = Box<dyn FnOnce(&mut Guests)>;

#[derive(Properties, PartialEq)]
pub struct GuestListProps {
    pub guests: Guests,
    pub onedit: Callback<GuestEdit>,
}

#[component]
pub fn GuestList(GuestListProps { guests, onedit }: &GuestListProps) -> Html {
    let people = use_preferences().people.clone();
    let known: Vec<_> = people.names().filter(|name| !guests.has(name) && fits_roster(name)).collect();
    let oninput = onedit.reform(|text| -> GuestEdit { Box::new(|guests| (guests.typed, guests.error) = (text, None)) });
    let add_typed = onedit.reform(|()| -> GuestEdit {
        focus::put("#guest-name");
        Box::new(Guests::add_typed)
    });
    let chosen = |name: &Name| {
        let removed = name.clone();
        let onclick = onedit.reform(move |()| -> GuestEdit {
            let removed = removed.clone();
            Box::new(move |guests| guests.names.retain(|name| *name != removed))
        });
        html! {
            <li key={name.as_str()}>
                <bdi>{name.as_str()}</bdi>
                <Button label={t!(party.remove.button, name)} icon={LuX} icon_only=true {onclick} />
            </li>
        }
    };
    let offered = |name: &Name| {
        let added = name.clone();
        let onclick = onedit.reform(move |()| -> GuestEdit {
            let added = added.clone();
            Box::new(move |guests| guests.names.extend((!guests.has(&added)).then_some(added)))
        });
        html! { <Button key={name.as_str()} label={name.to_string()} {onclick} repeats=true><Icon icon={LuPlus} /></Button> }
    };
    html! {
        <>
            <form class="guest-form">
                <TextField
                    id="guest-name"
                    name={t!(party.guests.name)}
                    caption={t!(party.guests.name)}
                    value={guests.typed.clone()}
                    error={guests.error.clone()}
                    {oninput}
                />
                <Button label={t!(party.guests.add)} onclick={add_typed} submits=true repeats=true />
            </form>
            if !known.is_empty() {
                <div class="known" role="group" aria-label={t!(party.guests.known)}>
                    {known.into_iter().rev().take(MOST_OFFERED).map(offered).collect::<Html>()}
                </div>
            }
            if !guests.names.is_empty() {
                <ul class="members" aria-label={t!(party.people)}>{for guests.names.iter().map(chosen)}</ul>
            }
        </>
    }
}
