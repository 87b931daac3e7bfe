//! Whether a person is improving, by measures of their choices and not of their results.

use std::rc::Rc;
use std::task::{Poll, ready};

use yew::prelude::*;

use crate::browser::intl;
use crate::coach::battleship::AimJudge;
use crate::coach::rpsls::ThrowReviewer;
use crate::local::PersonId;
use crate::matches::AnyView;
use crate::rules::Game;
use crate::rules::rpsls::View;
use crate::storage::history::Summary;
use crate::ui::jobs::Job;
use crate::ui::text::{Text, percent, t};
use crate::ui::tic_tac_toe::sound_marks;
use crate::ui::widgets::{Series, line_chart, section, when_ready};

const MEASURES: [Text; 3] = [t!(history.form.throws), t!(history.form.marks), t!(history.form.aim)];
/// For each measure.
const MOST_POINTS: usize = 20;
const FEWEST_TO_COMPARE: usize = 2;
/// Fewer throws than this are mostly luck, so short matches are judged together.
const THROWS_A_POINT: usize = 50;

/// Work that ends with one share, of one of the measures.
type Judging = (usize, Box<dyn FnMut() -> Poll<f32>>);

/// `subject` changes whenever the matches or the person do.
pub(super) fn charts(subject: String, person: PersonId, latest_first: Rc<Vec<Summary>>) -> Html {
    let job = Job::new(move |_| {
        let (mut work, mut shares) = (judgings(person, &latest_first), <[Vec<f32>; 3]>::default());
        move |_: &_| {
            let Some((measure, judge)) = work.last_mut() else { return Poll::Ready(shares.clone()) };
            shares[*measure].push(ready!(judge()));
            work.pop();
            Poll::Pending
        }
    });
    when_ready(subject, Some(job), |shares: Option<&[Vec<f32>; 3]>| {
        let charts: Vec<_> =
            shares.into_iter().flatten().zip(MEASURES).filter_map(|(shares, title)| chart(title, shares)).collect();
        if charts.is_empty() { Html::default() } else { section(&t!(history.form.title), charts) }
    })
}

/// The latest first. A match with hints or undos says little of the player.
fn judgings(person: PersonId, latest_first: &[Summary]) -> Vec<Judging> {
    let (mut work, mut counts, mut throws) = (Vec::<Judging>::new(), [0; 3], [Vec::new(), Vec::new()]);
    for summary in latest_first.iter().filter(|it| it.outcome().is_some() && !it.hinted && !it.undone) {
        let Some(seat) = summary.seat_of(person) else { continue };
        let judging: Judging = match &summary.view {
            AnyView::Rpsls(game) if counts[0] < MOST_POINTS => {
                let (mut view, later) = (game.view(seat), &mut throws[usize::from(game.options().classic)]);
                view.rounds.append(later);
                if view.rounds.len() < THROWS_A_POINT {
                    *later = view.rounds;
                    continue;
                }
                let mut reviewer = ThrowReviewer::new(view.clone(), View { rounds: Vec::new(), ..view });
                (
                    0,
                    Box::new(move || {
                        reviewer.advance().map(|review| 1.0 - review.guessed as f32 / review.rounds as f32)
                    }),
                )
            }
            AnyView::TicTacToe(_) if counts[1] < MOST_POINTS => {
                let record = summary.record.clone();
                (1, Box::new(move || Poll::Ready(sound_marks(&record, seat).unwrap_or(1.0))))
            }
            AnyView::Battleship(seen) if counts[2] < MOST_POINTS && summary.resigned.is_none() => {
                let mut judge = AimJudge::new(seen.battle.waters(seat.other()));
                (2, Box::new(move || judge.advance().map(|aim| aim.own)))
            }
            _ => continue,
        };
        counts[judging.0] += 1;
        work.push(judging);
    }
    work
}

fn chart(title: Text, shares: &[f32]) -> Option<Html> {
    let (earlier, later) =
        Some(shares.split_at(shares.len() / 2)).filter(|(earlier, _)| earlier.len() >= FEWEST_TO_COMPARE)?;
    let [before, now] = [earlier, later].map(|half| percent(half.iter().sum::<f32>() / half.len() as f32));
    let series = Series {
        name: t!(history.form.trend, before, now),
        values: shares.iter().map(|share| f64::from(share * 100.0)).collect(),
    };
    Some(line_chart(title, &[series], [0, 100], |figure| intl::percent(figure as u32), None))
}
