use yew::prelude::*;

use super::lobby::{Arrivals, InviteCard, StartButton};
use super::next_up::NextUpCard;
use super::podium::Podium;
use super::standings::Standings;
use super::tools::{Connection, Tools};
use super::words::{ViewProps, crowded, plan_in_words};
use crate::browser::page;
use crate::session::party::PartyStage;
use crate::ui::route::PartyPage;
use crate::ui::widgets::Page;

/// A party's main screen, from its lobby to its podium.
#[component]
pub fn Overview(ViewProps { view }: &ViewProps) -> Html {
    let (is_lobby, has_ended) = (view.stage == PartyStage::Lobby, view.has_ended());
    // The reader may have scrolled down by the time the party starts or ends.
    use_effect_with((is_lobby, has_ended), |_| page::scroll_to(0.0));
    let is_open = view.tournament().is_none() && !has_ended;
    // Until others have come, the link matters more than the list.
    let invites_first = view.is_in_charge() && (is_lobby || view.members.len() < 2);
    html! {
        <Page title={plan_in_words(view.plan)} class={classes!("page", "party", if is_lobby { Some("lobby") } else { crowded(view) })}>
            <div>
                <Connection {view} />
                if has_ended && view.stage != PartyStage::CalledOff {
                    <Podium {view} page={PartyPage::Standings} />
                } else {
                    <NextUpCard {view} />
                }
                if is_open && invites_first {
                    <InviteCard {view} />
                }
            </div>
            <div>
                if is_lobby {
                    <Arrivals {view} />
                    <StartButton {view} />
                }
                <Standings {view} />
                if is_open && !invites_first {
                    <InviteCard {view} />
                }
                <Tools {view} />
            </div>
        </Page>
    }
}
