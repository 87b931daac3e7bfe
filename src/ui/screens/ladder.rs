//! The ladder of rivals.

use icondata_lu::{LuCheck, LuLock, LuTrophy};
use yew::prelude::*;

use crate::contests::Rival;
use crate::rules::Seat;
use crate::storage::progress::Rung;
use crate::ui::app::use_preferences;
use crate::ui::parts::{Introduction, LadderProgress, WhoseMatches, goal, use_ladder, use_nameless_results};
use crate::ui::route::Route;
use crate::ui::text::{rival_name, t};
use crate::ui::widgets::{Button, EmptyState, Face, Icon, Page, Working};

#[component]
pub fn LadderScreen() -> Html {
    let (people, ladder) = (use_preferences().people.clone(), use_ladder());
    let has_nameless_results = use_nameless_results(Seat::One, people.newcomer(Seat::One).is_some());
    html! {
        <Page title={t!(ladder.title)} class="page ladder">
            if has_nameless_results == Some(true) {
                <WhoseMatches seat={Seat::One} />
            }
            if let Some(ladder) = ladder {
                <div class="card">
                    if let Some(rival) = ladder.next() {
                        <Introduction {rival} />
                        <div class="actions">
                            <Button label={t!(ladder.play)} to={Route::Rung(rival)} primary=true />
                        </div>
                    } else {
                        <EmptyState icon={LuTrophy} heading={t!(ladder.top)} text={t!(ladder.top_text)} />
                    }
                    <LadderProgress beaten={ladder.beaten()} name={people.seated(Seat::One).name} />
                </div>
                <ol class="rungs">
                    for rival in Rival::ALL {
                        <RungItem {rival} rung={ladder.0[rival as usize]} is_next={ladder.next() == Some(rival)} />
                    }
                </ol>
            } else {
                <Working />
            }
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct RungItemProps {
    rival: Rival,
    rung: Rung,
    is_next: bool,
}

#[component]
fn RungItem(&RungItemProps { rival, rung, is_next }: &RungItemProps) -> Html {
    let (class, mark) = match rung {
        Rung::Beaten => (
            "beaten",
            html! {
                <><Icon icon={LuCheck} /><span class="unseen">{t!(ladder.rung.beaten)}</span></>
            },
        ),
        Rung::Helped => ("beaten", html! { <span class="badge">{t!(ladder.rung.helped)}</span> }),
        Rung::Unbeaten if is_next => ("next", html! { <span class="badge">{t!(ladder.rung.next)}</span> }),
        Rung::Unbeaten => (
            "locked",
            html! {
                <><Icon icon={LuLock} /><span class="unseen">{t!(ladder.rung.locked)}</span></>
            },
        ),
    };
    let href = (is_next || rung != Rung::Unbeaten).then(|| Route::Rung(rival).href());
    html! {
        <li>
            <@{if href.is_some() { "a" } else { "div" }} {class} {href}>
                <Face {rival} />
                <div><b>{rival_name(rival)}</b><p class="note">{goal(rival)}</p></div>
                {mark}
            </@>
        </li>
    }
}
