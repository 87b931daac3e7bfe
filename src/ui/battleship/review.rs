use yew::prelude::*;

use crate::coach::battleship::{Review, ShotReview};
use crate::rules::Game;
use crate::rules::battleship::{Battleship, Waters};
use crate::ui::game::Reviewed;
use crate::ui::hooks::{Job, use_job};
use crate::ui::widgets::{Series, block, counted, line_chart, paragraph, percent, tenths, tiles, working};

pub(super) fn of_match(reviewed: &Reviewed<Battleship>) -> Html {
    let (target, played) = (reviewed.seat.other(), &reviewed.played);
    let fired = played.prefix(reviewed.position).game().waters(target).shots().len();
    html! { <ShotsReview key={target.index()} waters={played.game().view(reviewed.seat).enemy} fired={Some(fired)} /> }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct ShotsReviewProps {
    pub waters: Waters,
    /// How many of the shots a replay is showing.
    pub fired: Option<usize>,
}

#[component]
pub(in crate::ui) fn ShotsReview(props: &ShotsReviewProps) -> Html {
    let waters = props.waters.clone();
    let job = Job::new(move |_| {
        let mut review = Review::new(&waters);
        move |_: &_| review.advance()
    });
    let Some(shots) = use_job(String::new(), Some(job)) else { return working() };
    let running = |name, of: fn(&ShotReview) -> f32| {
        let totals = shots.iter().scan(0.0, |total, shot| {
            *total += f64::from(of(shot));
            Some(*total)
        });
        Series { name, values: [0.0].into_iter().chain(totals).collect() }
    };
    let series = [
        running("Hits", |shot| f32::from(u8::from(shot.hit))),
        running("Your aim", |shot| shot.chance),
        running("Best on offer", |shot| shot.best_chance),
    ];
    let [hits, aimed, offered] = series.each_ref().map(|series| series.values.last().copied().unwrap_or(0.0));
    let hopeless: Vec<_> = shots.iter().filter(|shot| shot.hopeless).map(|shot| shot.cell.to_string()).collect();
    let wasted = match hopeless.len() {
        0 => "Every shot could have hit.".to_owned(),
        count => format!("{} could not have hit: {}.", counted(count, "shot", "shots"), hopeless.join(", ")),
    };
    let luck = format!("{}{}", if hits > aimed { "+" } else { "" }, tenths(hits - aimed));
    let figures = vec![
        ("Shots", shots.len().to_string()),
        ("Skill", percent((aimed / offered.max(0.01)) as f32)),
        ("Luck, in hits", luck),
    ];
    let meaning = "Skill is your shots' chances as a share of the best on offer. Luck is your hits beyond those \
        chances. Both assume a randomly placed fleet.";
    let parts = vec![
        tiles(figures),
        line_chart(
            "Hits made and expected, shot by shot",
            &series,
            [0, hits.max(offered).ceil() as i32],
            "",
            props.fired,
        ),
        paragraph("note", meaning),
        paragraph("hint", &wasted),
        shot_table(&shots),
    ];
    block("stack", parts)
}

fn shot_table(shots: &[ShotReview]) -> Html {
    let line = |(nth, shot): (usize, &ShotReview)| {
        let cells = [
            format!("{}. {} {}", nth + 1, shot.cell, if shot.hit { "hit" } else { "miss" }),
            if shot.hopeless { "none".to_owned() } else { percent(shot.chance.max(f32::EPSILON)) },
            format!("{} at {}", percent(shot.best_chance), shot.best),
        ];
        html! { <tr>{for cells.map(|text| html! { <td>{text}</td> })}</tr> }
    };
    html! {
        <details>
            <summary>{"Each shot"}</summary>
            <table>
                <thead>
                    <tr>{for ["Shot", "Chance", "Best on offer"].map(|heading| html! { <th>{heading}</th> })}</tr>
                </thead>
                <tbody>{for shots.iter().enumerate().map(line)}</tbody>
            </table>
        </details>
    }
}
