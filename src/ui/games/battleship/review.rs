use std::rc::Rc;
use std::task::{Poll, ready};

use yew::prelude::*;

use super::sea::Sea;
use crate::games::battleship::coach::{AimJudge, ShotReview, ShotReviewer, costliest};
use crate::games::battleship::{Cells, Waters};
use crate::ui::hooks::use_job;
use crate::ui::route::Route;
use crate::ui::text::{percent, t};
use crate::ui::widgets::{Button, Folded, Tile, Working};

#[derive(Properties, PartialEq)]
pub struct ShotsReviewProps {
    /// The shots to review.
    pub waters: Waters,
    /// Gives the way to play on from after so many of them, if there is one.
    #[prop_or_default]
    pub retry: Option<Callback<usize, Option<Route>>>,
    /// Only the costliest shot is wanted, and no figures.
    #[prop_or_default]
    pub is_brief: bool,
}

#[component]
pub fn ShotsReview(ShotsReviewProps { waters, retry, is_brief }: &ShotsReviewProps) -> Html {
    let found = use_job(waters.clone(), |waters, _| {
        let (mut judge, mut reviewer) = (AimJudge::new(waters), ShotReviewer::new(waters));
        move |_: &_| -> Poll<_> {
            let aim = ready!(judge.advance());
            reviewer.advance().map(|shots| (Rc::<[_]>::from(shots), aim))
        }
    });
    let Some((shots, aim)) = found.as_deref() else { return html! { <Working /> } };
    if shots.is_empty() {
        return html! { <p class="hint">{t!(battleship.review.no_shots)}</p> };
    }
    let worst = costliest(shots);
    let lesson = match worst.first().map(|index| waters.prefix(*index)) {
        None => t!(battleship.review.lesson.sharp),
        Some(before) if before.hits() != before.wrecks() => t!(battleship.review.lesson.follow_up),
        Some(_) => t!(battleship.review.lesson.open_water),
    };
    let costly_shot = |index: usize| {
        let (ShotReview { cell, chance, best, best_chance, .. }, number) = (shots[index], index + 1);
        let (chance, best_chance) = (percent(chance), percent(best_chance));
        html! {
            <div class="hint">
                <p>{t!(battleship.review.costly, number, cell, chance, best, best_chance)}</p>
                <Sea
                    label={t!(battleship.review.before, number)}
                    waters={waters.prefix(index)}
                    latest=0
                    aimed={Cells::from(cell)}
                    better={Cells::from(best)}
                />
                <div class="actions">
                    if let Some(to) = retry.as_ref().and_then(|retry| retry.emit(index)) {
                        <Button label={t!(review.try_again)} {to} />
                    }
                </div>
            </div>
        }
    };
    html! {
        <div class="stack">
            <p class="hint lesson">{lesson}</p>
            if *is_brief {
                {worst.first().copied().map(costly_shot)}
            } else {
                {worst.into_iter().map(costly_shot).collect::<Html>()}
                <dl class="tiles">
                    <Tile caption={t!(battleship.review.aim)} figure={percent(aim.own)} />
                    <Tile caption={t!(level.casual)} figure={percent(aim.casual)} />
                    <Tile caption={t!(level.expert)} figure={percent(aim.expert)} />
                </dl>
                <p class="note">{t!(battleship.review.meaning)}</p>
                <Folded title={t!(review.figures)}><ShotTable shots={shots.clone()} /></Folded>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ShotTableProps {
    shots: Rc<[ShotReview]>,
}

#[component]
fn ShotTable(props: &ShotTableProps) -> Html {
    let row = |(shot, number): (&ShotReview, usize)| {
        let cell = shot.cell;
        html! {
            <tr>
                <td>
                    if shot.hit {
                        {t!(battleship.review.nth_hit, number, cell)}
                    } else {
                        {t!(battleship.review.nth_miss, number, cell)}
                    }
                </td>
                <td>
                    if shot.hopeless {
                        {t!(battleship.review.no_chance)}
                    } else {
                        {percent(shot.chance.max(f32::EPSILON))}
                    }
                </td>
                <td>{t!(battleship.review.best_at, chance = percent(shot.best_chance), cell = shot.best)}</td>
            </tr>
        }
    };
    html! {
        <table>
            <thead>
                <tr>
                    <th>{t!(battleship.review.shot)}</th>
                    <th>{t!(battleship.review.chance)}</th>
                    <th>{t!(battleship.review.best)}</th>
                </tr>
            </thead>
            <tbody>{for props.shots.iter().zip(1..).map(row)}</tbody>
        </table>
    }
}
