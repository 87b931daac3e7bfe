//! The frame of a rules screen.

use icondata_lu::LuX;
use yew::prelude::*;

use crate::matches::AnyOptions;
use crate::rules::GameKind;
use crate::session::Opening;
use crate::storage::Place;
use crate::ui::app::app;
use crate::ui::route::Route;
use crate::ui::screens::{about, screen_of, unplayed};
use crate::ui::text::t;
use crate::ui::widgets::{Button, row, screen_with};

/// The rules with the options of the match that the player came from, or else of the one that they would come to.
pub(in crate::ui) fn rules(kind: GameKind) -> Html {
    let (game, options) = match Route::previous() {
        Some(room @ Route::Room(id)) => {
            (room, app().storage.room(id).map(|room| room.state.current().terms.options.clone()))
        }
        Some(Route::Game(left, Opening::At(place))) if left == kind => {
            (Route::game(kind, place), options_at(kind, place))
        }
        _ => (Route::game(kind, Place::FREE), options_at(kind, Place::FREE)),
    };
    let options = options.filter(|options| options.kind() == kind);
    let mut parts = screen_of(&unplayed(&options.unwrap_or_else(|| AnyOptions::default_of(kind)))).rules();
    parts.push(row("actions", vec![Button::link(t!(rules.back), &game).look("primary").leaving_for(&game)]));
    let (title, close) = (t!(rules.title, game = about(kind).short_title), (t!(common.close), LuX, game.clone()));
    screen_with(&title, "page rules", game, Some(close), parts.into_iter().collect())
}

fn options_at(kind: GameKind, place: Place) -> Option<AnyOptions> {
    let storage = &app().storage;
    let stored = storage.load(kind, place).filter(|stored| place != Place::FREE || stored.local.turn().is_some());
    stored.map(|stored| stored.local.options_in_hand()).or_else(|| Some(storage.setup(kind)?.options))
}
