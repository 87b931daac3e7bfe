use icondata_lu::LuTrash2;
use yew::prelude::*;

use crate::browser::intl;
use crate::matches::Status;
use crate::rules::Seat;
use crate::session::Opening;
use crate::storage::history::Summary;
use crate::storage::{MatchId, Place};
use crate::ui::rivals;
use crate::ui::route::{ReplayLink, Route};
use crate::ui::screens::{about, names_in, screen_of};
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, SEAT_CLASSES, block, element, isolated, paragraph, row, words};

pub(super) fn render(summaries: &[Summary], delete: &Callback<MatchId>) -> Html {
    if summaries.is_empty() {
        return paragraph("note", &t!(history.none_of_game));
    }
    element("ul", "matches", summaries.iter().map(|summary| item(summary, delete)).collect())
}

fn item(summary: &Summary, delete: &Callback<MatchId>) -> Html {
    let Summary { id, status, .. } = *summary;
    let screen = screen_of(&summary.view);
    let names = match summary.friend() {
        Some(friend) => Names::with_friend(&summary.players, friend),
        None if summary.contest.is_some() => {
            Names::of(&summary.players, true).with_rival(summary.rival().map(rivals::name))
        }
        None => names_in(Some(&summary.view), &summary.players, true),
    };
    let heading = match summary.resigned {
        Some(seat) => t!(history.resigned, who = names[seat]),
        None => screen.heading(&names, status),
    };
    let [one, two] =
        Seat::BOTH.map(|seat| match summary.players[seat.index()].level.filter(|_| summary.rival().is_none()) {
            Some(level) => isolated(&t!(history.at_level, who = names[seat], level = Names::LEVELS[level as usize])),
            None => isolated(&names[seat]),
        });
    // The score stands between the names, so that it reads in their order.
    let between = screen.points().map_or(t!(history.versus).to_string(), |[one, two]| t!(history.score, one, two));
    let marks = [
        (summary.rival().is_some(), t!(ladder.title)),
        (summary.contest.is_some() && summary.rival().is_none(), t!(cup.title)),
        (summary.hinted, t!(history.hinted)),
        (summary.undone && !summary.practice, t!(history.undone)),
        (summary.practice, t!(history.practice)),
    ];
    let marks = marks.into_iter().filter(|(applies, _)| *applies).map(|(_, mark)| words("span", "badge", &mark));
    let game = words("small", "", &format!("{} ", about(id.kind).short_title));
    let lines = vec![
        element("h3", "", vec![game, heading.into()]),
        element("p", "", vec![one, format!(" {between} ").into(), two]),
        element("p", "", vec![intl::time(summary.played_at).into(), marks.collect()]),
    ];
    let mut buttons = Vec::new();
    if status == Status::Playing || summary.can_reopen {
        buttons.push(Button::link(t!(history.resume), &Route::Game(id.kind, Opening::Resume(id))));
    }
    if status != Status::Playing {
        let link = ReplayLink { record: summary.record.clone(), source: Some(Place::History(id)), to_review: false };
        buttons.push(Button::link(t!(history.replay), &Route::Replay(link)));
    }
    buttons.push(Button::new(t!(history.delete), delete.reform(move |()| id)).icon_only(LuTrash2).next());
    let winner = if let Status::Finished(outcome) = status { outcome.winner() } else { None };
    // Seats change from match to match, and the reader keeps the first colour.
    let is_swapped = summary.occupants.map(|occupant| occupant.person().is_some()) == [false, true];
    let class = winner.map(|seat| SEAT_CLASSES[seat.index() ^ usize::from(is_swapped)]);
    html! { <li key={id.to_string()} CLASS={class}>{block("", lines)}{row("actions", buttons)}</li> }
}
