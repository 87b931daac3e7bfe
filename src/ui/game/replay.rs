//! A finished match in its game's own view, with a scrubber and the review. It never writes to storage.

use std::rc::Rc;

use icondata_lu::{LuChartLine, LuPlay, LuShare2, LuStepBack, LuStepForward};
use yew::prelude::*;

use super::playback::Playback;
use super::scene::{Context, Scene, Screen};
use crate::browser::{focus, page};
use crate::journal::MatchId;
use crate::play::{Match, Player, RecordError};
use crate::rules::{GameKind, Seat};
use crate::table::Tabled;
use crate::ui::app::{App, Intent, app};
use crate::ui::hooks::{Local, use_local, use_ticker};
use crate::ui::route::{Mode, Route};
use crate::ui::widgets::{
    Button, Cast, block, choices, counted, paragraph, row, screen_with, section, short_title, slider, status,
};

/// What a game's review is given.
#[derive(Clone, PartialEq, Properties)]
pub(in crate::ui) struct Reviewed<G: Tabled> {
    pub played: Rc<Match<G>>,
    /// Whose play is reviewed.
    pub seat: Seat,
    pub cast: Cast,
    /// How many steps the stage shows.
    pub position: usize,
    pub seek: Callback<usize>,
    /// Set where the replay was opened from this device's history.
    pub id: Option<MatchId>,
}

pub(in crate::ui) fn replay<G: Screen>(record: &str) -> Result<Html, RecordError> {
    let played = Rc::new(record.parse::<Match<G>>()?);
    let (players, length) = (played.players().clone(), played.steps().len());
    let (help, record) = ([played.hints(), played.undos()], record.to_owned());
    let draw = Callback::from(move |(state, seek): (State, Callback<usize>)| {
        let now = if state.position == length { played.clone() } else { Rc::new(played.prefix(state.position)) };
        let cast = G::cast(&played, state.own);
        let cx = Context::watching(played.players(), cast.clone(), now.status(), state.position, &state.playback);
        let scene = Scene { played: now, cx: Rc::new(cx), play: Callback::noop(), configure: Callback::noop() };
        let State { seat, position, id, .. } = state;
        let review = G::review(Reviewed { played: played.clone(), seat, cast, position, seek, id });
        [status(G::narrate(&scene)), G::stage(&scene), review]
    });
    Ok(hosted(ReplayProps { kind: G::KIND, step_millis: G::STEP_MILLIS, players, length, help, record, draw }))
}

fn hosted(props: ReplayProps) -> Html {
    html! { <Replay ..props /> }
}

#[derive(Clone, Default)]
struct State {
    position: usize,
    seat: Seat,
    playback: Playback,
    own: bool,
    id: Option<MatchId>,
    to_review: bool,
}

#[derive(PartialEq, Properties)]
struct ReplayProps {
    kind: GameKind,
    step_millis: u32,
    players: [Player; 2],
    length: usize,
    /// The numbers of hints and undos.
    help: [u32; 2],
    record: String,
    /// Gives the status, the stage and the review.
    draw: Callback<(State, Callback<usize>), [Html; 3]>,
}

#[component]
fn Replay(props: &ReplayProps) -> Html {
    let (length, kind) = (props.length, props.kind);
    let local = use_local(|| {
        let seat = Seat::BOTH.into_iter().find(|seat| props.players[seat.index()].is_person()).unwrap_or_default();
        let start = State { position: length, seat, ..State::default() };
        match app().intent.take() {
            Some(Intent::Replay { id, to_review }) => State { own: true, id, to_review, ..start },
            _ => start,
        }
    });
    let state = local.get();
    let advance = local.on(move |state, ()| {
        state.position = length.min(state.position + 1);
        state.playback.running = state.position < length;
    });
    use_ticker(state.playback.running.then(|| state.playback.paced(props.step_millis).max(30)), advance);
    let seek = local
        .on(move |state, position: usize| (state.position, state.playback.running) = (position.min(length), false));
    let show = seek.reform(|position| {
        page::scroll_to(0.0);
        position
    });
    let [told, stage, review] = props.draw.emit((state.clone(), show));
    let link = Route::Replay(props.record.clone()).href();
    let tools = vec![
        Button::new("Review", |()| focus::reveal("#review")).tool(LuChartLine).look("tool narrow-only"),
        Button::new("Share", move |()| App::share("url", page::link_to(&link))).tool(LuShare2),
        Button::link("Play this game", &Route::Game(kind, None))
            .tool(LuPlay)
            .also(|()| app().intent.set(Some(Intent::Play))),
    ];
    let mut parts = vec![seat_picker(props, &local), review];
    if props.help != [0, 0] {
        let [hints, undos] = props.help.map(|count| count as usize);
        let (hints, undos) = (counted(hints, "hint", "hints"), counted(undos, "undo", "undos"));
        parts.push(paragraph("note", &format!("Played with {hints} and {undos}.")));
    }
    let (ended, fresh) = ((state.position == length).then_some("ended"), state.playback.running.then_some("fresh"));
    let content = html! {
        <>
            <div class={classes!("stage", "replay", kind.slug(), ended, fresh)}>
                {told}
                {stage}
                {scrubber(length, &local, seek)}
                {row("tools", tools)}
            </div>
            <div class="panel" data-arrive={state.to_review.then_some("")}>{section("Review", parts)}</div>
        </>
    };
    let back = match (state.own, state.to_review) {
        (false, _) => Route::Home,
        (true, false) => Route::History,
        (true, true) => Route::Game(kind, None),
    };
    let layout = if kind == GameKind::Battleship { "game wide" } else { "game" };
    screen_with(&format!("Replay: {}", short_title(kind)), layout, &back, None, content)
}

fn scrubber(length: usize, local: &Local<State>, seek: Callback<usize>) -> Html {
    let State { position, playback, .. } = local.get();
    let run = local.on(move |state, running| {
        state.playback.running = running;
        state.position = if running && state.position == length { 0 } else { state.position };
    });
    let step = |label, to: usize| Button::new(label, seek.reform(move |()| to)).enabled(to != position).repeats();
    let controls = vec![
        playback.run_button(run),
        step("Previous step", position.saturating_sub(1)).icon_only(LuStepBack).html(),
        slider("Step", [0, length], position, seek.clone()),
        step("Next step", length.min(position + 1)).icon_only(LuStepForward).html(),
        playback.pace_picker(local.on(|state, pace| state.playback.pace = pace)),
    ];
    block("actions scrubber", controls)
}

/// Where both sides are people, or both computers, either can be reviewed.
fn seat_picker(props: &ReplayProps, local: &Local<State>) -> Html {
    let one_sided = Mode::of(props.players.each_ref().map(|player| player.level)) == Mode::Computer;
    if one_sided || matches!(props.kind, GameKind::FightClub | GameKind::TicTacToe) {
        return Html::default();
    }
    let (cast, pick) = (Cast::of(&props.players, false), local.on(|state, nth: usize| state.seat = Seat::BOTH[nth]));
    choices("Whose play", &Seat::BOTH.map(|seat| cast.name(seat)), local.get().seat.index(), pick)
}
