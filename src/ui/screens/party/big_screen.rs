//! The party for a laptop or a projector. It goes from the lobby to the podium with nobody touching it.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::lobby::{Arrivals, StartButton, link_of};
use super::podium::{Podium, go_again};
use super::standings::Standings;
use super::tools::Connection;
use super::watch::LiveMatch;
use super::words::{ViewProps, crowded, pairing_in_words, plan_in_words};
use crate::contests::party::Fixture;
use crate::online::party::Attendance;
use crate::session::party::PartyStage;
use crate::ui::app::use_app;
use crate::ui::parts::Code;
use crate::ui::route::{PartyPage, Route};
use crate::ui::text::t;
use crate::ui::widgets::Page;

#[component]
pub fn BigScreen(ViewProps { view }: &ViewProps) -> Html {
    let (app, id, plan) = (use_app(), view.id, view.plan);
    let ready: BTreeSet<_> = view.tournament().into_iter().flat_map(|tournament| tournament.ready()).collect();
    // A match stays up after it has ended, until its result has been seen.
    let shown = use_state_eq(|| None::<Fixture>);
    let set_shown = shown.setter();
    use_effect_with(shown.or(ready.first().copied()), move |fixture| set_shown.set(*fixture));
    let next = ready.iter().copied().find(|fixture| Some(*fixture) > *shown).or(ready.first().copied());
    let set_shown = shown.setter();
    let ondone = Callback::from(move |()| set_shown.set(next));

    // The standings would give a result away, so they wait until its match has gone.
    let standings = use_mut_ref(|| view.clone());
    if shown.is_none_or(|fixture| ready.contains(&fixture)) {
        standings.replace(view.clone());
    }

    let follows = view.remote.as_ref().is_some_and(|it| it.has_next && it.attendance == Attendance::Watching);
    use_effect_with(follows, move |&follows| {
        if follows {
            go_again(&app, id, plan, PartyPage::BigScreen);
        }
    });
    html! {
        <Page title={plan_in_words(plan)} class={classes!("big-screen", crowded(view))} parent={Route::party(id)}>
            <div>
                <Connection {view} />
                if let Some(fixture) = *shown {
                    <div key={format!("{fixture:?}")} class="live">
                        <h2>{pairing_in_words(view, fixture.pairing)}</h2>
                        <LiveMatch {view} {fixture} {ondone} />
                    </div>
                } else if view.stage == PartyStage::CalledOff {
                    <h2>{t!(party.call_off.done)}</h2>
                } else if view.has_ended() {
                    <Podium {view} page={PartyPage::BigScreen} />
                } else if let Some(remote) = view.remote.as_ref().filter(|_| view.tournament().is_none()) {
                    <h2>{t!(party.scan)}</h2>
                    <Code link={link_of(&remote.invite)} />
                }
            </div>
            <div>
                if view.stage == PartyStage::Lobby {
                    <Arrivals {view} />
                    <StartButton {view} />
                }
                <Standings view={standings.borrow().clone()} is_big_screen=true />
            </div>
        </Page>
    }
}
