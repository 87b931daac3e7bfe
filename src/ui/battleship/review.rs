use std::rc::Rc;
use std::task::{Poll, ready};

use yew::prelude::*;

use super::Sea;
use crate::bots::Memory;
use crate::bots::battleship::repeats;
use crate::coach::battleship::{Aim, AimJudge, ShotReview, ShotReviewer, costliest};
use crate::rules::battleship::Waters;
use crate::ui::jobs::Job;
use crate::ui::route::Route;
use crate::ui::text::{Who, percent, t};
use crate::ui::widgets::{Button, block, element, folded, memo, paragraph, row, tiles, when_ready, words, working};

/// The way to play on from before so many of the reviewed shots, if there is one.
pub(in crate::ui) type Retry = Rc<dyn Fn(usize) -> Option<Route>>;

/// `subject` tells one run of shots from another.
pub(in crate::ui) fn review_of_shots(subject: usize, waters: &Waters, retry: Retry) -> Html {
    let (waters, judged) = (waters.clone(), waters.clone());
    let job = Job::new(move |_| {
        let (mut judge, mut reviewer) = (AimJudge::new(&judged), ShotReviewer::new(&judged));
        move |_: &_| -> Poll<_> {
            let aim = ready!(judge.advance());
            reviewer.advance().map(|shots| (shots, aim))
        }
    });
    when_ready(subject.to_string(), Some(job), move |found| {
        found.map_or_else(working, |(shots, aim)| findings(shots, *aim, &waters, &retry))
    })
}

pub(super) fn noticed(memory: &Memory, who: &Who) -> Option<Html> {
    let [kept, ships] = repeats(&memory.fleets, 1);
    let lesson = match memory.fleets.len() {
        0 => return None,
        1 => t!(battleship.noticed.first_fleet, who),
        _ if 3 * kept >= ships => t!(battleship.noticed.kept, who, kept, ships),
        _ => t!(battleship.noticed.moved, who),
    };
    Some(paragraph("hint lesson", &lesson))
}

/// The sea as it was before a shot.
fn before(waters: &Waters, nth: usize) -> Waters {
    let mut before = Waters::new(waters.variant());
    waters.shots()[..nth].iter().for_each(|shot| _ = before.record(*shot));
    before
}

fn findings(shots: &[ShotReview], aim: Aim, waters: &Waters, retry: &Retry) -> Html {
    let worst = costliest(shots);
    let lesson = match worst.first().map(|nth| (shots[*nth], before(waters, *nth))) {
        _ if shots.is_empty() => return paragraph("hint", &t!(battleship.review.no_shots)),
        None => t!(battleship.review.lesson.sharp),
        Some((_, before)) if before.hits() != before.wrecks() => t!(battleship.review.lesson.follow_up),
        Some(_) => t!(battleship.review.lesson.open_water),
    };
    let costly = |nth: &usize| {
        let ShotReview { cell, chance, best, best_chance, .. } = shots[*nth];
        let text = t!(
            battleship.review.costly,
            number = nth + 1,
            cell,
            chance = percent(chance),
            best,
            best_chance = percent(best_chance)
        );
        let sea = memo(
            (before(waters, *nth), cell, best, t!(battleship.review.before, number = nth + 1)),
            |(before, cell, best, label)| {
                Sea { latest: 0, aimed: Some(*cell), better: Some(*best), ..Sea::new(label, before) }.html()
            },
        );
        let again = retry(*nth).map(|route| Button::link(t!(review.try_again), &route));
        block("hint", vec![paragraph("", &text), sea, row("actions", Vec::from_iter(again))])
    };
    let [own, casual, expert] = [aim.own, aim.casual, aim.expert].map(percent);
    let parts = vec![
        paragraph("hint lesson", &lesson),
        worst.iter().map(costly).collect(),
        tiles(&[(t!(battleship.review.aim), &own), (t!(level.casual), &casual), (t!(level.expert), &expert)]),
        paragraph("note", &t!(battleship.review.meaning)),
        folded(vec![shot_table(shots)]),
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
    element("table", "", vec![head, element("tbody", "", shots.iter().enumerate().map(line).collect())])
}
