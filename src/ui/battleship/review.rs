use yew::prelude::*;

use crate::coach::battleship::{ShotReview, ShotReviewer};
use crate::rules::battleship::Waters;
use crate::ui::hooks::Job;
use crate::ui::text::{Text, listed, percent, t, tenths};
use crate::ui::widgets::{Series, block, element, line_chart, paragraph, tiles, when_ready, words, working};

/// `subject` tells one run of shots from another. `fired` is how many of them a replay is showing.
pub(in crate::ui) fn review_of_shots(subject: usize, waters: &Waters, fired: Option<usize>) -> Html {
    let waters = waters.clone();
    let job = Job::new(move |_| {
        let mut reviewer = ShotReviewer::new(&waters);
        move |_: &_| reviewer.advance()
    });
    when_ready(subject.to_string(), Some(job), move |shots| shots.map_or_else(working, |shots| findings(shots, fired)))
}

fn findings(shots: &[ShotReview], fired: Option<usize>) -> Html {
    let each = |name: Text, of: fn(&ShotReview) -> f32| Series {
        name: name.to_string(),
        values: shots.iter().map(|shot| of(shot).into()).collect(),
    };
    let skill = [
        each(t!(battleship.review.taken), |shot| shot.chance * 100.0),
        each(t!(battleship.review.best), |shot| shot.best_chance * 100.0),
    ];
    let mut fortune = [
        each(t!(battleship.review.made), |shot| f32::from(u8::from(shot.hit))),
        each(t!(battleship.review.expected), |shot| shot.chance),
    ];
    let [hits, aimed] = fortune.each_mut().map(|series| {
        series.values.iter_mut().fold(0.0, |total, value| {
            *value += total;
            *value
        })
    });
    let offered = skill[1].values.iter().sum::<f64>() / 100.0;
    let marker = fired.map(|fired| fired.saturating_sub(1));
    let hopeless: Vec<_> = shots.iter().filter(|shot| shot.hopeless).map(|shot| shot.cell.to_string()).collect();
    let wasted = match hopeless.len() {
        0 => t!(battleship.review.none_wasted).to_string(),
        count => t!(battleship.review.wasted, count, cells = listed(&mut hopeless.into_iter())),
    };
    let luck = if hits > aimed { t!(number.plus, figure = tenths(hits - aimed)) } else { tenths(hits - aimed) };
    let share = percent((aimed / offered.max(0.01)) as f32);
    let parts = vec![
        tiles(&[
            (t!(battleship.shots), &shots.len()),
            (t!(battleship.review.skill), &share),
            (t!(battleship.review.luck), &luck),
        ]),
        line_chart(t!(battleship.review.skill_chart), &skill, [0, 100], |figure| t!(number.percent, figure), marker),
        line_chart(
            t!(battleship.review.luck_chart),
            &fortune,
            [0, hits.max(aimed).ceil() as i32],
            |figure| figure.to_string(),
            marker,
        ),
        paragraph("note", &t!(battleship.review.meaning)),
        paragraph("hint", &wasted),
        shot_table(shots),
    ];
    block("stack", parts)
}

fn shot_table(shots: &[ShotReview]) -> Html {
    let line = |(nth, shot): (usize, &ShotReview)| {
        let (number, cell) = (nth + 1, shot.cell);
        let cells = [
            if shot.hit {
                t!(battleship.review.nth_hit, number, cell)
            } else {
                t!(battleship.review.nth_miss, number, cell)
            },
            if shot.hopeless {
                t!(battleship.review.no_chance).to_string()
            } else {
                percent(shot.chance.max(f32::EPSILON))
            },
            t!(battleship.review.best_at, chance = percent(shot.best_chance), cell = shot.best),
        ];
        element("tr", "", cells.map(|text| words("td", "", &text)).into())
    };
    let headings = [t!(battleship.review.shot), t!(battleship.review.chance), t!(battleship.review.best)];
    let head = element("thead", "", vec![element("tr", "", headings.map(|heading| words("th", "", &heading)).into())]);
    let table = element("table", "", vec![head, element("tbody", "", shots.iter().enumerate().map(line).collect())]);
    element("details", "", vec![words("summary", "", &t!(battleship.review.each_shot)), table])
}
