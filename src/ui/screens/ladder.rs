//! The two ladders of rivals.

use icondata_lu::{LuLock, LuTrophy};
use yew::prelude::*;

use crate::contests::Rival;
use crate::rules::Seat;
use crate::storage::progress::{Ladder, Rung};
use crate::ui::app::use_preferences;
use crate::ui::games::about;
use crate::ui::parts::{Introduction, LadderProgress, Stars, WhoseMatches, goal, use_ladder, use_nameless_results};
use crate::ui::route::Route;
use crate::ui::text::{Opponent, rival_name, t};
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
                        <Introduction opponent={Opponent::Rival(rival)} note={goal(rival)}>
                            <q>{Opponent::Rival(rival).greeting()}</q>
                        </Introduction>
                        <div class="actions">
                            <Button label={t!(ladder.play)} to={Route::Rung(rival)} primary=true />
                        </div>
                    } else {
                        <EmptyState icon={LuTrophy} heading={t!(ladder.top)} text={t!(ladder.top_text)} />
                    }
                    <LadderProgress ladder={*ladder} name={people.seated(Seat::One).name} />
                </div>
                <div class="stack">
                    for (rivals, heading) in Rival::ladders().zip([t!(ladder.first), t!(ladder.second)]) {
                        <h2>{heading}</h2>
                        <ol class="rungs">
                            for &rival in rivals {
                                <RungItem {rival} ladder={*ladder} />
                            }
                        </ol>
                    }
                </div>
            } else {
                <Working />
            }
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct RungItemProps {
    rival: Rival,
    ladder: Ladder,
}

#[component]
fn RungItem(&RungItemProps { rival, ladder }: &RungItemProps) -> Html {
    let (rung, is_open) = (ladder.0[rival as usize], ladder.is_open(rival));
    let note = match rival.gatekeeper().filter(|gatekeeper| !is_open && !ladder.has_beaten(*gatekeeper)) {
        Some(gatekeeper) => t!(ladder.gate, game = about(rival.kind()).short_title, name = rival_name(gatekeeper)),
        None => goal(rival),
    };
    let (class, mark) = match rung {
        Rung::Helped | Rung::Beaten | Rung::Mastered => ("beaten", html! { <Stars {rung} /> }),
        Rung::Unbeaten if is_open => ("next", html! { <span class="badge">{t!(ladder.rung.next)}</span> }),
        Rung::Unbeaten => (
            "locked",
            html! {
                <><Icon icon={LuLock} /><span class="unseen">{t!(ladder.rung.locked)}</span></>
            },
        ),
    };
    let href = is_open.then(|| Route::Rung(rival).href());
    html! {
        <li>
            <@{if href.is_some() { "a" } else { "div" }} {class} {href}>
                <Face opponent={Opponent::Rival(rival)} />
                <div><b>{rival_name(rival)}</b><p class="note">{note}</p></div>
                {mark}
            </@>
        </li>
    }
}
