//! Making a party. Nothing is stored or sent before "Create".

use yew::prelude::*;

use super::guest_list::{GuestEdit, GuestList, Guests};
use super::list::PartyList;
use super::name_form::NameForm;
use super::words::{fleets_name, format_name, games_name};
use crate::browser::{address, clock, intl};
use crate::contests::Day;
use crate::contests::party::{FEWEST_MEMBERS, Fleets, Games, HuntPlan, Plan, minutes_for};
use crate::rules::{Level, Name};
use crate::session::party::begin_local_party;
use crate::ui::app::use_app;
use crate::ui::route::Route;
use crate::ui::text::{level_name, t};
use crate::ui::widgets::{Button, Choice, Choices, Page, Switch};

/// The time that a party takes is told for this many people, until it is known how many there are.
const USUAL_MEMBERS: usize = 8;
const FLEETS: [Fleets; 2] = [Fleets::One, Fleets::Week];

/// The place of each choice in its list.
#[derive(Clone, Copy, Default, PartialEq)]
struct Chosen {
    place: usize,
    format: usize,
    games: usize,
    fleets: usize,
}

impl Chosen {
    fn formats(self) -> [Plan; 3] {
        let games = Games::ALL[self.games];
        [Plan::Knockout(games), Plan::League(games), hunt_from_today(FLEETS[self.fleets])]
    }
}

pub fn hunt_from_today(fleets: Fleets) -> Plan {
    Plan::Hunt(HuntPlan { fleets, starts_at: clock::start_of_today() })
}

#[derive(Properties, PartialEq)]
pub struct NewPartyProps {
    /// It is to be a hunt of this daily's fleet, so there is nothing to choose.
    pub daily: Option<Day>,
}

#[component]
pub fn NewParty(props: &NewPartyProps) -> Html {
    let chosen = use_state(Chosen::default);
    if let Some(day) = props.daily {
        return html! {
            <Page title={t!(party.challenge)} class="page party-setup">
                <p>{t!(party.challenge_text, date = intl::day(day))}</p>
                <OwnPhones plan={hunt_from_today(Fleets::Daily(day))} />
            </Page>
        };
    }
    let pick = |put: fn(&mut Chosen, usize)| {
        let chosen = chosen.clone();
        Callback::from(move |index| {
            let mut next = *chosen;
            put(&mut next, index);
            chosen.set(next);
        })
    };
    let plan = chosen.formats()[chosen.format];
    html! {
        <Page title={t!(party.title)} class="page party-setup">
            <Choices
                group="place"
                legend={t!(party.place.legend)}
                options={Choice::labelled([t!(party.place.own), t!(party.place.this)])}
                chosen={chosen.place}
                onpick={pick(|chosen, index| chosen.place = index)}
            />
            <Choices
                group="format"
                legend={t!(party.format.legend)}
                options={Choice::labelled(chosen.formats().map(format_name))}
                chosen={chosen.format}
                onpick={pick(|chosen, index| chosen.format = index)}
            />
            if plan.games().is_some() {
                <div class="party-games">
                    <Choices
                        group="game"
                        legend={t!(history.game)}
                        options={Choice::labelled(Games::ALL.map(games_name))}
                        chosen={chosen.games}
                        onpick={pick(|chosen, index| chosen.games = index)}
                    />
                </div>
            } else {
                <Choices
                    group="fleets"
                    legend={t!(party.hunt.legend)}
                    options={Choice::labelled(FLEETS.map(fleets_name))}
                    chosen={chosen.fleets}
                    onpick={pick(|chosen, index| chosen.fleets = index)}
                />
            }
            if chosen.place == 0 {
                <Outlook {plan} members={USUAL_MEMBERS} is_on_one_phone=false />
                <OwnPhones {plan} />
            } else {
                <ThisPhone {plan} />
            }
            <PartyList />
        </Page>
    }
}

#[derive(Properties, PartialEq)]
pub struct OutlookProps {
    pub plan: Plan,
    pub members: usize,
    pub is_on_one_phone: bool,
}

