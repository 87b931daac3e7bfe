//! How a party stands: a bracket, a league's table or a hunt's.

use std::rc::Rc;

use yew::prelude::*;

use super::bracket::Rounds;
use super::lobby::remove_button;
use super::words::{Named, ViewProps, hunt_score, name_of};
use crate::contests::party::{HuntResult, HuntRow, HuntTable, Round, Slot};
use crate::session::party::{PartyStage, PartyView};
use crate::ui::app::use_app;
use crate::ui::route::{PartyPage, Route};
use crate::ui::text::t;

#[derive(Properties, PartialEq)]
pub struct StandingsProps {
    pub view: Rc<PartyView>,
    /// The big screen is only looked at, and has no room for a league's every round.
    #[prop_or_default]
    pub is_big_screen: bool,
}

#[component]
pub fn Standings(StandingsProps { view, is_big_screen }: &StandingsProps) -> Html {
    let has_buttons = !is_big_screen;
    let content = match &view.stage {
        PartyStage::Matches(tournament) => {
            let is_current = |round: &&Round| round.slots.iter().any(|slot| Slot::ready(slot).is_some());
            let league: Vec<_> = tournament.league.iter().filter(|it| has_buttons || is_current(it)).cloned().collect();
            html! {
                <>
                    if !tournament.league.is_empty() {
                        <LeagueTable {view} />
                        if !tournament.bracket.is_empty() {
                            <p class="note">{t!(party.tie)}</p>
                        }
                    }
                    if !tournament.bracket.is_empty() {
                        <Rounds {view} rounds={tournament.bracket.clone()} is_bracket=true {has_buttons} />
                    }
                    if !league.is_empty() {
                        <Rounds {view} rounds={league} is_bracket=false {has_buttons} />
                    }
                </>
            }
        }
        PartyStage::Hunt(_) => html! { <HuntRows {view} {is_big_screen} /> },
        PartyStage::Loading | PartyStage::Lobby | PartyStage::CalledOff => return Html::default(),
    };
    html! {
        <section class="card standings" aria-labelledby="standings">
            <h2 id="standings">{t!(party.standings)}</h2>
            {content}
        </section>
    }
}

#[component]
fn LeagueTable(ViewProps { view }: &ViewProps) -> Html {
    html! {
        <table class="league">
            <thead>
                <tr>
                    <th>{t!(who.player)}</th>
                    <th>{t!(friends.won)}</th>
                    <th>{t!(friends.drawn)}</th>
                    <th>{t!(party.points)}</th>
                </tr>
            </thead>
            <tbody>
                for row in view.tournament().iter().flat_map(|tournament| &tournament.table) {
                    <tr>
                        <th scope="row"><div><span class="place">{row.place}</span>{Named::of(view, row.member).tag()}</div></th>
                        <td>{row.tally.won}</td>
                        <td>{row.tally.drawn}</td>
                        <td><b>{row.points}</b></td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

#[component]
fn HuntRows(StandingsProps { view, is_big_screen }: &StandingsProps) -> Html {
    let (app, is_week) = (use_app(), view.plan.hunt().is_some_and(|hunt| hunt.fleet_count() > 1));
    let row = |(row, place): (&HuntRow, usize)| {
        let replay = |(fleet, result): (usize, &HuntResult)| {
            let HuntResult::Sunk { shots, .. } = *result else { return None };
            let href = Route::Party(view.id, PartyPage::Shots { fleet, member: row.member }).href();
            let text =
                if is_week { t!(party.hunt.day, number = fleet + 1, shots) } else { t!(replay.name).to_string() };
            let title = name_of(view, row.member);
            view.may_see_shots(fleet).then(|| html! { <a class="button quiet" {href} {title}>{text}</a> })
        };
        html! {
            <li>
                <span class="place">{(row.sunk > 0).then_some(place)}</span>
                <div>{Named::of(view, row.member).tag()}<small>{hunt_score(view.plan, row)}</small></div>
                if !is_big_screen {
                    <div class="actions">{for row.results.iter().enumerate().filter_map(replay)}</div>
                    {remove_button(&app, view, row.member)}
                }
            </li>
        }
    };
    html! {
        <>
            <ol class={classes!("hunters", is_week.then_some("week"))}>
                {for view.hunt().iter().flat_map(|table| &table.rows).zip(1..).map(row)}
            </ol>
            if view.hunt().is_some_and(HuntTable::has_tie) {
                <p class="note">{t!(party.hunt.tie)}</p>
            }
            if view.remote.is_some() {
                <p class="note">{t!(party.hunt.trust)}</p>
            }
        </>
    }
}
