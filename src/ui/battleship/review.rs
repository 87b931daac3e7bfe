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
    let each =
        |name, of: fn(&ShotReview) -> f32| Series { name, values: shots.iter().map(|shot| of(shot).into()).collect() };
    let skill = [each("Your shot", |shot| shot.chance * 100.0), each("Best on offer", |shot| shot.best_chance * 100.0)];
    let mut fortune =
        [each("Hits made", |shot| f32::from(u8::from(shot.hit))), each("Hits expected", |shot| shot.chance)];
    let [hits, aimed] = fortune.each_mut().map(|series| {
        series.values.iter_mut().fold(0.0, |total, value| {
            *value += total;
            *value
        })
    });
    let offered = skill[1].values.iter().sum::<f64>() / 100.0;
    let marker = props.fired.map(|fired| fired.saturating_sub(1));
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
        line_chart("Skill: each shot's chance", &skill, [0, 100], "%", marker),
        line_chart("Luck: hits so far", &fortune, [0, hits.max(aimed).ceil() as i32], "", marker),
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
