use yew::prelude::*;

use super::words::in_words;
use crate::games::build::odds::{best_reply, chance};
use crate::games::build::{Build, BuiltFight};
use crate::ui::games::fight::odds_in_words;
use crate::ui::games::game_ui::ReviewProps;
use crate::ui::text::{Who, t};
use crate::ui::widgets::Button;

/// A better reply would have to gain this much to be worth a lesson.
const GAIN_WORTH_TELLING: f64 = 0.03;
const RECENT_BUILDS: usize = 10;
const ENOUGH_BUILDS: usize = 3;

/// The build's odds, beside those of the best reply to the other side's.
#[component]
pub fn Review(ReviewProps { board, reviewed }: &ReviewProps<BuiltFight>) -> Html {
    let Some(builds) = board.builds() else { return html! { <p class="hint">{t!(build.review.no_builds)}</p> } };
    let (seat, who) = (reviewed.seat, &reviewed.names[reviewed.seat]);
    let [own, other] = builds.own_first(seat);
    let best = best_reply(other);
    let (had, could_have) = (chance(own, other), chance(best, other));
    html! {
        <div class="hint">
            if could_have - had < GAIN_WORTH_TELLING {
                <p class="lesson">{t!(build.review.best)}</p>
            } else {
                <p class="lesson">{t!(build.review.better, build = in_words(best), chance = odds_in_words(could_have))}</p>
            }
            <p>{t!(build.had_chance, who, chance = odds_in_words(had))}</p>
            if let Some(to) = reviewed.practice(seat, 0) {
                <div class="actions"><Button label={t!(review.try_again)} {to} /></div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct NoticedProps {
    /// A person's builds, oldest first.
    pub builds: Vec<Build>,
    pub who: Who,
}

#[component]
pub fn Noticed(NoticedProps { builds, who }: &NoticedProps) -> Html {
    let recent = &builds[builds.len().saturating_sub(RECENT_BUILDS)..];
    let times = |build: &Build| recent.iter().filter(|other| *other == build).count();
    let lesson = match recent.iter().max_by_key(|build| times(build)) {
        _ if recent.len() < ENOUGH_BUILDS => t!(memory.nothing).to_string(),
        Some(favourite) if 2 * times(favourite) > recent.len() => {
            t!(build.noticed.favourite, who, build = in_words(*favourite), times = times(favourite), all = recent.len())
        }
        _ => t!(build.noticed.varied, who),
    };
    html! { <p class="hint lesson">{lesson}</p> }
}
