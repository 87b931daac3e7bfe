use std::rc::Rc;

use yew::prelude::*;

use super::reveal;
use crate::bots::Memory;
use crate::coach::x99::{HabitFinder, Habits, Note, Pattern, wasted};
use crate::matches::AnyOptions;
use crate::rules::x99::X99;
use crate::ui::app::app;
use crate::ui::jobs::Job;
use crate::ui::scene::Reviewed;
use crate::ui::text::{Names, Who, t};
use crate::ui::widgets::{block, folded, memo, paragraph, when_ready, working};

const RECENT_PLANS: usize = 20;
/// With fewer plans than this, to find nothing says nothing.
const ENOUGH_PLANS: usize = 15;

pub(super) fn render(game: &X99, reviewed: Rc<Reviewed>) -> Html {
    let Some(plans) = game.plans() else { return paragraph("", &t!(x99.review.no_plans)) };
    let (seat, who) = (reviewed.seat, reviewed.names[reviewed.seat].clone());
    let waste = wasted(&plans[seat.index()], &plans[seat.other().index()]);
    let round = |round: usize| {
        let (number, reason) = (round + 1, reveal::reason(&reviewed.names, plans, round));
        let text = match waste.rounds[round] {
            0 => t!(x99.round, number, reason),
            spare => t!(x99.review.idle, number, reason, spare, who),
        };
        paragraph("", &text)
    };
    let unspent =
        (waste.unspent > 0).then(|| paragraph("hint lesson", &t!(x99.review.unspent, who, spare = waste.unspent)));
    let figures = folded((0..3).map(round).collect());
    let habits = match reviewed.person {
        Some(person) => {
            memo((person, who), |(person, who)| noticed(&app().storage.recall(*person, &AnyOptions::X99(()), 0), who))
        }
        None => paragraph("hint lesson", &t!(x99.review.general)),
    };
    block("stack", unspent.into_iter().chain([habits, figures]).collect())
}

pub(super) fn noticed(memory: &Memory, who: &Who) -> Html {
    let latest = &memory.plans[memory.plans.len().saturating_sub(RECENT_PLANS)..];
    let (plans, count, who): (Vec<_>, _, _) = (latest.iter().map(|pair| pair[1]).collect(), latest.len(), who.clone());
    let job = Job::new(move |_| {
        let mut finder = HabitFinder::new(plans.clone());
        move |_: &_| finder.advance()
    });
    when_ready(who.name.clone(), Some(job), move |found: Option<&Option<Habits>>| {
        found.map_or_else(working, |found| habits(found.as_ref(), count, &who))
    })
}

fn habits(habits: Option<&Habits>, count: usize, who: &Who) -> Html {
    let lines = match habits.filter(|habits| !habits.notes.is_empty()) {
        Some(Habits { notes, punisher, wins, losses }) => {
            let punished = t!(x99.review.punisher, plan = reveal::in_words(punisher), wins, losses);
            [t!(x99.review.has_habit, who)].into_iter().chain(notes.iter().map(note)).chain([punished]).collect()
        }
        None if count >= ENOUGH_PLANS => vec![t!(x99.review.unreadable, who, plans = count)],
        None => vec![t!(x99.review.general).to_string(), t!(x99.review.early, count)],
    };
    let line = |(nth, line): (usize, &String)| paragraph(if nth == 0 { "lesson" } else { "" }, line);
    block("hint", lines.iter().enumerate().map(line).collect())
}

fn note(&Note { pattern, times, chances }: &Note) -> String {
    match pattern {
        Pattern::Favourite(gesture) => t!(x99.note.favourite, gesture = Names::noun(gesture), times, chances),
        Pattern::GestureAt(round, gesture) => {
            t!(x99.note.gesture_at, number = round + 1, gesture = Names::noun(gesture), times, chances)
        }
        Pattern::StrongestAt(round) => t!(x99.note.strongest_at, number = round + 1, times, chances),
        Pattern::EachGestureOnce => t!(x99.note.each_once, times, chances),
        Pattern::OneGesture => t!(x99.note.one_gesture, times, chances),
        Pattern::EvenSplit => t!(x99.note.even_split, times, chances),
        Pattern::Unspent => t!(x99.note.unspent, times, chances),
    }
}
