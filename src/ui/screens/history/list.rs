use icondata_lu::{LuPlay, LuTrash2};
use yew::prelude::*;

use crate::browser::intl;
use crate::contests::Contest;
use crate::games::Family;
use crate::matches::Status;
use crate::rules::{BySeat, Outcome, Seat};
use crate::session::Opening;
use crate::storage::history::Summary;
use crate::storage::{MatchId, Place};
use crate::ui::games::{about, ui_of};
use crate::ui::route::{ReplayLink, Route};
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, GamePicture};

#[derive(Properties, PartialEq)]
pub struct MatchItemProps {
    pub summary: Summary,
    pub ondelete: Callback<MatchId>,
}

#[component]
pub fn MatchItem(MatchItemProps { summary, ondelete }: &MatchItemProps) -> Html {
    let (id, status, game) = (summary.id, summary.status, ui_of(&summary.board));
    let names = match summary.friend() {
        Some(friend) => Names::against_friend(&summary.players, friend),
        None if summary.contest.is_some() => Names::of(&summary.players, true).with_rival(summary.rival()),
        None => game.names().unwrap_or_else(|| Names::of(&summary.players, true)),
    };
    let heading = match summary.resigned {
        Some(seat) => t!(history.resigned, who = names[seat]),
        None => game.heading(&names, status),
    };
    // The score stands between the names, so that it reads in their order.
    let between = game.points().map_or(t!(history.versus).to_string(), |BySeat(one, two)| t!(history.score, one, two));
    let badges = [
        (summary.rival().is_some(), t!(ladder.title)),
        (matches!(summary.contest, Some(Contest::Cup(_))), t!(cup.title)),
        (matches!(summary.contest, Some(Contest::Party(_))), t!(party.title)),
        (summary.hinted, t!(history.hinted)),
        (summary.undone && !summary.practice, t!(history.undone)),
        (summary.practice, t!(history.practice)),
    ];
    // Seats change from match to match, and the reader keeps the first colour.
    let is_second = summary.occupants.map(|occupant| occupant.person().is_some()) == BySeat(false, true);
    let colour = match status {
        Status::Finished(Outcome::Win(seat)) => Some(if (seat == Seat::Two) == is_second { "one" } else { "two" }),
        _ => None,
    };
    let replay =
        ReplayLink { record: summary.record.clone(), source: Some(Place::History(id)), ..ReplayLink::default() };
    html! {
        <li class={colour}>
            <GamePicture family={Family::of(id.kind)} />
            <div>
                <h3><small>{format!("{} ", about(id.kind).short_title)}</small>{heading}</h3>
                <p><bdi>{&names[Seat::One].name}</bdi>{format!(" {between} ")}<bdi>{&names[Seat::Two].name}</bdi></p>
                <p>
                    {intl::time(summary.played_at)}
                    for (_, badge) in badges.into_iter().filter(|(applies, _)| *applies) {
                        <span class="badge">{badge}</span>
                    }
                </p>
            </div>
            <div class="actions">
                if status == Status::Playing || summary.can_reopen {
                    <Button label={t!(history.resume)} to={Route::Game(id.kind, Opening::Resume(id))} />
                }
                if status != Status::Playing {
                    <Button label={t!(history.replay)} icon={LuPlay} icon_only=true to={Route::Replay(replay)} />
                }
                <Button
                    label={t!(history.delete)}
                    icon={LuTrash2}
                    icon_only=true
                    onclick={ondelete.reform(move |()| id)}
                    next=true
                />
            </div>
        </li>
    }
}
