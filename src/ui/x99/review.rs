use std::task::Poll;

use yew::prelude::*;

use super::{form, reveal};
use crate::coach::x99::{HabitFinder, Habits, wasted};
use crate::journal::Journal;
use crate::journal::history::{Detail, Summary};
use crate::rules::GameKind;
use crate::rules::x99::X99;
use crate::ui::game::Reviewed;
use crate::ui::hooks::{Job, use_job};
use crate::ui::widgets::{block, counted, paragraph, working};

const RECENT_PLANS: usize = 20;

#[component]
pub(super) fn Review(props: &Reviewed<X99>) -> Html {
    let (seat, by_person) = (props.seat, props.played.player(props.seat).is_person());
    let job = Job::new(move |journal: &Journal| {
        // Some of the latest matches are unfinished, or were not this person's.
        let (mut scan, mut finder) = (journal.scan(Some(GameKind::X99), 3 * RECENT_PLANS), None::<HabitFinder>);
        let own_plan = move |summary: &Summary| match summary.detail {
            Detail::Plans(Some(plans)) if summary.players[seat.index()].is_person() => Some(plans[seat.index()]),
            _ => None,
        };
        move |journal: &Journal| {
            if let Some(finder) = &mut finder {
                return finder.advance();
            }
            let mut recent: Vec<_> =
                std::task::ready!(scan(journal)).iter().filter_map(own_plan).take(RECENT_PLANS).collect();
            recent.reverse();
            finder = Some(HabitFinder::new(recent));
            Poll::Pending
        }
    });
    let habits = use_job(seat.index().to_string(), by_person.then_some(job));
    let Some(plans) = props.played.game().plans() else { return paragraph("", "No plans were played.") };
    let waste = wasted(&plans[seat.index()], &plans[seat.other().index()]);
    let round = |round: usize| {
        let idle = Some(waste.rounds[round]).filter(|points| *points > 0);
        let idle =
            idle.map(|points| format!(" {} of yours made no difference.", counted(points.into(), "point", "points")));
        paragraph(
            "",
            &format!("Round {}: {}{}", round + 1, reveal::reason(&props.cast, plans, round), idle.unwrap_or_default()),
        )
    };
    let unspent = match waste.unspent {
        0 => "You spent all 99 points.".to_owned(),
        points => {
            format!("You left {} unspent. Spending them can only help.", counted(points.into(), "point", "points"))
        }
    };
    let habits = if by_person {
        habits.map_or_else(working, |habits| habits_in_words(habits.as_ref().as_ref()))
    } else {
        Html::default()
    };
    block("stack", (0..3).map(round).chain([paragraph("", &unspent), habits]).collect())
}

fn habits_in_words(habits: Option<&Habits>) -> Html {
    let Some(Habits { notes, punisher, wins, losses }) = habits else {
        return paragraph("hint", "Play a few more games on this device, and the habits in your plans will show here.");
    };
    let notes = if notes.is_empty() { "No habit stands out from chance.".to_owned() } else { notes.join(" ") };
    let punisher =
        format!("With hindsight, {} would have won {wins} and lost {losses} against them.", form::in_words(punisher));
    paragraph("hint", &format!("In your recent plans on this device: {notes} {punisher}"))
}
