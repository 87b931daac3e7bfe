//! The name that a friend sees.

use yew::prelude::*;

use crate::rules::Name;
use crate::ui::text::{Explain, t};
use crate::ui::widgets::TextField;

pub(super) fn name_field(typed: &str, edit: Callback<String>) -> Html {
    let (caption, error) = (t!(friends.own_name).wording(), Name::optional(typed).err().map(|cause| cause.explain()));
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
