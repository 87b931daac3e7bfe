//! A finished match in its game's own view, with a scrubber and the review. It never writes to storage.

use std::rc::Rc;

use icondata_lu::{LuChartLine, LuPlay, LuShare2, LuStepBack, LuStepForward};
use yew::prelude::*;

use super::playback::{pace_picker, run_button};
use super::stage;
use crate::browser::{focus, page};
use crate::local::Mode;
use crate::matches::{AnyMatch, RecordError, game_of};
use crate::rules::{GameKind, Seat};
use crate::session::{Opening, Playback, SeatView, open_move};
use crate::storage::Place;
use crate::storage::history::Summary;
use crate::ui::app::app;
use crate::ui::hooks::{Local, use_local, use_ticker};
use crate::ui::route::{ReplayLink, Route};
use crate::ui::scene::{Reviewed, Scene};
use crate::ui::screens::{about, names_in, screen_of};
use crate::ui::text::{Names, t};
use crate::ui::widgets::{
    Button, anchored, block, mounted, paragraph, picture_choices, row, screen_with, slider, status,
};
use crate::ui::{rivals, sharing};

/// At the highest pace each step still gets a frame or two.
const QUICKEST_MILLIS: u32 = 30;

struct Replay {
    kind: GameKind,
    link: ReplayLink,
    played: Rc<AnyMatch>,
    /// The match in this device's history, if the address names it. Only then did the reader play.
    own: Option<Summary>,
}

#[derive(Clone, Default)]
struct Viewing {
    position: usize,
    seat: Seat,
    playback: Playback,
}

pub(in crate::ui) fn replay(link: ReplayLink) -> Result<Html, RecordError> {
    let (kind, mut played) = (game_of(&link.record)?, link.record.parse::<AnyMatch>()?);
    let own = link.source.and_then(Place::id).and_then(|id| app().storage.summary(id, &app().people()));
    let own = own.filter(|own| own.record.parse::<AnyMatch>().is_ok_and(|stored| stored.steps() == played.steps()));
    if let Some(own) = &own {
        played = played.with_players(own.players.clone());
    }
    let replay = Rc::new(Replay { kind, link, played: Rc::new(played), own });
    Ok(mounted("replay", move || use_replay(replay.clone())))
}

#[hook]
fn use_replay(replay: Rc<Replay>) -> Html {
    let replay = &*replay;
    let Replay { kind, link, played, own } = replay;
    let length = played.steps().len();
    let local = use_local(|| {
        let is_readers =
            |seat: &Seat| played.player(*seat).is_person() && own.as_ref().and_then(Summary::friend) != Some(*seat);
        let seat = Seat::BOTH.into_iter().find(is_readers).unwrap_or_default();
        Viewing { position: length, seat, ..Viewing::default() }
    });
    let Viewing { position, playback, .. } = local.get();
    let advance = local.on(move |viewing, ()| {
        viewing.position = length.min(viewing.position + 1);
        viewing.playback.running = viewing.position < length;
        viewing.playback.fresh = true;
    });
    let pause = playback.pace.scale(app().settings().speed.scale(kind.descriptor().step_millis));
    use_ticker(playback.running.then_some(pause.max(QUICKEST_MILLIS)), advance);
    let seek = local.on(move |viewing, position: usize| {
        viewing.position = position.min(length);
        viewing.playback = Playback { pace: viewing.playback.pace, ..Playback::default() };
    });

    let earlier = (position < length).then(|| played.prefix(position));
    let now = earlier.as_ref().unwrap_or(played);
    let board = now.game().showing(&Seat::BOTH);
    let names = match own.as_ref().and_then(Summary::friend).filter(|_| kind.descriptor().has_seats) {
        Some(friend) => Names::with_friend(played.players(), friend),
        None => names_in(Some(&board), played.players(), own.is_some())
            .with_rival(own.as_ref().and_then(Summary::rival).map(rivals::name)),
    };
    let scene =
        Rc::new(Scene { view: SeatView::of(now, Some(board.clone()), playback), names, send: Callback::noop() });
    let screen = screen_of(&board);
    let parts = vec![
        status(Html::default(), scene.narration(screen)),
        screen.stage(&scene),
        scrubber(length, &local, &seek),
        tools(replay),
    ];
    let content = html! {
        <>
            {stage(&scene, Some("replay"), position == length, parts)}
            <div CLASS="panel" data-arrive={link.to_review.then_some("")}>{review(replay, &scene, &local, &seek)}</div>
        </>
    };
    let parent = match link.source {
        _ if own.as_ref().and_then(Summary::friend).is_some() => Route::History,
        Some(place) if link.to_review && (own.is_some() || place == Place::Watched) => Route::game(*kind, place),
        _ if own.is_some() => Route::History,
        _ => Route::Home,
    };
    screen_with(&t!(replay.title, game = about(*kind).short_title), about(*kind).layouts[1], parent, None, content)
}

