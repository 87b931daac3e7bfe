use std::cmp::Reverse;

use yew::prelude::*;

use super::words::plan_in_words;
use crate::browser::{clock, intl};
use crate::session::party::{PartyState, PartySummary};
use crate::ui::app::use_rooms;
use crate::ui::route::Route;
use crate::ui::text::t;

const RECENT_SECONDS: u64 = 12 * 3_600;

#[derive(Properties, PartialEq)]
pub struct PartyListProps {
    /// Leaves out the parties that have gone quiet, or ended some time ago.
    #[prop_or_default]
    pub only_current: bool,
}

/// The device's parties, with those that await the player first.
#[component]
pub fn PartyList(props: &PartyListProps) -> Html {
    let hub = use_rooms();
    let local = use_memo((), |()| PartySummary::of_local(&hub.rooms()));
    let mut parties = [PartySummary::of_remote(&hub.rooms()), local.to_vec()].concat();
    // Whoever was away at the end of a party is still to see who won.
    let is_recent = |party: &PartySummary| clock::now() / 1_000 < party.active_at.saturating_add(RECENT_SECONDS);
    let is_current =
        |party: &PartySummary| party.state <= PartyState::UnderWay || (!party.is_local && is_recent(party));
    parties.retain(|party| !props.only_current || is_current(party));
    parties.sort_by_key(|party| (party.state, Reverse(party.active_at)));
    let item = |party: &PartySummary| {
        let state = match party.state {
            PartyState::AwaitsPlayer => t!(friends.your_turn),
            PartyState::Unsent => t!(friends.state.not_sent),
            PartyState::UnderWay => t!(home.in_progress),
            PartyState::Quiet => t!(result.unfinished),
            PartyState::Ended => t!(friends.state.over),
        };
        let place = if party.is_local { t!(party.place.this) } else { t!(party.place.own) };
        html! {
            <li key={party.id.to_string()}>
                <a class={(party.state <= PartyState::Unsent).then_some("awaiting")} href={Route::party(party.id).href()}>
                    <div><b>{t!(party.with_game, what = t!(party.title), game = place)}</b><p>{plan_in_words(party.plan)}</p></div>
                    <div>
                        <span class="badge">{state}</span>
                        if !props.only_current {
                            <p>{intl::time(party.active_at.saturating_mul(1_000))}</p>
                        }
                    </div>
                </a>
            </li>
        }
    };
    html! {
        if !parties.is_empty() {
            if !props.only_current {
                <h2>{t!(party.yours)}</h2>
            }
            <ul class="rooms">{for parties.iter().map(item)}</ul>
        }
    }
}
