//! Rooms and relays in the player's words.

use crate::friends::{Ignored, Lie, Reaction, Room, Terms, Trouble};
use crate::ui::screens::{screen_of, unplayed};
use crate::ui::text::{Fault, Names, Text, Who, listed, t};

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

pub(super) fn reaction(reaction: Reaction) -> Text {
    match reaction {
        Reaction::Hello => t!(reaction.hello),
        Reaction::NiceMove => t!(reaction.nice_move),
        Reaction::Oops => t!(reaction.oops),
        Reaction::SoClose => t!(reaction.so_close),
        Reaction::GoodGame => t!(reaction.good_game),
    }
}

impl Fault for Trouble {
    fn told(&self) -> String {
        let text = match self {
            Self::NoRelays => t!(fault.relay.no_relays),
            Self::Unreachable => t!(fault.relay.unreachable),
            Self::Silent => t!(fault.relay.silent),
            Self::Forgets => t!(fault.relay.forgets),
            Self::Refused => t!(fault.relay.refused),
            Self::Login => t!(fault.relay.login),
            Self::ProofOfWork => t!(fault.relay.proof_of_work),
            Self::RateLimited => t!(fault.relay.rate_limited),
            Self::Clock => t!(fault.relay.clock),
        };
        text.to_string()
    }
}

impl Fault for Lie {
    fn told(&self) -> String {
        let text = match self {
            Self::ChangedSecret => t!(fault.lie.changed_secret),
            Self::CopiedSeal => t!(fault.lie.copied_seal),
            Self::Rewritten => t!(fault.lie.rewritten),
            Self::IllegalMove => t!(fault.lie.illegal_move),
            Self::IllegalFleet => t!(fault.lie.illegal_fleet),
            Self::ImpossibleAnswer => t!(fault.lie.impossible_answer),
            Self::FalseAnswer => t!(fault.lie.false_answer),
        };
        text.to_string()
    }
}

impl Fault for Ignored {
    fn told(&self) -> String {
        let text = match self {
            Self::Oversized => t!(fault.letter.oversized),
            Self::Forged => t!(fault.letter.forged),
            Self::Unreadable => t!(fault.letter.unreadable),
            Self::Newer => t!(fault.record.newer),
            Self::Stranger => t!(fault.letter.stranger),
        };
        text.to_string()
    }
}