fn tools(Replay { kind, played, .. }: &Replay) -> Html {
    let played = Rc::clone(played);
    let share = move |()| sharing::share_route(&Route::replay(played.to_string()));
    let tools = vec![
        Button::new(t!(review.title), |()| focus::reveal("#review")).tool(LuChartLine).look("tool narrow-only"),
        Button::new(t!(common.share), share).tool(LuShare2),
        Button::link(t!(replay.play), &Route::game(*kind, Place::FREE)).tool(LuPlay),
    ];
    row("tools", tools)
}

fn review(replay: &Replay, scene: &Scene, local: &Local<Viewing>, seek: &Callback<usize>) -> Html {
    let Replay { kind, link, played, own } = replay;
    let Viewing { seat, position, .. } = local.get();
    let (kind, record, players, of) =
        (*kind, link.record.clone(), played.players().clone(), own.as_ref().map(|own| own.id));
    let practice = move |seat: Seat, steps| {
        players[seat.index()]
            .is_person()
            .then(|| Route::Game(kind, Opening::Practice { record: record.clone(), steps, of }))
    };
    let last = played.game().showing(&Seat::BOTH);
    let reviewed = Reviewed {
        names: scene.names.clone(),
        seat,
        person: own.as_ref().and_then(|own| own.occupants[seat.index()].person()),
        moves: played.steps().iter().filter_map(open_move).collect(),
        position,
        seek: seek.reform(|position| {
            page::scroll_to(0.0);
            position
        }),
        practice: Box::new(practice),
    };
    // Where both sides are people, or both computers, either can be reviewed.
    let picker = (about(kind).reviews_a_seat && scene.mode() != Mode::Computer).then(|| {
        let (sides, pick) = (
            Seat::BOTH.map(|seat| (scene.names[seat].to_string(), None)),
            local.on(|viewing, nth: usize| viewing.seat = Seat::BOTH[nth]),
        );
        picture_choices("reviewed", &t!(review.whose_play), sides.into(), seat.index(), pick)
    });
    let mut parts = vec![picker.unwrap_or_default(), screen_of(&last).review(Rc::new(reviewed))];
    let [hints, undos] = [played.hints(), played.undos()].map(|count| count as usize);
    parts.extend((hints > 0).then(|| paragraph("note", &t!(review.hints, count = hints))));
    parts.extend((undos > 0).then(|| paragraph("note", &t!(review.undos, count = undos))));
    anchored(Some("review"), &t!(review.title), parts)
}

fn scrubber(length: usize, local: &Local<Viewing>, seek: &Callback<usize>) -> Html {
    let Viewing { position, playback, .. } = local.get();
    let run = local.on(move |viewing, running| {
        viewing.playback.running = running;
        if running && viewing.position == length {
            viewing.position = 0;
        }
    });
    let step = |label, to: usize| Button::new(label, seek.reform(move |()| to)).enabled(to != position).repeats();
    let controls = vec![
        run_button(playback.running, run).html(),
        step(t!(replay.previous), position.saturating_sub(1)).icon_only(LuStepBack).html(),
        slider(t!(watch.step).to_string(), [0, length], position, seek.clone()),
        step(t!(replay.next), length.min(position + 1)).icon_only(LuStepForward).html(),
        pace_picker(playback.pace, local.on(|viewing, pace| viewing.playback.pace = pace)),
    ];
    block("actions scrubber", controls)
}
