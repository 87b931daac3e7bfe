//! The card for offering a friend another game, or a cup.

use icondata_lu::LuTrophy;
use yew::prelude::*;

use super::actions::{asking, doing};
use crate::matches::AnyOptions;
use crate::online::{RoomAction, RoomId};
use crate::rules::GameKind;
use crate::session::options_for_friends;
use crate::ui::hooks::use_local;
use crate::ui::screens::{about, screen_of, unplayed};
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Button, block, choices, mounted, row, section};

/// The room's latest match.
#[derive(Clone)]
pub(super) struct LastMatch {
    pub options: AnyOptions,
    pub is_cup: bool,
    /// What a change of game would end, if anything.
    pub warning: Option<Text>,
}

pub(super) fn card(id: RoomId, last: LastMatch) -> Html {
    mounted("next", move || use_next_game(id, last.clone()))
}

#[hook]
fn use_next_game(id: RoomId, last: LastMatch) -> Html {
    let local = use_local(|| None::<AnyOptions>);
    let chosen = local.get().unwrap_or(last.options);
    let titles: Vec<_> = GameKind::ALL.iter().map(|kind| about(*kind).short_title).collect();
    let pick = local.on(|chosen, nth: usize| *chosen = Some(options_for_friends(GameKind::ALL[nth])));
    let mut parts = vec![choices("game", &t!(history.game), &titles, chosen.kind() as usize, pick)];
    parts.extend(screen_of(&unplayed(&chosen)).options_form(&local.on(|chosen, options| *chosen = Some(options))));
    let forget = local.on(|chosen, ()| *chosen = None);
    let offering = |label, action| {
        let forget = forget.clone();
        let offer = doing(id, action).reform(move |()| forget.emit(()));
        match last.warning {
            Some(text) => {
                Button::new(label, asking(t!(friends.change.title), text.to_string(), t!(friends.change.yes), offer))
            }
            None => Button::new(label, offer),
        }
    };
    let cup = (!last.is_cup).then(|| offering(t!(cup.offer), RoomAction::OfferCup).icon(LuTrophy));
    parts.push(row(
        "actions",
        [offering(t!(friends.change.offer), RoomAction::Offer(chosen))].into_iter().chain(cup).collect(),
    ));
    section(&t!(friends.change.title), vec![block("stack next-game", parts)])
}
