use std::rc::Rc;

use yew::prelude::*;

use crate::rules::{BySeat, Seat, Turn};
use crate::session::{PastMatch, ScoreScope};
use crate::ui::games::scoreboard::{Scoreboard, ScoreboardProps};
use crate::ui::games::{Scene, ui_of};
use crate::ui::text::{Who, t};
use crate::ui::widgets::TokenMark;

#[derive(Properties, PartialEq)]
pub struct WallsProps {
    pub turn: Turn,
    pub scene: Rc<Scene>,
    /// Whoever gained by the latest mark.
    #[prop_or_default]
    pub scorer: Option<Seat>,
}

/// The score, with each side's wall of won boards.
#[component]
pub fn Walls(WallsProps { turn, scene, scorer }: &WallsProps) -> Html {
    let Some((score, running)) = scene.score.as_ref().zip(ScoreboardProps::running(scene, *scorer)) else {
        return Html::default();
    };
    // The score of a room or a cup is of all its games, so it has no boards to show.
    let has_boards = matches!(score.scope, ScoreScope::ThisGame | ScoreScope::Practice);
    let extra = BySeat::from_fn(|seat| {
        html! {
            <>
                <TokenMark token={scene.players[seat].token} />
                if has_boards {
                    <Wall who={scene.names[seat].clone()} wins={score.wins[seat]} won={score.walls[seat].clone()} />
                }
            </>
        }
    });
    let turn = match *turn {
        Turn::Seat(seat) if scene.is_playing() => Some(seat),
        _ => None,
    };
    html! { <Scoreboard {turn} {extra} ..running /> }
}

#[derive(Properties, PartialEq)]
struct WallProps {
    who: Who,
    wins: u32,
    won: Vec<PastMatch>,
}

#[component]
fn Wall(WallProps { who, wins, won }: &WallProps) -> Html {
    let miniature = |past: &PastMatch| ui_of(&past.board).miniature(past.tokens);
    let label = t!(tic_tac_toe.wall, who, count = *wins as usize);
    html! { <div class="wall" role="img" aria-label={label}>{for won.iter().map(miniature)}</div> }
}
