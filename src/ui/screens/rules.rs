use icondata_lu::LuX;
use yew::prelude::*;

use crate::games::{AnyOptions, GameKind};
use crate::session::Opening;
use crate::storage::{Place, Storage};
use crate::ui::app::use_app;
use crate::ui::games::{about, ui_for};
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::{BarLink, Button, Page};

#[derive(Properties, PartialEq)]
pub struct RulesScreenProps {
    pub kind: GameKind,
}

/// The rules, with the options of the match that the player came from, or else of the one that they would come to.
#[component]
pub fn RulesScreen(&RulesScreenProps { kind }: &RulesScreenProps) -> Html {
    let storage = &use_app().storage.clone();
    let (game, options) = match Route::previous() {
        Some(Route::Room(id)) => {
            (Route::Room(id), storage.room(id).map(|room| room.state.current().terms.options.clone()))
        }
        Some(Route::Game(left, Opening::At(place))) if left == kind => {
            (Route::game(kind, place), Some(options_at(storage, kind, place)))
        }
        _ => (Route::game(kind, Place::FREE), Some(options_at(storage, kind, Place::FREE))),
    };
    let options = options.filter(|options| options.kind() == kind).unwrap_or_else(|| AnyOptions::default_of(kind));
    let link = BarLink { label: t!(common.close), icon: LuX, to: game.clone() };
    html! {
        <Page title={t!(rules.title, game = about(kind).short_title)} class="page rules" parent={game.clone()} {link}>
            {ui_for(&options).rules()}
            <div class="actions"><Button label={t!(rules.back)} to={game} leaves=true class="primary" /></div>
        </Page>
    }
}

fn options_at(storage: &Storage, kind: GameKind, place: Place) -> AnyOptions {
    let saved = storage.load(kind, place).filter(|saved| place != Place::FREE || saved.local.turn().is_some());
    saved.map_or_else(|| storage.setup(kind).options, |saved| saved.local.drafted_options())
}
