//! Rooms in the player's words.

use crate::online::{Reaction, Room, Terms};
use crate::ui::screens::{about, screen_of, unplayed};
use crate::ui::text::{Names, Text, Who, listed, t};

pub(super) fn friend_of(room: &Room) -> Who {
    Names::friend(room.friend_name())
}

/// "Battleship (Five ships, Ships may touch)".
pub(super) fn offered(game: Text, Terms { options, cup, .. }: &Terms) -> String {
    if let Some(standing) = cup {
        return if standing.results().is_empty() { t!(cup.offered).to_string() } else { t!(cup.offered_game, game) };
    }
    let chosen = screen_of(&unplayed(options)).chosen_options();
    if chosen.is_empty() {
        return game.to_string();
    }
    t!(friends.game_with, game, options = listed(&mut chosen.iter().map(Text::to_string)))
}

/// "Ann offers Battleship (Five ships)".
pub(super) fn offer_by(who: &Who, terms: &Terms) -> String {
    if terms.cup.as_ref().is_some_and(|cup| cup.results().is_empty()) {
        return t!(cup.offered_by, who);
    }
    t!(friends.offers, who, game = offered(about(terms.kind()).short_title, terms))
}

pub(super) fn reaction(reaction: Reaction) -> Text {
    match reaction {
        Reaction::Hello => t!(reaction.hello),
        Reaction::NiceMove => t!(reaction.nice_move),
        Reaction::Oops => t!(reaction.oops),
        Reaction::SoClose => t!(reaction.so_close),
        Reaction::GoodGame => t!(reaction.good_game),
    }
}
