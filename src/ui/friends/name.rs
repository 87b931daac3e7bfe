//! The name that a friend sees.

use yew::prelude::*;

use crate::rules::{Name, NameError};
use crate::ui::text::{Fault, t};
use crate::ui::widgets::TextField;

/// It may be left empty.
pub(super) fn name_in(typed: &str) -> Result<Option<Name>, NameError> {
    (!typed.trim().is_empty()).then(|| Name::new(typed)).transpose()
}

pub(super) fn name_field(typed: &str, edit: Callback<String>) -> Html {
    let (caption, error) = (t!(friends.own_name).wording(), name_in(typed).err().map(|cause| cause.told()));
    TextField {
        id: "own-name".into(),
        name: caption.into(),
        caption,
        value: typed,
        error,
        edit,
        ..TextField::default()
    }
    .html()
}
