//! Screens that say why there is nothing here.

use std::fmt::Display;

use icondata_lu::LuUnlink;
use yew::prelude::*;

use super::route::Route;
use super::text::{Explain, Text, t};
use super::widgets::{Button, empty_state, screen};
use crate::matches::RecordError;

pub(super) fn bad_link(title: Text, fault: &RecordError) -> Html {
    let cause = fault.explain();
    let text = match fault {
        RecordError::CutShort => t!(replay.cut_short, cause),
        RecordError::Newer => t!(replay.newer, cause),
        _ => t!(replay.unreadable, cause),
    };
    dead_end(title, LuUnlink, t!(replay.cannot_open), &text)
}

pub(super) fn dead_end(title: Text, picture: icondata_core::Icon, heading: Text, text: &dyn Display) -> Html {
    let way_on = Button::link(t!(lost.way_on), &Route::Home).primary();
    screen(&title, "page", empty_state(picture, &heading, text, way_on.html()))
}
