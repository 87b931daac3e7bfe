//! The daily challenge.

use std::task::Poll;

use icondata_lu::LuShare2;
use yew::prelude::*;

use super::app::{App, app};
use super::battleship::{Sea, review_of_shots, roster, shot_in_words, shot_sound};
use super::hooks::{Job, use_job, use_local, use_ticker};
use super::route::Route;
use super::text::{Fault, t};
use super::widgets::{Button, block, confetti, mounted, paragraph, row, screen, section, status, tiles, when_ready};
use crate::browser::share::Shared;
use crate::browser::sound::Sound;
use crate::browser::{address, clock, intl, offline, page};
use crate::journal::daily::Attempt;
use crate::journal::{Day, Journal};
use crate::rules::battleship::Cell;

const PAST_DAYS_LISTED: usize = 14;

#[derive(Clone)]
struct Sitting {
    attempt: Attempt,
    /// The date when the attempt was last opened or fired at.
    today: Day,
    remark: Option<String>,
    fresh: bool,
}

impl Sitting {
    fn of(attempt: Attempt) -> Self {
        Self { attempt, today: clock::today(), remark: None, fresh: false }
    }

    fn in_hand() -> Self {
        Self::of(app().journal.attempt_in_hand(clock::today(), clock::now()))
    }

    /// Whether midnight has passed, other than in the middle of a sitting.
    fn is_stale(&self) -> bool {
        let playing_on = !self.attempt.is_finished() && self.attempt.is_in_time(clock::today(), clock::now());
        self.today != clock::today() && !playing_on
    }

    fn begin_new_day(&mut self) {
        *self = Self { remark: Some(t!(daily.new_day).to_string()), ..Self::in_hand() };
    }

    fn fire(&mut self, cell: Cell) {
        if self.is_stale() {
            return self.begin_new_day();
        }
        let (journal, day) = (&app().journal, self.attempt.day);
        *self = match journal.fire_daily(day, cell, clock::today(), clock::now()) {
            Ok(attempt) => Self { fresh: true, ..Self::of(attempt) },
            Err(cause) => Self { remark: Some(cause.told()), ..Self::of(journal.attempt(day)) },
        };
        if let Some(shot) = self.attempt.waters.shots().last().filter(|_| self.fresh) {
            app().sound(if self.attempt.is_finished() { Sound::Win } else { shot_sound(*shot) });
        }
        if self.attempt.is_finished() {
            offline::ask_to_persist();
        }
    }
}

/// "51 shots, 3 under par".
fn score(attempt: &Attempt, par: Option<u32>) -> String {
    let count = attempt.waters.shots().len();
    match par.map(|par| par as usize) {
        None => t!(daily.score.plain, count),
        Some(par) if count < par => t!(daily.score.under, count, gap = par - count),
        Some(par) if count > par => t!(daily.score.over, count, gap = count - par),
        Some(_) => t!(daily.score.level, count),
    }
}

pub(super) fn daily() -> Html {
    mounted("daily", use_daily)
}

#[hook]
fn use_daily() -> Html {
    let local = use_local(Sitting::in_hand);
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
        move |journal: &Journal| par().map(|par| journal.set_par(day, par).par)
    });
    let worked_out = use_job(day.0.to_string(), attempt.par.is_none().then_some(job));
    let par = attempt.par.or(worked_out.and_then(|par| *par));
    let score = score(&attempt, par);
    let line = remark.unwrap_or_else(|| match attempt.waters.shots().last() {
        Some(_) if finished => t!(daily.sunk, score),
        Some(shot) => shot_in_words(*shot),
        None => t!(daily.prompt).to_string(),
    });
    let open = local.on(|sitting, day| {
        *sitting = Sitting::of(app().journal.attempt(day));
        page::scroll_to(0.0);
    });

    let date = intl::day(day);
    let counts = if finished { !attempt.late } else { attempt.is_in_time(today, clock::now()) };
    let dated = match day == today {
        true if !finished => None,
        _ if counts => Some(t!(daily.dated, date)),
        _ => Some(t!(daily.too_late, date)),
    };
    let mut buttons = Vec::new();
    if day != today && (finished || !counts) {
        buttons.push(Button::new(t!(daily.today), open.reform(move |()| today)));
    }
    if finished {
        let text = t!(daily.shared, date = clock::iso_date(day), score, link = address::link_to(&Route::Daily.href()));
        buttons.push(
            Button::new(t!(daily.share), move |()| App::share(Shared::Text(text.clone()))).icon(LuShare2).primary(),
        );
    }
    let par = par.map_or(t!(number.pending).to_string(), |par| par.to_string());
    let sea = Sea::new(t!(battleship.enemy_waters).wording(), &attempt.waters);
    let stage = vec![
        tiles(&[
            (t!(battleship.shots), &shots),
            (t!(daily.par), &par),
            (t!(daily.streak), &app().journal.daily_streak(today)),
        ]),
        status(Html::default(), vec![(shots, line)]),
        Sea { pick: (!finished).then(|| local.on(Sitting::fire)), ..sea }.html(),
        if buttons.is_empty() { roster(&date, &attempt.waters) } else { Html::default() },
        dated.map(|dated| paragraph("note dated", &dated)).unwrap_or_default(),
        row("actions", buttons),
        if finished && fresh { confetti() } else { Html::default() },
    ];
    let review =
        finished.then(|| section(&t!(review.title), vec![review_of_shots(day.0.into(), &attempt.waters, None)]));
    let panel = vec![
        review.unwrap_or_default(),
        section(&t!(daily.how), vec![paragraph("", &t!(daily.how_text))]),
        other_days(day, today, open),
    ];
    let content = [block(if fresh { "stage daily fresh" } else { "stage daily" }, stage), block("panel", panel)];
    screen(&t!(daily.title), "game", Html::from_iter(content))
}

fn other_days(shown: Day, today: Day, open: Callback<Day>) -> Html {
    let job = Job::new(move |journal: &Journal| {
        let (mut days, mut lines) = (journal.daily_days().into_iter().filter(move |day| *day != shown), Vec::new());
        move |journal: &Journal| {
            let Some(day) = days.next().filter(|_| lines.len() < PAST_DAYS_LISTED) else {
                return Poll::Ready(std::mem::take(&mut lines));
            };
            let (attempt, date) = (journal.attempt(day), intl::day(day));
            if attempt.is_finished() {
                lines.push((day, t!(daily.past, date, score = score(&attempt, attempt.par))));
            } else if !attempt.waters.shots().is_empty() {
                lines.push((day, t!(daily.past_unfinished, date)));
            }
            Poll::Pending
        }
    });
    when_ready(format!("{} {}", shown.0, today.0), Some(job), move |days: Option<&Vec<(Day, String)>>| {
        let button =
            |&(day, ref label): &(Day, String)| Button::worded(label.clone(), open.reform(move |()| day)).html();
        let days = days.filter(|days| !days.is_empty());
        days.map(|days| section(&t!(daily.other_days), vec![block("stack", days.iter().map(button).collect())]))
            .unwrap_or_default()
    })
}
