//! The card of one match: who plays, how it ended, and what can be done with it.

use yew::prelude::*;

use super::words::{Named, name_of};
use crate::browser::address;
use crate::contests::party::{Fixture, Pairing, PartyId, Slot, SlotState, Walkover};
use crate::rules::{BySeat, Seat};
use crate::session::party::{PartyView, give_walkover, record_of};
use crate::ui::app::{Answer, App, Dialog, use_app};
use crate::ui::parts::reason_in_words;
use crate::ui::route::{PartyPage, Route};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::Button;

/// These hold only what the card depends on, so that a result redraws one or two cards and not all.
#[derive(Properties, PartialEq)]
pub struct SlotCardProps {
    party: PartyId,
    slot: Slot,
    names: BySeat<Option<Named>>,
    note: Option<String>,
    /// Each of these is `None` where there is no such button.
    watch: Option<Fixture>,
    replay: Option<Fixture>,
    walkover: Option<Pairing>,
}

impl SlotCardProps {
    pub fn new(view: &PartyView, slot: &Slot, has_buttons: bool) -> Self {
        let is_others = view.remote.is_some() && view.own().is_none_or(|own| !slot.has(own));
        let decided = slot.decision().map(|decision| decision.fixture);
        Self {
            party: view.id,
            slot: *slot,
            names: slot.members.map(|member| Some(Named::of(view, member?))),
            note: note(view, slot),
            watch: slot.ready().filter(|_| has_buttons && is_others),
            replay: decided.filter(|fixture| has_buttons && view.replays.contains(fixture)),
            walkover: slot.pairing().filter(|_| has_buttons && slot.allows_walkover() && view.is_in_charge()),
        }
    }
}

#[component]
pub fn SlotCard(props: &SlotCardProps) -> Html {
    let (app, id, slot) = (use_app(), props.party, &props.slot);
    let winner = slot.decision().and_then(|decision| decision.winner);
    let side = |seat: Seat| match &props.names[seat] {
        Some(named) if slot.members[seat] == winner => html! {
            <p class="winner">{named.tag()}<span class="unseen">{t!(friends.won)}</span></p>
        },
        Some(named) => html! { <p class={winner.map(|_| "loser")}>{named.tag()}</p> },
        None if slot.state == SlotState::Bye => Html::default(),
        None => html! { <p class="loser">{t!(party.slot.unknown)}</p> },
    };
    let replay = |fixture| {
        app.callback(move |app, ()| {
            if let Some(record) = record_of(&app.hub.rooms(), id, fixture) {
                address::go_to(&Route::replay(record, None).href());
            }
        })
    };
    html! {
        <li class={classes!("slot", slot.ready().map(|_| "ready"), (slot.state == SlotState::Bye).then_some("bye"))}>
            <div>
                {for Seat::BOTH.map(side)}
                if let Some(note) = &props.note {
                    <small>{note}</small>
                }
            </div>
            <div class="actions">
                if let Some(fixture) = props.watch {
                    <Button label={t!(mode.watch)} to={Route::Party(id, PartyPage::Watch(fixture))} />
                }
                if let Some(fixture) = props.replay {
                    <Button label={t!(replay.name)} onclick={replay(fixture)} class="quiet" />
                }
                if let Some(pairing) = props.walkover {
                    <Button label={t!(party.walkover.title)} onclick={ask_who_is_absent(&app, props, pairing)} class="quiet" />
                }
            </div>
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

fn ask_who_is_absent(app: &App, props: &SlotCardProps, Pairing { round, members }: Pairing) -> Callback<()> {
    let (id, names) = (props.party, props.names.as_ref().map(|named| named.as_ref().map_or("", |it| &it.name)));
    let answer = |seat: Seat| {
        let walkover = Walkover { round, loser: members[seat] };
        let then = app.callback(move |app, ()| app.hub.change(|rooms| give_walkover(rooms, id, walkover)));
        Answer { label: t!(party.walkover.against, name = names[seat]), is_final: true, then }
    };
    let text = t!(party.walkover.text, who_plays = t!(party.pairing, one = names.0, two = names.1));
    let question = Dialog::Question { title: t!(party.walkover.title), text, answers: Seat::BOTH.map(answer).into() };
    app.callback(move |app, ()| app.dialog.set(Some(question.clone())))
}
