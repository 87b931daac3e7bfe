//! The daily challenge.

mod calendar;
mod result;
mod sitting;

use std::rc::Rc;

use icondata_lu::{LuCheck, LuTrophy};
use yew::prelude::*;

use super::app::app;
use super::battleship::{Sea, review_of_shots, roster, shot_in_words};
use super::hooks::{use_local, use_ticker};
use super::jobs::{Job, use_job};
use super::route::Route;
use super::text::t;
use super::widgets::{Button, block, confetti, icon, memo, mounted, paragraph, row, screen, section, status, tiles};
use crate::browser::{clock, intl};
use crate::storage::daily::{Attempt, DayStatus};
use crate::storage::{Day, Storage};
use calendar::calendar;
use sitting::Sitting;

/// The one in hand, unless today or a day before it is `asked` for.
pub(super) fn daily(asked: Option<Day>) -> Html {
    mounted("daily", move || use_daily(asked))
}

#[hook]
fn use_daily(asked: Option<Day>) -> Html {
    let asked = asked.filter(|day| *day <= clock::today());
    let local = use_local(|| asked.map_or_else(Sitting::in_hand, |day| Sitting::of(app().storage.attempt(day))));
    let watched = local.clone();
    use_ticker(
        Some(1_000),
        Callback::from(move |()| {
            if watched.read(Sitting::is_stale) {
                watched.edit(Sitting::begin_new_day);
            }
        }),
    );
    let Sitting { attempt, remark, fresh, .. } = local.get();
    let (day, today, shots, finished) =
        (attempt.day, clock::today(), attempt.waters.shots().len(), attempt.is_finished());
    let job = Job::new(move |_| {
        let mut par = day.par();
        move |storage: &Storage| par().map(|par| storage.set_par(day, par).par)
    });
    let worked_out = use_job(day.0.to_string(), attempt.par.is_none().then_some(job));
    let par = attempt.par.or(worked_out.and_then(|par| *par));
    let line = remark.unwrap_or_else(|| match attempt.waters.shots().last() {
        Some(_) if finished => t!(daily.sunk, score = result::score(&attempt, par)),
        Some(shot) => shot_in_words(*shot),
        None => t!(daily.prompt).to_string(),
    });
    let date = intl::day(day);
    let counts = if finished { !attempt.late } else { attempt.is_in_time(today, clock::now()) };
    let dated = (day != today).then(|| if counts { t!(daily.dated, date) } else { t!(daily.too_late, date) });
    let sea = Sea::new(t!(battleship.enemy_waters).wording(), &attempt.waters);
    let sea = Sea { pick: (!finished).then(|| local.on(Sitting::fire)), ..sea }.html();
    let month = memo((day, today, finished, shots > 0), |(day, today, ..)| calendar(*day, *today));
    let is_on_par = par.is_some_and(|par| shots <= par as usize);
    let mut stage = vec![
        figures(&attempt, par, today),
        status(
            if finished { icon(if is_on_par { LuTrophy } else { LuCheck }) } else { Html::default() },
            vec![(shots, line)],
        ),
    ];
    let dated = dated.map(|dated| paragraph("note dated", &dated)).unwrap_or_default();
    let how = section(&t!(daily.how), vec![paragraph("", &t!(daily.how_text))]);
    let (class, panel) = if finished {
        let actions = row("actions", vec![play_now(today), result::share_button(&attempt, par).primary().discards()]);
        stage.extend([
            if is_unfinished(today) { Html::default() } else { result::countdown() },
            month,
            dated,
            actions,
            (fresh && is_on_par).then(confetti).unwrap_or_default(),
        ]);
        let review =
            section(&t!(review.title), vec![sea, review_of_shots(day.0.into(), &attempt.waters, Rc::new(|_| None))]);
        (if is_on_par { "stage daily ending won" } else { "stage daily ending" }, vec![review, how])
    } else {
        stage.extend([sea, roster(&date, &attempt.waters), dated]);
        (if fresh { "stage daily fresh" } else { "stage daily" }, vec![block("card", vec![month]), how])
    };
    screen(&t!(daily.title), "game", Html::from_iter([block(class, stage), block("panel", panel)]))
}

fn figures(attempt: &Attempt, par: Option<u32>, today: Day) -> Html {
    let (storage, shots) = (&app().storage, attempt.waters.shots().len());
    let (par, streak) =
        (par.map_or(t!(number.pending).to_string(), |par| par.to_string()), storage.daily_streak(today, clock::now()));
    let best = attempt.is_finished().then(|| storage.best_daily_streak());
    let mut figures =
        vec![(t!(battleship.shots), &shots as _), (t!(daily.par), &par as _), (t!(daily.streak), &streak as _)];
    figures.extend(best.as_ref().map(|best| (t!(history.best_streak), best as _)));
    tiles(&figures)
}

fn play_now(today: Day) -> Button {
    let (label, route) =
        if is_unfinished(today) { (t!(daily.today), Route::Daily) } else { (t!(daily.play_now), Route::Ladder) };
    Button::link(label, &route).discards()
}

fn is_unfinished(day: Day) -> bool {
    matches!(app().storage.day_status(day), DayStatus::Unplayed | DayStatus::Begun)
}
