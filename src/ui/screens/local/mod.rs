//! A match on this device: the stage, and the panel beside it.

mod actions;
mod contest;
mod fair_play;
mod finale;
mod options;
mod table;
mod tools;

use std::rc::Rc;

use icondata_lu::LuBookOpen;
use yew::prelude::*;

use crate::browser::timer::Timer;
use crate::browser::{address, page};
use crate::games::GameKind;
use crate::local::Mode;
use crate::session::{Action, Command, LocalSource, Opening, ScoreScope, Session};
use crate::storage::Place;
use crate::ui::app::use_app;
use crate::ui::games::{Scene, about, ui_of};
use crate::ui::parts::{HeadToHeadRecord, Introduction, MatchSoFar, SessionHost, moment, use_session};
use crate::ui::route::{ReplayLink, Route};
use crate::ui::text::{Names, t};
use crate::ui::widgets::{BarLink, Button, Card, Deferred, Page};
use contest::{ContestCard, ContestChip};
use fair_play::FairPlay;
use options::{Forms, OptionsCard, RivalMenu};
use table::Table;

#[derive(Properties, PartialEq)]
pub struct LocalGameProps {
    pub kind: GameKind,
    pub opening: Opening,
}

#[component]
pub fn LocalGame(props: &LocalGameProps) -> Html {
    let kind = props.kind;
    let host = use_local_session(kind, &props.opening);
    let (view, details) = (host.session().view(), host.session().source().details());
    use_address(kind, details.place);
    let reviewed = host.clone();
    let replay_link = use_callback((), move |(), ()| {
        let session = reviewed.session();
        let (record, place) = (session.source().record().unwrap_or_default(), session.source().place());
        ReplayLink { record, source: Some(place), rival: session.view().rival(), to_review: true }
    });

    let people = Names::of(&view.players, true).with_rival(view.rival());
    let names = view.board.as_ref().and_then(|board| ui_of(board).names()).unwrap_or_else(|| people.clone());
    let record = view.score.as_ref().map(|score| score.head_to_head);
    let record = record.filter(|record| view.mode() == Mode::TwoPlayers && record.overall().total() > 0);
    let send = host.send.clone();
    let scene = Rc::new(Scene { view, names, people, has_turn_strip: false, send: send.clone() });

    let is_practice = scene.score.as_ref().is_some_and(|score| score.scope == ScoreScope::Practice);
    let (beside_title, options) = match &details.contest {
        Some(contest) => (html! { <ContestChip contest={contest.clone()} scene={&scene} /> }, Html::default()),
        None if !kind.info().has_seats => (Html::default(), html! { <div class="card"><Forms {kind} /></div> }),
        None => (
            html! {
                if is_practice {
                    <span class="badge">{t!(history.practice)}</span>
                } else {
                    <RivalMenu setup={details.setup.clone()} send={&send} />
                }
            },
            html! { <OptionsCard setup={details.setup.clone()} send={&send} /> },
        ),
    };
    let parent = details.contest.as_ref().map_or(Route::Home, contest::home_of);
    let link = BarLink { label: t!(game.rules), icon: LuBookOpen, to: Route::Rules(kind) };
    html! {
        <Page title={about(kind).short_title} class={about(kind).layout} {parent} {beside_title} {link}>
            <Table scene={&scene} contest={details.contest.clone()} {replay_link} />
            <div class="panel">
                if let Some(contest) = &details.contest {
                    <ContestCard contest={contest.clone()} scene={&scene} />
                } else if let Some(opponent) = scene.computer().and_then(|seat| scene.opponent(seat)) {
                    <div class="card wide-only">
                        <Introduction {opponent} note={about(kind).levels[opponent.level() as usize]} />
                    </div>
                }
                <Deferred><MatchSoFar scene={&scene} /></Deferred>
                {options}
                if details.has_offer {
                    <NewMatchOffer {send} />
                }
                if let Some(record) = record {
                    <Card heading={t!(pair.title)}><HeadToHeadRecord names={scene.names.clone()} {record} /></Card>
                }
                <Deferred><FairPlay commitments={details.commitments} /></Deferred>
            </div>
        </Page>
    }
}

/// The session of a local match. The pace and tally of a watched one outlast the screen.
#[hook]
fn use_local_session(kind: GameKind, opening: &Opening) -> Rc<SessionHost<LocalSource>> {
    let host = use_session(|app| {
        let mut session =
            Session::open(&app.storage, moment(), |cx| LocalSource::open(kind, opening, app.storage.clone(), cx));
        if let Some(watching) = app.watching.borrow_mut().remove(&kind) {
            session.watch_on(watching);
        }
        session
    });
    let (app, left) = (use_app(), host.clone());
    use_effect_with((), move |()| {
        move || {
            if let Some(watching) = left.session_mut().stop_watching() {
                app.watching.borrow_mut().insert(kind, watching);
            }
        }
    });
    host
}

/// Keeps the address on the match's place, so that a reload comes back to the match and does not repeat what opened it.
#[hook]
fn use_address(kind: GameKind, place: Place) {
    // The path that this screen last wrote.
    let written = use_mut_ref(|| None);
    use_effect_with(place, move |&place| {
        let is_first = written.borrow().is_none();
        let rewrite = move || {
            // The player may have just left, with this screen still to be taken down.
            if written.borrow().as_ref().is_none_or(|path| *path == address::path()) {
                address::rewrite(&Route::game(kind, place).href());
                written.replace(Some(address::path()));
            }
        };
        // Changing the address is slow enough to delay the frame of a match's first move.
        let timer = if is_first {
            rewrite();
            None
        } else {
            Some(Timer::after_paint(rewrite))
        };
        || drop(timer)
    });
}

#[derive(Properties, PartialEq)]
struct NewMatchOfferProps {
    send: Callback<Command>,
}

/// Asks whether to start over, when options or players have been chosen during a match.
#[component]
fn NewMatchOffer(NewMatchOfferProps { send }: &NewMatchOfferProps) -> Html {
    let accept = send.reform(|()| {
        page::scroll_to(0.0);
        Command::Do(Action::NewMatch)
    });
    html! {
        <div class="offer" role="alert">
            <p>{t!(offer.text)}</p>
            <div class="actions">
                <Button label={t!(offer.decline)} onclick={send.reform(|()| Command::Do(Action::KeepPlaying))} />
                <Button label={t!(offer.accept)} onclick={accept} class="primary" discards=true />
            </div>
        </div>
    }
}
