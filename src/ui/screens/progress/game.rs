//! One game's card: a personal best, the latest results, a trend, and one thing to practise.

use std::rc::Rc;

use icondata_lu::{LuCheck, LuEqual, LuX};
use yew::prelude::*;

use super::Matches;
use super::trend::{SkillTrend, change_in_words};
use crate::browser::address;
use crate::games::{AnyOptions, Family, GameKind};
use crate::local::PersonId;
use crate::matches::Match;
use crate::rules::{Seat, Verdict};
use crate::storage::Place;
use crate::storage::history::Summary;
use crate::storage::stats::{Change, LevelRecord, Stats};
use crate::ui::games::{Reviewed, about, ui_for, ui_of};
use crate::ui::route::{ReplayLink, Route};
use crate::ui::text::{Names, Text, level_name, listed, t};
use crate::ui::widgets::{GamePicture, Icon, Tile};

const RESULTS_SHOWN: usize = 10;

#[derive(Properties, PartialEq)]
pub struct GameProgressProps {
    pub kind: GameKind,
    pub person: PersonId,
    pub matches: Matches,
}

#[component]
pub fn GameProgress(&GameProgressProps { kind, person, ref matches }: &GameProgressProps) -> Html {
    let of_game = || matches.0.iter().filter(|summary| summary.id.kind == kind);
    let stats = Stats::of(person, of_game());
    let with_result = |summary| {
        let seat = Summary::seat_of(summary, person)?;
        Some((summary, seat, summary.outcome()?.verdict_for(seat)))
    };
    let own: Vec<_> = of_game().filter_map(with_result).collect();
    let verdicts: Vec<_> = own.iter().take(2 * RESULTS_SHOWN).rev().map(|(.., verdict)| *verdict).collect();
    // A loss has the most to teach, unless it was only given up.
    let played_out = || own.iter().filter(|(summary, ..)| summary.resigned.is_none());
    let to_learn_from = played_out().take(RESULTS_SHOWN).find(|(.., it)| *it == Verdict::Lost).or(played_out().next());

    let quickest_win = |(options, moves): &(AnyOptions, Vec<usize>)| {
        let caption = with_options(about(kind).quickest_win?, options);
        Some(html! { <Tile {caption} figure={moves.iter().min()?.to_string()} /> })
    };
    let record = |LevelRecord { options, level, tally, .. }: &LevelRecord| {
        let level = level_name(*level);
        html! {
            <li>
                <b>{options.as_ref().map_or(level.to_string(), |options| with_options(level, options))}</b>
                {" "}
                {t!(history.record, won = tally.won, drawn = tally.drawn, lost = tally.lost)}
            </li>
        }
    };
    html! {
        <section class="card">
            <header><GamePicture family={Family::of(kind)} /><h2>{about(kind).title}</h2></header>
            if stats.best_streak > 0 {
                <dl class="tiles">
                    {for stats.moves_per_win.iter().filter_map(quickest_win)}
                    <Tile caption={t!(history.best_streak)} figure={stats.best_streak.to_string()} />
                </dl>
            }
            <Results {verdicts} />
            if !stats.records.is_empty() {
                <ul class="records">{for stats.records.iter().map(record)}</ul>
            }
            <SkillTrend {kind} {person} matches={matches.clone()} />
            if let Some(&(summary, seat, _)) = to_learn_from {
                <h3>{t!(progress.practise)}</h3>
                <Lesson key={summary.id.to_string()} summary={summary.clone()} {seat} />
            }
        </section>
    }
}

fn with_options(game: Text, options: &AnyOptions) -> String {
    t!(friends.game_with, game, options = listed(ui_for(options).chosen_options().iter().map(Text::to_string)))
}

#[derive(Properties, PartialEq)]
struct ResultsProps {
    /// Oldest first.
    verdicts: Vec<Verdict>,
}

/// The latest results as a row of marks, and whether they are better than those before.
#[component]
fn Results(ResultsProps { verdicts }: &ResultsProps) -> Html {
    let look = |verdict: &Verdict| match verdict {
        Verdict::Won => ("won", LuCheck, t!(friends.won)),
        Verdict::Drew => ("drew", LuEqual, t!(friends.drawn)),
        Verdict::Lost => ("lost", LuX, t!(friends.lost)),
    };
    let shown = &verdicts[verdicts.len().saturating_sub(RESULTS_SHOWN)..];
    let wins: Vec<_> = verdicts.iter().map(|verdict| f32::from(*verdict == Verdict::Won)).collect();
    html! {
        <figure class="results-row">
            <figcaption>{t!(progress.results)}</figcaption>
            <div role="img" aria-label={listed(shown.iter().map(|verdict| look(verdict).2.to_string()))}>
                for (class, icon, _) in shown.iter().map(look) {
                    <i {class}><Icon {icon} /></i>
                }
            </div>
            if let Some(change) = Change::of(&wins).filter(|_| wins.len() >= RESULTS_SHOWN) {
                <p class="note">{t!(progress.wins, change = change_in_words(change))}</p>
            }
        </figure>
    }
}

#[derive(Properties, PartialEq)]
struct LessonProps {
    summary: Summary,
    seat: Seat,
}

/// The coach's main lesson from one of the person's matches.
#[component]
fn Lesson(&LessonProps { ref summary, seat }: &LessonProps) -> Html {
    let Ok(played) = summary.record.parse::<Match>() else { return Html::default() };
    let names = match summary.friend() {
        Some(friend) => Names::against_friend(&summary.players, friend),
        None => Names::of(&summary.players, true).with_rival(summary.rival()),
    };
    let source = Some(Place::History(summary.id));
    let replay = Route::Replay(ReplayLink { record: summary.record.clone(), source, rival: None, to_review: true });
    let reviewed = Reviewed {
        position: played.steps().len(),
        played: Rc::new(played.with_players(summary.players.clone())),
        id: Some(summary.id),
        names,
        seat,
        person: summary.occupants[seat].person(),
        seek: Callback::from(move |_| address::go_to(&replay.href())),
        is_brief: true,
    };
    ui_of(&summary.board).review(Rc::new(reviewed))
}
