//! A finished hunt, replayed shot by shot beside the reader's own.

use icondata_lu::LuEyeOff;
use yew::prelude::*;

use super::hunt::{HuntProps, Par};
use super::words::name_of;
use crate::contests::party::HuntResult;
use crate::games::battleship::{Fleet, Waters};
use crate::session::party::shots_of;
use crate::ui::app::use_app;
use crate::ui::games::battleship::Sea;
use crate::ui::parts::{BackToParty, Scrubber, use_cursor};
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::{EmptyState, Page, Tile};

const SHOT_MILLIS: u32 = 400;

#[component]
pub fn ShotsScreen(&HuntProps { ref view, fleet, member }: &HuntProps) -> Html {
    let (app, party) = (use_app(), view.id);
    let hunts = use_memo((), |()| {
        let table = view.hunt().filter(|_| view.may_see_shots(fleet))?;
        let has_sunk = |member: &usize| matches!(table.result(*member, fleet), Some(HuntResult::Sunk { .. }));
        // With no hunt of the reader's to set beside it, there is the best placed member's.
        let others = view.own().into_iter().chain(table.rows.iter().map(|row| row.member));
        let beside = others.filter(has_sunk).find(|other| *other != member);
        let (ships, waters) = shots_of(&app.hub.rooms(), party, Some(member).filter(has_sunk)?, fleet)?;
        let beside =
            beside.and_then(|other| Some((name_of(view, other), shots_of(&app.hub.rooms(), party, other, fleet)?.1)));
        Some((ships, [(name_of(view, member), waters)].into_iter().chain(beside).collect::<Vec<_>>()))
    });
    match Option::clone(&hunts) {
        Some((ships, hunts)) => html! {
            <Page title={t!(replay.name)} class="page shots" parent={Route::party(party)}><SideBySide {ships} {hunts} /></Page>
        },
        None => html! {
            <Page title={t!(party.format.hunt)} parent={Route::party(party)}>
                <EmptyState icon={LuEyeOff} heading={t!(party.hunt.hidden)} text={t!(party.hunt.hidden_text)}>
                    <BackToParty {party} />
                </EmptyState>
            </Page>
        },
    }
}

#[derive(Properties, PartialEq)]
struct SideBySideProps {
    ships: Fleet,
    /// Each hunter's name and shots.
    hunts: Vec<(String, Waters)>,
}

#[component]
fn SideBySide(SideBySideProps { ships, hunts }: &SideBySideProps) -> Html {
    let longest = hunts.iter().map(|(_, waters)| waters.shots().len()).max().unwrap_or(0);
    let (cursor, scrub) = use_cursor(longest, SHOT_MILLIS);
    html! {
        <>
            <dl class="tiles">
                for (name, waters) in hunts {
                    <Tile caption={name.clone()} figure={waters.shots().len().to_string()} />
                }
                <Par ships={ships.clone()} />
            </dl>
            <div class="seas">
                for (name, waters) in hunts {
                    <div>
                        <h2><bdi>{name}</bdi></h2>
                        <Sea label={name.clone()} waters={waters.prefix(cursor.position)} fleet={ships.clone()} />
                    </div>
                }
            </div>
            <Scrubber cursor={cursor.clone()} {scrub} />
        </>
    }
}