/// How the format goes, and about how long it takes.
#[component]
pub fn Outlook(&OutlookProps { plan, members, is_on_one_phone }: &OutlookProps) -> Html {
    let members = members.clamp(FEWEST_MEMBERS, plan.capacity());
    let how = match plan {
        Plan::Knockout(_) => t!(party.about.knockout),
        Plan::League(_) => t!(party.about.league),
        Plan::Hunt(_) => t!(party.about.hunt),
    };
    let time = match plan.hunt() {
        Some(hunt) if hunt.fleets == Fleets::Week => t!(party.time.week).to_string(),
        _ => t!(party.time.minutes, count = minutes_for(plan, members, is_on_one_phone), people = members),
    };
    html! { <p class="note" aria-live="polite">{format!("{how} {time}")}</p> }
}

#[derive(Properties, PartialEq)]
struct PlanProps {
    plan: Plan,
}

#[component]
fn OwnPhones(&PlanProps { plan }: &PlanProps) -> Html {
    let plays = use_state(|| true);
    let onsubmit = use_app().callback(move |app, name: Option<Name>| {
        let id = app.hub.change(|rooms| {
            let id = rooms.organise(plan, name.clone());
            if let Some(name) = name {
                rooms.join_party(id, name);
            }
            id
        });
        address::go_instead(&Route::party(id).href());
    });
    let is_challenge = plan.hunt().is_some_and(|hunt| matches!(hunt.fleets, Fleets::Daily(_)));
    let set_plays = plays.setter();
    html! {
        <>
            <NameForm label={t!(party.create)} asks_name={*plays} {onsubmit}>
                if !is_challenge {
                    <Switch label={t!(party.i_play)} on={*plays} onchange={move |on| set_plays.set(on)} />
                }
            </NameForm>
            <p class="note">{t!(friends.privacy)}</p>
        </>
    }
}

#[component]
fn ThisPhone(&PlanProps { plan }: &PlanProps) -> Html {
    // "Create" reads this when it is pressed, as a name may have been typed and not yet added.
    let (guests, redraw) = (use_mut_ref(Guests::default), use_force_update());
    let (level, refusal) = (use_state(|| None), use_state(|| None));
    let computer = level.filter(|_| plan.games().is_some());
    let onedit = {
        let (guests, refusal) = (guests.clone(), refusal.setter());
        Callback::from(move |edit: GuestEdit| {
            edit(&mut guests.borrow_mut());
            refusal.set(None);
            redraw.force_update();
        })
    };
    let create = {
        let (guests, onedit, refusal) = (guests.clone(), onedit.clone(), refusal.setter());
        use_app().callback(move |app, ()| {
            onedit.emit(Box::new(Guests::add_typed));
            let Guests { names, error, .. } = guests.borrow().clone();
            if !(FEWEST_MEMBERS..=plan.capacity()).contains(&(names.len() + usize::from(computer.is_some()))) {
                refusal.set(Some(t!(party.guests.limits, fewest = FEWEST_MEMBERS, most = plan.capacity())));
            } else if error.is_none() {
                let id = begin_local_party(&app.hub.rooms(), plan, &names, computer);
                app.set_people(&app.storage.people());
                address::go_instead(&Route::party(id).href());
            }
        })
    };
    let (guests, set_level) = (guests.borrow().clone(), level.setter());
    let set_computer = Callback::from(move |level| set_level.set(level));
    let members = guests.names.len() + usize::from(computer.is_some());
    html! {
        <>
            <GuestList {guests} {onedit} />
            if plan.games().is_some() {
                <Switch
                    label={t!(party.guests.computer)}
                    on={computer.is_some()}
                    onchange={set_computer.reform(|on: bool| on.then(Level::default))}
                />
            }
            if let Some(level) = computer {
                <Choices
                    group="level"
                    legend={t!(options.level)}
                    options={Choice::labelled(Level::ALL.map(level_name))}
                    chosen={level as usize}
                    onpick={set_computer.reform(|index: usize| Some(Level::ALL[index]))}
                />
            }
            <Outlook {plan} {members} is_on_one_phone=true />
            if let Some(refusal) = &*refusal {
                <p class="error" role="alert">{refusal}</p>
            }
            <Button label={t!(party.create)} onclick={create} primary=true />
        </>
    }
}
