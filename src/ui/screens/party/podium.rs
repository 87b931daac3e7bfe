//! The end of a party: the champion, the podium, and the party that follows.

use std::rc::Rc;

use icondata_lu::{LuShare2, LuTrophy};
use yew::prelude::*;

use super::setup::hunt_from_today;
use super::words::{hunt_score, name_of, plan_in_words};
use crate::browser::address;
use crate::browser::share::Shared;
use crate::contests::party::{Fleets, PartyId, Plan};
use crate::session::party::{PartyView, again};
use crate::ui::app::{App, use_app};
use crate::ui::route::{PartyPage, Route};
use crate::ui::text::t;
use crate::ui::widgets::{Button, Confetti, Icon, Line, StatusLines};

/// Goes on to the party that follows, which has the same plan. A hunt starts afresh, with new fleets.
pub fn go_again(app: &App, id: PartyId, plan: Plan, page: PartyPage) {
    let plan = match plan.hunt().map(|hunt| hunt.fleets) {
        Some(Fleets::Week) => hunt_from_today(Fleets::Week),
        Some(Fleets::One | Fleets::Daily(_)) => hunt_from_today(Fleets::One),
        None => plan,
    };
    if let Some(next) = app.hub.change(|rooms| again(rooms, id, plan)) {
        address::go_instead(&Route::Party(next, page).href());
    }
}

#[derive(Properties, PartialEq)]
pub struct PodiumProps {
    pub view: Rc<PartyView>,
    /// The page that it stands on, which is the one that "Again" opens.
    pub page: PartyPage,
}

#[component]
pub fn Podium(PodiumProps { view, page }: &PodiumProps) -> Html {
    let (app, id, plan, page) = (use_app(), view.id, view.plan, *page);
    let headline = match view.champion() {
        Some(member) => t!(party.wins, name = name_of(view, member)),
        None => t!(party.hunt.nobody).to_string(),
    };
    let placed: Vec<_> = view.places().into_iter().filter(|(_, place)| *place <= 3).collect();
    let step = |place: usize| {
        let members: Vec<_> = placed.iter().filter(|(_, own)| *own == place).collect();
        html! {
            if !members.is_empty() {
                <li class={format!("place-{place}")}>
                    if place == 1 {
                        <div class="trophy"><Icon icon={LuTrophy} /></div>
                    }
                    for (member, _) in members {
                        <bdi>{name_of(view, *member)}</bdi>
                    }
                    <b>{place}</b>
                </li>
            }
        }
    };
    let lines = placed.iter().map(|&(member, place)| {
        let line = t!(party.placed, place, name = name_of(view, member));
        match view.hunt().and_then(|table| table.rows.iter().find(|row| row.member == member)) {
            Some(row) => t!(party.with_game, what = line, game = hunt_score(plan, row)),
            None => line,
        }
    });
    let head = [headline.clone(), plan_in_words(plan)];
    let lines: Vec<_> =
        head.into_iter().chain(lines).chain([address::link_to(&Route::NewParty(None).href())]).collect();
    let shared = Shared::Text(lines.join("\n"));
    let has_next = view.remote.as_ref().is_some_and(|remote| remote.has_next);
    let (may_go_again, is_big_screen) = (view.is_in_charge() || has_next, page == PartyPage::BigScreen);
    html! {
        <div class="podium">
            <StatusLines lines={vec![Line::plain(headline)]} />
            <ol>{for (1..=3).map(step)}</ol>
            <div class="actions">
                if !is_big_screen {
                    <Button
                        label={t!(daily.share)}
                        icon={LuShare2}
                        onclick={app.callback(move |app, ()| app.share(&shared))}
                        discards=true
                    />
                }
                if may_go_again {
                    <Button
                        label={t!(party.again)}
                        onclick={app.callback(move |app, ()| go_again(app, id, plan, page))}
                        primary=true
                        discards=true
                    />
                }
            </div>
            if !view.is_in_charge() && !is_big_screen {
                <p class="note" aria-live="polite">{if has_next { t!(party.again_begun) } else { t!(party.again_note) }}</p>
            }
            if view.champion().is_some() {
                <Confetti />
            }
        </div>
    }
}
