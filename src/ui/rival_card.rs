//! A rival introduced: face, name, game and finish line.

use yew::prelude::*;

use super::rivals::{face, told};
use super::screens::about;
use super::text::t;
use super::widgets::{block, paragraph, words};
use crate::bots::Rival;
use crate::matches::{AnyOptions, Level};

/// The game and its finish line.
pub(super) fn goal(rival: Rival) -> String {
    let game = about(rival.kind()).short_title;
    match rival.character().options {
        AnyOptions::Rpsls(options) => {
            let game = if options.classic { t!(rpsls.classic_title) } else { game };
            t!(ladder.goal.points, game, points = options.length.target().unwrap_or(0))
        }
        AnyOptions::Battleship(_) => t!(ladder.goal.fleet, game),
        _ if rival.yields_to_draw() => t!(ladder.goal.draw, game),
        _ => t!(ladder.goal.win, game),
    }
}

pub(super) fn introduction(rival: Rival) -> Html {
    let [name, line] = told(rival);
    let expert = (rival.character().level == Level::Expert).then(|| words("span", "badge", &t!(level.expert)));
    let lines =
        [words("h2", "", &name), expert.unwrap_or_default(), paragraph("note", &goal(rival)), words("q", "", &line)];
    block("introduction", vec![face(rival), block("", lines.into())])
}
