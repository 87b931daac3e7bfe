use std::rc::Rc;
use std::task::{Poll, ready};

use yew::prelude::*;

use super::reveal;
use crate::coach::x99::{HabitFinder, Habits, Note, Pattern, wasted};
use crate::journal::Journal;
use crate::journal::history::{Scope, Summary};
use crate::play::AnyView;
use crate::rules::GameKind;
use crate::rules::x99::{Plan, X99};
use crate::table::{Occupant, PersonId};
use crate::ui::hooks::Job;
use crate::ui::scene::Reviewed;
use crate::ui::text::{Names, Who, t};
use crate::ui::widgets::{block, paragraph, when_ready, working};

const RECENT_PLANS: usize = 20;
/// Some of the latest matches are unfinished, or were other people's.
const MATCHES_READ: usize = 200;

pub(super) fn render(game: &X99, reviewed: Rc<Reviewed>) -> Html {
    let Some(plans) = game.plans() else { return paragraph("", &t!(x99.review.no_plans)) };
    let (seat, who) = (reviewed.seat, reviewed.names[reviewed.seat].clone());
    let waste = wasted(&plans[seat.index()], &plans[seat.other().index()]);
    let round = |round: usize| {
        let (number, reason) = (round + 1, reveal::reason(&reviewed.names, plans, round));
        let text = match usize::from(waste.rounds[round]) {
            0 => t!(x99.round, number, reason),
            count => t!(x99.review.idle, number, reason, count, who),
        };
        paragraph("", &text)
    };
    let mut parts: Vec<_> = (0..3).map(round).collect();
    parts.push(match usize::from(waste.unspent) {
        0 => paragraph("", &t!(x99.review.all_spent, who)),
        count => paragraph("", &t!(x99.review.unspent, who, count)),
    });
    if let Some(person) = reviewed.person {
        let draw =
            move |found: Option<&Option<Habits>>| found.map_or_else(working, |found| habits(found.as_ref(), &who));
        parts.push(when_ready(person.0.to_string(), Some(habits_of(person)), draw));
    }
    block("stack", parts)
}

fn plan_of(person: PersonId, summary: &Summary) -> Option<Plan> {
    let seat = summary.occupants.iter().position(|occupant| *occupant == Occupant::Person(person))?;
    if let AnyView::X99(game) = &summary.view { Some(game.plans()?[seat]) } else { None }
}

fn habits_of(person: PersonId) -> Job<Option<Habits>> {
    Job::new(move |journal: &Journal| {
        let (mut scan, mut finder) = (journal.scan(Scope::Game(GameKind::X99), MATCHES_READ), None::<HabitFinder>);
        move |journal: &Journal| {
            if let Some(finder) = &mut finder {
                return finder.advance();
            }
            let latest_first = ready!(scan(journal));
            let mut recent: Vec<_> =
                latest_first.iter().filter_map(|summary| plan_of(person, summary)).take(RECENT_PLANS).collect();
            recent.reverse();
            finder = Some(HabitFinder::new(recent));
            Poll::Pending
        }
    })
}

fn habits(habits: Option<&Habits>, who: &Who) -> Html {
    let Some(Habits { notes, punisher, wins, losses }) = habits else {
        return paragraph("hint", &t!(x99.review.early, who));
    };
    let mut lines = vec![t!(x99.review.recent, who)];
    lines.extend(notes.iter().map(note));
    lines.extend(notes.is_empty().then(|| t!(x99.review.no_habit).to_string()));
    lines.push(t!(x99.review.punisher, plan = reveal::in_words(punisher), wins, losses));
    block("hint", lines.iter().map(|line| paragraph("", line)).collect())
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
