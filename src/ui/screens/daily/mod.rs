//! The daily challenge.

mod calendar;
mod result;
mod spread;

use icondata_lu::{LuCalendarDays, LuCheck, LuTrophy, LuUsers};
use yew::prelude::*;

use crate::browser::{clock, focus, intl};
use crate::contests::Day;
use crate::games::AnyMove;
use crate::games::battleship::Move;
use crate::session::{Command, DailySource, Session};
use crate::storage::daily::DayStatus;
use crate::ui::app::use_app;
use crate::ui::games::battleship::{Impact, Roster, Sea, ShotsReview, shot_in_words};
use crate::ui::hooks::use_today;
use crate::ui::parts::{moment, use_session};
use crate::ui::route::Route;
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, Card, Confetti, Folded, Icon, Line, Page, StatusLines, Tile};
use calendar::Calendar;
use result::{Countdown, ShareResult};
use spread::Spread;

#[derive(Properties, PartialEq)]
pub struct DailyProps {
    /// Without a day it opens on the current one.
    #[prop_or_default]
    pub day: Option<Day>,
}

#[component]
pub fn Daily(props: &DailyProps) -> Html {
    let (app, today) = (use_app(), use_today());
    let host = use_session(|app| {
        Session::open(&app.storage, moment(), |cx| DailySource::open(props.day, app.storage.clone(), cx))
    });
    let session = host.session();
    let (attempt, playback) = (session.source().attempt(), session.view().playback);
    let (day, waters, is_finished) = (attempt.day, &attempt.waters, attempt.is_finished() && !playback.holds_result);
    let shots = waters.shots().len();
    let is_on_par = is_finished && attempt.par.is_some_and(|par| shots <= par as usize);

    let text = match (playback.refusal, waters.shots().last()) {
        (Some(refusal), _) => refusal.explain(),
        _ if session.source().is_new_day() => t!(daily.new_day).to_string(),
        (None, Some(_)) if is_finished => t!(daily.sunk, score = result::score(attempt)),
        (None, Some(shot)) => shot_in_words(*shot),
        (None, None) => t!(daily.prompt).to_string(),
    };
    let date = intl::day(day);
    let counts = if is_finished { !attempt.late } else { attempt.is_in_time(today, clock::now()) };
    let dated = html! {
        if day != today {
            <p class="note dated">{if counts { t!(daily.dated, date) } else { t!(daily.too_late, date) }}</p>
        }
    };
    let onpick = (!is_finished).then(|| host.send.reform(|cell| Command::Play(AnyMove::Battleship(Move::Fire(cell)))));
    let is_today_done = matches!(app.storage.day_status(today), DayStatus::Finished | DayStatus::FinishedLate);
    let class = classes!(
        "stage",
        "scene",
        "daily",
        is_finished.then_some("ending"),
        is_on_par.then_some("won"),
        playback.fresh.then_some("fresh"),
    );
    html! {
        <Page title={t!(daily.title)} class="game">
            <div {class}>
                <Figures {shots} par={attempt.par} {is_finished} {today} />
                <StatusLines lines={vec![Line::new(shots, text)]}>
                    if is_finished {
                        <Icon icon={if is_on_par { LuTrophy } else { LuCheck }} />
                    }
                </StatusLines>
                if is_finished && is_today_done {
                    <Countdown />
                }
                <Sea label={t!(battleship.enemy_waters)} waters={waters.clone()} {onpick} />
                <Impact waters={waters.clone()} />
                if is_finished {
                    <Spread {shots} />
                } else {
                    <Roster caption={date} variant={waters.variant()} afloat={waters.afloat().to_vec()} />
                }
                {dated}
                if is_finished {
                    <div class="actions">
                        if is_today_done {
                            <Button label={t!(daily.play_now)} to={Route::Ladder} discards=true />
                        } else {
                            <Button label={t!(daily.today)} to={Route::Daily} discards=true />
                        }
                        <ShareResult text={result::shared_text(attempt)} />
                    </div>
                }
                <div class="tools">
                    <Button
                        class="tool narrow-only"
                        label={t!(daily.calendar)}
                        icon={LuCalendarDays}
                        onclick={|()| focus::reveal("#calendar")}
                    />
                    if is_finished {
                        <Button class="tool" label={t!(party.challenge)} icon={LuUsers} to={Route::NewParty(Some(day))} />
                    }
                </div>
                if playback.fresh && is_on_par {
                    <Confetti />
                }
            </div>
            <div class="panel">
                <Folded id="calendar" title={t!(daily.calendar)} icon={LuCalendarDays} class="card">
                    <Calendar shown={day} {today} status={app.storage.day_status(day)} />
                </Folded>
                if is_finished {
                    <Card heading={t!(review.title)}><ShotsReview waters={waters.clone()} /></Card>
                }
                <Card heading={t!(daily.how)}><p>{t!(daily.how_text)}</p></Card>
            </div>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct FiguresProps {
    shots: usize,
    par: Option<u32>,
    is_finished: bool,
    today: Day,
}

#[component]
fn Figures(props: &FiguresProps) -> Html {
    let storage = &use_app().storage.clone();
    html! {
        <dl class="tiles">
            <Tile caption={t!(battleship.shots)} figure={props.shots.to_string()} />
            <Tile
                caption={t!(daily.par)}
                figure={props.par.map_or(t!(number.pending).to_string(), |par| par.to_string())}
            />
            <Tile caption={t!(daily.streak)} figure={storage.daily_streak(props.today, clock::now()).to_string()} />
            if props.is_finished {
                <Tile caption={t!(history.best_streak)} figure={storage.best_daily_streak().to_string()} />
            }
        </dl>
    }
}
