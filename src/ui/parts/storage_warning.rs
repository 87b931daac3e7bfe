//! The warning that a seat could not be saved, which comes before the seat is taken.

use yew::prelude::*;

use crate::storage::StoreError;
use crate::ui::app::{App, use_app};
use crate::ui::text::t;

/// The fault of storage that the player has been warned of.
#[derive(Clone)]
pub struct StorageWarning(UseStateHandle<Option<StoreError>>);

/// Finding a fault takes a trial write, so it is looked for after drawing.
#[hook]
pub fn use_storage_warning() -> StorageWarning {
    let (app, fault) = (use_app(), use_state_eq(|| None));
    let warn = fault.setter();
    use_effect_with(app, move |app| warn.set(app.hub.rooms().check_storage().err()));
    StorageWarning(fault)
}

impl StorageWarning {
    /// Whether a tap may take the seat. If storage has failed unannounced, the tap brings up the warning instead.
    pub fn lets_pass(&self, app: &App) -> bool {
        let unannounced = app.hub.rooms().check_storage().err().filter(|_| self.0.is_none());
        if unannounced.is_some() {
            self.0.set(unannounced);
        }
        unannounced.is_none()
    }

    pub fn view(&self) -> Html {
        html! {
            if let Some(fault) = *self.0 {
                <div class="error" role="alert">
                    {if fault == StoreError::Full { t!(friends.storage.full) } else { t!(friends.storage.blocked) }}
                </div>
            }
        }
    }
}
