//! The frame of a rules screen.

use icondata_lu::LuX;
use yew::prelude::*;

use super::Screen;
use crate::rules::GameKind;
use crate::ui::app::app;
use crate::ui::route::Route;
use crate::ui::widgets::{Button, block, paragraph, screen_with, section, short_title};

/// The rules with the options of the game's current match.
pub(in crate::ui) fn rules<G: Screen>() -> Html {
    let options = app().journal.resume::<G>().map(|(table, _)| table.game().options().clone());
    framed(G::KIND, G::rules(&options.unwrap_or_default()))
}

fn framed(kind: GameKind, mut parts: Vec<Html>) -> Html {
    let game = Route::Game(kind, None);
    parts.push(block("actions", vec![Button::link("Back to the game", &game).look("primary").html()]));
    let close = Button::link("Close", &game).icon_only(LuX);
    screen_with(
        &format!("{} rules", short_title(kind)),
        "page rules",
        &Route::Home,
        Some(close),
        parts.into_iter().collect(),
    )
}

/// One card of a rules screen.
pub(in crate::ui) fn rule(heading: &str, text: &str, picture: Html) -> Html {
    section(heading, vec![paragraph("", text), picture])
}
