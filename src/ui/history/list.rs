use icondata_lu::LuTrash2;
use yew::prelude::*;

use crate::browser::clock;
use crate::journal::MatchId;
use crate::journal::history::{Detail, Summary};
use crate::play::Status;
use crate::rules::Seat;
use crate::ui::app::{Intent, app};
use crate::ui::route::Route;
use crate::ui::widgets::{Button, Cast, counted, paragraph, row, short_title};

pub(super) fn render(summaries: &[Summary], delete: &Callback<MatchId>) -> Html {
    if summaries.is_empty() {
        return paragraph("note", "No match of this game yet.");
    }
    html! { <ul class="matches">{for summaries.iter().map(|summary| item(summary, delete))}</ul> }
}

fn item(summary: &Summary, delete: &Callback<MatchId>) -> Html {
    let Summary { id, status, .. } = *summary;
    let cast = match &summary.detail {
        Detail::Fighters(names) => Cast::named(names.each_ref().map(ToString::to_string)),
        _ => Cast::of(&summary.players, true),
    };
    let winner = if let Status::Finished(outcome) = status { outcome.winner() } else { None };
    let figure = match (&summary.detail, winner) {
        (Detail::Score([one, two]), _) => format!(", {}–{}", one.max(two), one.min(two)),
        (Detail::Shots(shots), Some(seat)) => format!(" in {}", counted(shots[seat.index()], "shot", "shots")),
        _ => String::new(),
    };
    let [one, two] = Seat::BOTH.map(|seat| match summary.players[seat.index()].level {
        Some(level) => format!("{} ({})", cast.name(seat), level.name()),
        None => cast.name(seat).to_owned(),
    });
    let marks = [(summary.hinted, "Hints"), (summary.undone, "Undo used")].into_iter().filter(|mark| mark.0);
    let mut buttons = Vec::new();
    if status == Status::Playing || summary.can_reopen {
        let resume = move |()| {
            app().journal.take_up(id);
            app().intent.set(Some(Intent::Reopen));
        };
        buttons.push(Button::link("Resume", &Route::Game(id.kind, None)).also(resume));
    }
    if status != Status::Playing {
        let own = move |()| app().intent.set(Some(Intent::Replay { id: Some(id), to_review: false }));
        buttons.push(Button::link("Replay", &Route::Replay(summary.record.clone())).also(own));
    }
    buttons.push(Button::new("Delete", delete.reform(move |()| id)).icon_only(LuTrash2).next());
    html! {
        <li key={id.to_string()} class={winner.map(|seat| ["one", "two"][seat.index()])}>
            <div>
                <h3><small>{short_title(id.kind)}{" "}</small>{cast.result(status) + &figure}</h3>
                <p><bdi>{one}</bdi>{" vs "}<bdi>{two}</bdi></p>
                <p>
                    {clock::time_in_words(id.time)}
                    {for marks.map(|(_, mark)| html! { <span class="badge">{mark}</span> })}
                </p>
            </div>
            {row("actions", buttons)}
        </li>
    }
}
