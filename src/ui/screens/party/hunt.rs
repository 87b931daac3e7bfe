//! A member's hunt of one fleet.

use std::rc::Rc;

use yew::prelude::*;

use super::words::name_of;
use crate::browser::address;
use crate::contests::ParEstimator;
use crate::contests::party::PartyId;
use crate::games::AnyMove;
use crate::games::battleship::{Fleet, Move, Waters};
use crate::session::party::{HuntSource, PartyView, shots_of};
use crate::session::{Command, Session};
use crate::ui::app::use_app;
use crate::ui::games::battleship::{Impact, Roster, Sea, ShotsReview, shot_in_words};
use crate::ui::hooks::use_job;
use crate::ui::parts::{BackToParty, moment, use_session};
use crate::ui::route::{PartyPage, Route};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Card, Line, Page, StatusLines, Tile};

#[derive(Properties, PartialEq)]
pub struct HuntProps {
    pub view: Rc<PartyView>,
    pub fleet: usize,
    pub member: usize,
}

/// A finished hunt gives way to its replay, which is hidden if the phone may have been passed on since.
#[component]
pub fn HuntScreen(&HuntProps { ref view, fleet, member }: &HuntProps) -> Html {
    let (app, party) = (use_app(), view.id);
    let opened = use_memo((), |()| {
        let (ships, waters) =
            shots_of(&app.hub.rooms(), party, member, fleet).filter(|_| view.may_hunt(member, fleet))?;
        Some((ships, waters, name_of(view, member)))
    });
    use_effect_with(opened.is_none(), move |&is_finished| {
        if is_finished {
            address::go_instead(&Route::Party(party, PartyPage::Shots { fleet, member }).href());
        }
    });
    html! {
        if let Some((ships, waters, name)) = Option::clone(&opened) {
            <Hunting {party} {member} {fleet} {ships} {waters} {name} />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ParProps {
    pub ships: Fleet,
}

#[component]
pub fn Par(props: &ParProps) -> Html {
    let par = use_job(props.ships.clone(), |ships, _| {
        let mut estimator = ParEstimator::new(ships.clone());
        move |_: &_| estimator.advance()
    });
    html! { <Tile caption={t!(daily.par)} figure={par.map_or(t!(number.pending).to_string(), |par| par.to_string())} /> }
}

#[derive(Properties, PartialEq)]
struct HuntingProps {
    party: PartyId,
    member: usize,
    fleet: usize,
    ships: Fleet,
    /// The shots as the screen opens. From then on the session follows them.
    waters: Waters,
    name: String,
}

#[component]
fn Hunting(&HuntingProps { party, member, fleet, ref ships, ref waters, ref name }: &HuntingProps) -> Html {
    let host = use_session(|app| {
        let source = HuntSource::open(app.hub.shared_rooms(), party, member, fleet, waters.clone());
        Session::open(&app.storage, moment(), |_| source)
    });
    let session = host.session();
    let (waters, playback) = (session.source().waters(), session.view().playback);
    let (count, is_sunk) = (waters.shots().len(), waters.all_sunk() && !playback.holds_result);
    let text = match (playback.refusal, waters.shots().last()) {
        (Some(refusal), _) => refusal.explain(),
        _ if is_sunk => t!(daily.sunk, score = t!(daily.score.plain, count)),
        (None, Some(shot)) => shot_in_words(*shot),
        (None, None) => t!(daily.prompt).to_string(),
    };
    let onpick = (!is_sunk).then(|| host.send.reform(|cell| Command::Play(AnyMove::Battleship(Move::Fire(cell)))));
    html! {
        <Page title={t!(party.format.hunt)} class="game" parent={Route::party(party)}>
            <div class={classes!("stage", "scene", "daily", "hunting", is_sunk.then_some("ended"), playback.fresh.then_some("fresh"))}>
                <dl class="tiles">
                    <Tile caption={t!(battleship.shots)} figure={count.to_string()} />
                    <Par ships={ships.clone()} />
                </dl>
                <StatusLines lines={vec![Line::new(count, text)]} />
                <Sea label={t!(battleship.enemy_waters)} waters={waters.clone()} {onpick} />
                <Impact waters={waters.clone()} />
                if is_sunk {
                    <div class="actions"><BackToParty {party} /></div>
                } else {
                    <Roster caption={name.clone()} variant={waters.variant()} afloat={waters.afloat().to_vec()} />
                }
            </div>
            <div class="panel">
                if is_sunk {
                    <Card heading={t!(review.title)}><ShotsReview waters={waters.clone()} /></Card>
                } else {
                    <Card heading={t!(daily.how)}><p>{t!(party.hunt.how)}</p></Card>
                }
            </div>
        </Page>
    }
}
