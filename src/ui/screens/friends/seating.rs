//! What inviting and joining share: the player's name, a warning if the seat could not be saved, and the way in.

use icondata_core::IconData;
use yew::prelude::*;

use crate::browser::{address, focus, offline};
use crate::online::RoomId;
use crate::rules::Name;
use crate::session::{MAX_ROOMS, TooManyRooms};

use crate::ui::app::use_app;
use crate::ui::parts::{OwnNameField, use_storage_warning};
use crate::ui::route::Route;
use crate::ui::text::{Text, t};
use crate::ui::widgets::Button;

#[derive(Properties, PartialEq)]
pub struct SeatFormProps {
    /// The label and icon of the button that takes the seat.
    pub label: Text,
    #[prop_or_default]
    pub icon: Option<&'static IconData>,
    /// A seat that is moved from another browser has its name already.
    #[prop_or(true)]
    pub asks_name: bool,
    /// Makes the room, with the player's name.
    pub onsit: Callback<Option<Name>, Result<RoomId, TooManyRooms>>,
    /// What stands between the name and the button.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SeatForm(props: &SeatFormProps) -> Html {
    let (app, redraw) = (use_app(), use_force_update());
    // The button reads this when it is pressed, as Enter can come before the last letter is drawn.
    let typed = use_mut_ref(|| app.hub.rooms().usual_name().map(|name| name.to_string()).unwrap_or_default());
    let warning = use_storage_warning();

    let onclick = {
        let (typed, warning, onsit) = (typed.clone(), warning.clone(), props.onsit.clone());
        app.callback(move |app, ()| {
            let Ok(name) = Name::optional(&typed.borrow()) else {
                focus::put("#own-name");
                return;
            };
            if !warning.lets_pass(app) {
                return;
            }
            match onsit.emit(name) {
                Ok(id) => {
                    offline::ask_to_persist();
                    address::go_instead(&Route::Room(id).href());
                }
                Err(TooManyRooms) => app.tell(t!(friends.full_text, most = MAX_ROOMS)),
            }
        })
    };
    let value = typed.borrow().clone();
    let oninput = move |text| {
        typed.replace(text);
        redraw.force_update();
    };
    html! {
        <form class="stack">
            if props.asks_name {
                <OwnNameField {value} {oninput} />
            }
            {props.children.clone()}
            {warning.view()}
            <Button label={props.label} icon={props.icon} {onclick} primary=true submits=true />
            if props.asks_name {
                <p class="note">{t!(friends.privacy)}</p>
            }
        </form>
    }
}
