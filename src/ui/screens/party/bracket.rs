//! A party's rounds, with a card for each match.

use std::rc::Rc;

use icondata_lu::LuCheck;
use yew::prelude::*;

use super::words::{name_of, name_tag, pairing_in_words, round_name};
use crate::browser::address;
use crate::contests::party::{Pairing, Round, Slot, SlotState, Walkover};
use crate::session::party::{PartyView, give_walkover, record_of};
use crate::ui::app::{Answer, App, Dialog, use_app};
use crate::ui::parts::reason_in_words;
use crate::ui::route::{PartyPage, Route};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct RoundsProps {
    pub view: Rc<PartyView>,
    pub rounds: Vec<Round>,
    /// Each round leads to the next, and a wide screen draws them side by side.
    pub is_bracket: bool,
    pub has_buttons: bool,
}

#[component]
pub fn Rounds(RoundsProps { view, rounds, is_bracket, has_buttons }: &RoundsProps) -> Html {
    let app = use_app();
    let Some(tournament) = view.tournament() else { return Html::default() };
    html! {
        <div class={classes!("rounds-list", is_bracket.then_some("bracket"))}>
            for round in rounds {
                <div>
                    <h3>{round_name(view.plan, tournament, round.number)}</h3>
                    <ul>{for round.slots.iter().map(|slot| card(view, slot, has_buttons.then(|| buttons(&app, view, slot))))}</ul>
                </div>
            }
        </div>
    }
}

fn card(view: &PartyView, slot: &Slot, buttons: Option<Html>) -> Html {
    let decision = slot.decision();
    let side = |member: Option<usize>| match member {
        Some(member) => {
            let has_won = decision.is_some_and(|decision| decision.winner == Some(member));
            let has_lost = decision.is_some_and(|decision| decision.loser() == Some(member));
            html! {
                <p class={classes!(has_won.then_some("winner"), has_lost.then_some("loser"))}>
                    {name_tag(view, member)}
                    if has_won {
                        <Icon icon={LuCheck} />
                        <span class="unseen">{t!(friends.won)}</span>
                    }
                </p>
            }
        }
        None if slot.state == SlotState::Bye => Html::default(),
        None => html! { <p class="loser">{t!(party.slot.unknown)}</p> },
    };
    html! {
        <li class={classes!("slot", slot.ready().map(|_| "ready"))}>
            <div>
                {for slot.members.map(side)}
                if let Some(note) = note(view, slot) {
                    <small>{note}</small>
                }
            </div>
            {buttons}
        </li>
    }
}

fn note(view: &PartyView, slot: &Slot) -> Option<String> {
    match slot.state {
        SlotState::Bye => Some(t!(party.slot.bye).to_string()),
        SlotState::Ready(fixture) if fixture.draws > 0 => Some(t!(party.replayed_draw).to_string()),
        SlotState::Ready(_) | SlotState::Waiting => None,
        SlotState::Decided(decision) => {
            let Some(loser) = decision.loser() else { return Some(t!(cup.drawn).to_string()) };
            let reason = reason_in_words(decision.reason, &name_of(view, loser))?;
            let lie = view.remote.iter().flat_map(|remote| &remote.lies).find(|(at, _)| *at == decision.fixture);
            Some(lie.map_or(reason.clone(), |(_, violation)| format!("{reason} {}", violation.explain())))
        }
    }
}

fn buttons(app: &App, view: &PartyView, slot: &Slot) -> Html {
    let id = view.id;
    let is_others = view.remote.is_some() && view.own().is_none_or(|own| !slot.has(own));
    let replay = slot.decision().map(|decision| decision.fixture).filter(|fixture| view.replays.contains(fixture));
    let replay = replay.map(|fixture| {
        app.callback(move |app, ()| {
            if let Some(record) = record_of(&app.hub.rooms(), id, fixture) {
                address::go_to(&Route::replay(record).href());
            }
        })
    });
    html! {
        <div class="actions">
            if let Some(fixture) = slot.ready().filter(|_| is_others) {
                <Button label={t!(mode.watch)} to={Route::Party(id, PartyPage::Watch(fixture))} />
            }
            if let Some(onclick) = replay {
                <Button label={t!(replay.name)} {onclick} class="quiet" />
            }
            if let Some(pairing) = slot.pairing().filter(|_| slot.is_open() && view.is_in_charge()) {
                <Button label={t!(party.walkover.title)} onclick={ask_who_is_absent(app, view, pairing)} class="quiet" />
            }
        </div>
    }
}

fn ask_who_is_absent(app: &App, view: &PartyView, pairing: Pairing) -> Callback<()> {
    let (id, round) = (view.id, pairing.round);
    let answer = |loser| Answer {
        label: t!(party.walkover.against, name = name_of(view, loser)),
        is_final: true,
        then: app.callback(move |app, ()| app.hub.change(|rooms| give_walkover(rooms, id, Walkover { round, loser }))),
    };
    let answers: Vec<_> = pairing.members.map(answer).into_iter().collect();
    let text = t!(party.walkover.text, who_plays = pairing_in_words(view, pairing));
    let question = Dialog::Question { title: t!(party.walkover.title), text, answers };
    app.callback(move |app, ()| app.dialog.set(Some(question.clone())))
}
