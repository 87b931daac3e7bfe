//! What inviting and joining share: the player's name, a word of warning if the seat could not be saved, and the way in.

use yew::prelude::*;

use super::hub::{change, rooms};
use super::name::name_field;
use crate::browser::{address, focus, offline};
use crate::online::RoomId;
use crate::rules::Name;
use crate::session::{MAX_ROOMS, Rooms, TooManyRooms};
use crate::storage::StoreError;
use crate::ui::app::app;
use crate::ui::hooks::{Local, use_local};
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::alert;

#[derive(Clone)]
pub(super) struct Seating {
    name: Local<String>,
    /// The fault of storage that the player has been warned of.
    fault: Local<Option<StoreError>>,
}

#[hook]
pub(super) fn use_seating() -> Seating {
    let name = use_local(|| rooms().usual_name().map(|name| name.to_string()).unwrap_or_default());
    let fault = use_local(|| rooms().check_storage().err());
    Seating { name, fault }
}

impl Seating {
    pub(super) fn name_field(&self) -> Html {
        name_field(&self.name.get(), self.name.on(|typed, text| *typed = text))
    }

    pub(super) fn warning(&self) -> Html {
        let text = match self.fault.get() {
            None => return Html::default(),
            Some(StoreError::Full) => t!(friends.storage.full),
            Some(StoreError::Blocked) => t!(friends.storage.blocked),
        };
        alert("error", vec![text.into()])
    }

    /// Makes the room and goes into it, unless the name is refused or there is a fault of storage to tell of first.
    pub(super) fn sit_down(
        &self,
        make_room: impl Fn(&mut Rooms, Option<Name>) -> Result<RoomId, TooManyRooms> + 'static,
    ) -> Callback<()> {
        let Self { name, fault } = self.clone();
        Callback::from(move |()| {
            // It is read now, as Enter can come before the last letter is drawn.
            let Ok(name) = Name::optional(&name.get()) else {
                focus::put("#own-name");
                return;
            };
            let found = rooms().check_storage().err();
            if found.is_some() && fault.get().is_none() {
                return fault.edit(|fault| *fault = found);
            }
            go_into(change(|rooms| make_room(rooms, name)));
        })
    }
}

fn go_into(added: Result<RoomId, TooManyRooms>) {
    match added {
        Ok(id) => {
            offline::ask_to_persist();
            address::go_instead(&Route::Room(id).href());
        }
        Err(TooManyRooms) => app().toast(&t!(friends.full_text, most = MAX_ROOMS), None),
    }
}
