//! What a party's own screens share with the screens of its matches.

use yew::prelude::*;

use crate::contests::party::{Decision, PartyId, Reason};
use crate::session::party::PartyView;
use crate::ui::route::Route;
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Button, Card};

/// Why a match was lost, unless it was simply played out.
pub fn reason_in_words(reason: Reason, loser: &str) -> Option<String> {
    match reason {
        Reason::Played => None,
        Reason::Resigned => Some(t!(party.reason.resigned, name = loser)),
        Reason::Caught => Some(t!(party.reason.caught, name = loser)),
        Reason::Walkover => Some(t!(party.reason.walkover, name = loser)),
        Reason::Left => Some(t!(party.reason.left, name = loser)),
    }
}

/// What a knockout match means for the reader, who played it. `None` in a league's rounds, where it means only points.
pub fn consequence_in_words(view: &PartyView, decision: Decision) -> Option<Text> {
    let tournament = view.tournament().filter(|it| decision.fixture.pairing.round >= it.league.len())?;
    Some(match decision.winner {
        None => t!(party.replayed_draw),
        winner if winner != view.own() => t!(party.out.beaten),
        winner if winner == tournament.champion() => t!(party.champion),
        Some(_) => t!(party.waiting.through),
    })
}

#[derive(Properties, PartialEq)]
pub struct PartyProps {
    pub party: PartyId,
}

#[component]
pub fn BackToParty(props: &PartyProps) -> Html {
    html! {
        <Button label={t!(party.back)} to={Route::party(props.party)} leaves=true primary=true shortcut='n' discards=true />
    }
}

/// It stands beside a party's match, in place of the options.
#[component]
pub fn PartyCard(props: &PartyProps) -> Html {
    html! {
        <Card id="options" heading={t!(party.title)}>
            <p class="note">{t!(party.match_note)}</p>
            <div class="actions"><Button label={t!(party.standings)} to={Route::party(props.party)} leaves=true /></div>
        </Card>
    }
}
