//! Watching two other members' match as it is played.

use std::rc::Rc;

use icondata_lu::LuEye;
use yew::prelude::*;

use super::words::{name_of, pairing_in_words};
use crate::browser::timer::Timer;
use crate::browser::{address, page};
use crate::contests::party::{Fixture, Reason};
use crate::online::OnlineMatch;
use crate::rules::Seat;
use crate::session::Session;
use crate::session::party::{PartyView, WatchSource};
use crate::storage::settings::Speed;
use crate::ui::app::use_app;
use crate::ui::games::{Scene, about, ui_of};
use crate::ui::parts::{BackToParty, StageFrame, moment, narration, reason_in_words, use_session};
use crate::ui::route::{PartyPage, Route};
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, EmptyState, Page, StatusLines};

/// How long a result stays up before the big screen goes on.
const RESULT_MILLIS: u32 = 4_000;
/// How long it stays with a match in which nobody moves.
const IDLE_MILLIS: u32 = 25_000;
/// How long it stays with one that has not begun, as another may have.
const UNBEGUN_MILLIS: u32 = 4_000;

#[derive(Properties, PartialEq)]
pub struct WatchProps {
    pub view: Rc<PartyView>,
    pub fixture: Fixture,
    /// Called when the match has had its result up for a while, or has stood still.
    #[prop_or_default]
    pub ondone: Callback<()>,
    /// What stands under the board.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn WatchScreen(WatchProps { view, fixture, .. }: &WatchProps) -> Html {
    let layout = view.plan.games().map_or("game", |games| about(games.in_round(fixture.pairing.round)).layout);
    // After a draw the two play again, and the watcher goes with them.
    let slot = view.tournament().and_then(|tournament| tournament.slot_of(fixture.pairing));
    let latest = slot.and_then(|slot| slot.ready().or(slot.decision().map(|decision| decision.fixture)));
    let next = latest.filter(|latest| latest != fixture).map(|it| Route::Party(view.id, PartyPage::Watch(it)));
    let ondone = Callback::from(move |()| next.iter().for_each(|route| address::go_instead(&route.href())));
    let own_room = view.remote.as_ref().and_then(|remote| remote.room);
    html! {
        <Page title={pairing_in_words(view, fixture.pairing)} title_has_names=true class={layout} parent={Route::party(view.id)}>
            <LiveMatch key={format!("{fixture:?}")} {view} fixture={*fixture} {ondone}>
                <div class="actions" aria-live="polite">
                    if let Some(room) = own_room {
                        <Button label={t!(party.own_match)} to={Route::Room(room)} primary=true shortcut='n' />
                    } else {
                        <BackToParty party={view.id} />
                    }
                </div>
            </LiveMatch>
        </Page>
    }
}

#[component]
pub fn LiveMatch(props: &WatchProps) -> Html {
    let (app, id, fixture) = (use_app(), props.view.id, props.fixture);
    let unplayed = use_memo((), |()| Some(Rc::new(app.hub.rooms().party(id)?.spectator(fixture)?.online().clone())));
    match Option::clone(&unplayed) {
        Some(unplayed) => html! {
            <Spectacle view={&props.view} {fixture} {unplayed} ondone={&props.ondone}>{props.children.clone()}</Spectacle>
        },
        None => html! {
            <EmptyState icon={LuEye} heading={t!(lost.heading)} text={t!(party.dropped)}>{props.children.clone()}</EmptyState>
        },
    }
}

#[derive(Properties, PartialEq)]
struct SpectacleProps {
    view: Rc<PartyView>,
    fixture: Fixture,
    unplayed: Rc<OnlineMatch>,
    ondone: Callback<()>,
    children: Html,
}

#[component]
fn Spectacle(SpectacleProps { view, fixture, unplayed, ondone, children }: &SpectacleProps) -> Html {
    let (hub, id, fixture) = (use_app().hub.clone(), view.id, *fixture);
    let host = use_session(|app| {
        let animates = app.settings().speed != Speed::Instant && !page::prefers_still();
        let source = WatchSource::open(app.hub.shared_rooms(), fixture, OnlineMatch::clone(unplayed), animates);
        Session::open(&app.storage, moment(), |_| source)
    });
    use_effect_with((), move |()| {
        hub.change(|rooms| rooms.watch(id, fixture));
        move || hub.change(|rooms| rooms.stop_watching(fixture))
    });
    let mut seat_view = host.session().view();
    let decision = view.tournament().and_then(|it| it.slot_of(fixture.pairing)?.decision());
    let is_done = (seat_view.is_over() || decision.is_some()) && seat_view.playback.stages_left == 0;
    let latest = use_mut_ref(Callback::noop);
    latest.replace(ondone.clone());
    use_effect_with((seat_view.steps, is_done), move |&(steps, is_done)| {
        let millis = match steps {
            _ if is_done => RESULT_MILLIS,
            0 => UNBEGUN_MILLIS,
            _ => IDLE_MILLIS,
        };
        let timer = Timer::once(millis, move || latest.take().emit(()));
        || drop(timer)
    });

    for seat in Seat::BOTH {
        seat_view.players[seat].name = view.members.get(fixture.seats()[seat]).and_then(|member| member.name.clone());
    }
    let names = Names::given(fixture.seats().map(|member| name_of(view, member)));
    let scene = Rc::new(Scene {
        view: seat_view,
        names: names.clone(),
        people: names,
        has_turn_strip: false,
        send: Callback::noop(),
    });
    let Some(game) = scene.board.as_ref().map(ui_of) else { return Html::default() };
    let called_off = decision.filter(|it| it.reason != Reason::Resigned && !scene.is_over());
    let called_off = called_off.and_then(|it| reason_in_words(it.reason, &name_of(view, it.loser()?)));
    let lines = called_off.map_or_else(|| narration(&scene, game), |reason| vec![scene.line(reason)]);
    html! {
        <StageFrame scene={&scene} ended={!scene.is_playing()}>
            <StatusLines {lines} />
            {game.stage(&scene)}
            {children.clone()}
        </StageFrame>
    }
}
