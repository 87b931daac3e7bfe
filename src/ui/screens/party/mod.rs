//! A party's screens: making and joining one, its standings, and the ways to watch it.

mod big_screen;
mod bracket;
mod guest_list;
mod hunt;
mod joining;
mod list;
mod lobby;
mod name_form;
mod next_up;
mod overview;
mod podium;
mod setup;
mod shots;
mod slot;
mod standings;
mod tools;
mod watch;
mod words;

use std::rc::Rc;

use icondata_lu::LuDoorClosed;
pub use joining::JoinParty;
pub use list::PartyList;
pub use setup::NewParty;
use yew::prelude::*;

use crate::contests::party::PartyId;
use crate::session::party::{PartyStage, PartyView};
use crate::ui::app::use_rooms;
use crate::ui::hooks::use_interval;
use crate::ui::parts::DeadEnd;
use crate::ui::route::PartyPage;
use crate::ui::text::t;
use crate::ui::widgets::Page;
use big_screen::BigScreen;
use hunt::HuntScreen;
use overview::Overview;
use shots::ShotsScreen;
use watch::WatchScreen;

/// How often the clock is looked at, as a hunt's fleets come out by it.
const CLOCK_MILLIS: u32 = 30_000;

#[derive(Properties, PartialEq)]
pub struct PartyScreenProps {
    pub id: PartyId,
    pub page: PartyPage,
}

#[component]
pub fn PartyScreen(&PartyScreenProps { id, page }: &PartyScreenProps) -> Html {
    let (hub, redraw) = (use_rooms(), use_force_update());
    let view = PartyView::of(&hub.rooms(), id).map(Rc::new);
    use_interval(Some(CLOCK_MILLIS), Callback::from(move |()| redraw.force_update()));
    use_effect_with(id, move |&id| {
        hub.change(|rooms| rooms.show_party(id));
        move || hub.change(|rooms| rooms.stop_showing_party(id))
    });
    let Some(view) = view else {
        return html! {
            <DeadEnd title={t!(party.title)} icon={LuDoorClosed} heading={t!(party.missing)} text={t!(party.missing_text)} />
        };
    };
    let shows_everyone = matches!(page, PartyPage::Standings | PartyPage::BigScreen);
    let is_catching_up = shows_everyone && view.remote.as_ref().is_some_and(|remote| remote.is_catching_up);
    match page {
        _ if view.stage == PartyStage::Loading || is_catching_up => html! {
            <Page title={t!(party.title)}><p class="note working aside" role="status">{t!(party.loading)}</p></Page>
        },
        PartyPage::Standings => html! { <Overview {view} /> },
        PartyPage::BigScreen => html! { <BigScreen {view} /> },
        PartyPage::Watch(fixture) => html! { <WatchScreen {view} {fixture} /> },
        PartyPage::Hunt { fleet, member } => html! { <HuntScreen {view} {fleet} {member} /> },
        PartyPage::Shots { fleet, member } => html! { <ShotsScreen {view} {fleet} {member} /> },
    }
}
