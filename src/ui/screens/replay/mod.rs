//! A finished match in its game's own view, with a scrubber and the review. It never writes to storage.

mod review;

use std::rc::Rc;

use icondata_lu::{LuChartLine, LuPlay, LuShare2};
use yew::prelude::*;

use crate::browser::focus;
use crate::contests::{Rival, RungMatch, Track};
use crate::matches::{Match, RecordError};
use crate::rules::{BySeat, Seat, Secrets};
use crate::session::SeatView;
use crate::storage::Place;
use crate::storage::history::Summary;
use crate::ui::app::{App, use_app};
use crate::ui::games::{Scene, about, ui_of};

use crate::ui::parts::{BadLink, Scrubber, StageFrame, narration, use_cursor};
use crate::ui::route::{ReplayLink, Route};
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, Page, StatusLines};
use review::ReviewCard;

#[derive(Properties, PartialEq)]
pub struct ReplayScreenProps {
    pub link: ReplayLink,
}

#[component]
pub fn ReplayScreen(ReplayScreenProps { link }: &ReplayScreenProps) -> Html {
    let app = use_app();
    match &*use_memo(link.clone(), |link| Replay::open(link, &app).map(Rc::new)) {
        Ok(replay) => html! { <Viewer {replay} /> },
        Err(error) => html! { <BadLink title={t!(replay.name)} error={error.clone()} /> },
    }
}

#[derive(PartialEq)]
struct Replay {
    link: ReplayLink,
    played: Rc<Match>,
    /// The match in this device's History, if the address names it. Only then did the reader play.
    own: Option<Summary>,
}

impl Replay {
    fn open(link: &ReplayLink, app: &App) -> Result<Self, RecordError> {
        let mut played: Match = link.record.parse()?;
        let own = link.source.and_then(Place::id).and_then(|id| app.storage.summary(id, &app.people()));
        let own = own.filter(|own| own.record.parse::<Match>().is_ok_and(|saved| saved.steps() == played.steps()));
        if let Some(own) = &own {
            played = played.with_players(own.players.clone());
        }
        Ok(Self { link: link.clone(), played: Rc::new(played), own })
    }

    fn friend(&self) -> Option<Seat> {
        self.own.as_ref()?.friend()
    }

    fn people(&self) -> Names {
        match self.friend() {
            Some(friend) => Names::against_friend(self.played.players(), friend),
            None => Names::of(self.played.players(), self.own.is_some()).with_rival(self.rival()),
        }
    }

    /// A link can name any rival, so it is believed only where the match could be that rival's.
    fn rival(&self) -> Option<Rival> {
        let levels = self.played.players().as_ref().map(|player| player.level);
        let fits =
            |rival: &Rival| rival.kind() == self.played.kind() && levels == BySeat(None, Some(rival.character().level));
        self.own.as_ref().map_or(self.link.rival.filter(fits), Summary::rival)
    }

    fn parent(&self) -> Route {
        match self.link.source {
            _ if self.friend().is_some() => Route::History,
            Some(place) if self.link.to_review && (self.own.is_some() || place == Place::Watched) => {
                Route::game(self.played.kind(), place)
            }
            _ if self.own.is_some() => Route::History,
            _ => Route::Home,
        }
    }
}

#[derive(Properties, PartialEq)]
struct ViewerProps {
    replay: Rc<Replay>,
}

#[component]
fn Viewer(ViewerProps { replay }: &ViewerProps) -> Html {
    let (app, played, kind) = (use_app(), &replay.played, replay.played.kind());
    let (cursor, scrub) = use_cursor(played.steps().len(), kind.info().step_millis);

    let earlier = (!cursor.is_at_end()).then(|| played.prefix(cursor.position));
    let shown = earlier.as_ref().unwrap_or(played);
    let board = shown.game().board(Secrets::All);
    let (game, people) = (ui_of(&board), replay.people());
    let view = SeatView {
        is_replay: true,
        track: Track::of(replay.own.as_ref().and_then(|own| own.contest.as_ref())),
        rung: replay.rival().map(RungMatch::first),
        ..SeatView::of(shown, Some(board.clone()), cursor.playback.clone())
    };
    let names = game.names().unwrap_or_else(|| people.clone());
    let scene = Rc::new(Scene { view, names: names.clone(), people, has_turn_strip: false, send: Callback::noop() });

    let (shared, rival) = (played.clone(), replay.rival());
    let share = app.callback(move |app, ()| app.share_route(&Route::replay(shared.to_string(), rival)));
    html! {
        <Page
            title={t!(replay.title, game = about(kind).short_title)}
            class={about(kind).layout}
            parent={replay.parent()}
        >
            <StageFrame scene={&scene} paced="replay" ended={cursor.is_at_end()}>
                <StatusLines lines={narration(&scene, game)} />
                {game.stage(&scene)}
                <Scrubber cursor={cursor.clone()} scrub={&scrub} />
                <div class="tools">
                    <Button
                        class="tool narrow-only"
                        label={t!(review.title)}
                        icon={LuChartLine}
                        onclick={|()| focus::reveal("#review")}
                    />
                    <Button class="tool" label={t!(common.share)} icon={LuShare2} onclick={share} />
                    <Button class="tool" label={t!(replay.play)} icon={LuPlay} to={Route::game(kind, Place::FREE)} />
                </div>
            </StageFrame>
            <div class="panel" data-arrive={replay.link.to_review.then_some("")}>
                <ReviewCard {played} own={replay.own.clone()} {names} position={cursor.position} {scrub} />
            </div>
        </Page>
    }
}
