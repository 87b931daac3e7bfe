mod form;
mod hidden;
mod reveal;
mod review;

use std::rc::Rc;

use yew::prelude::*;

use super::scene::{About, Reviewed, Scene, Screen, rule};
use super::scoreboard::Scoreboard;
use super::text::{Names, Who, t};
use super::widgets::{Line, block};
use crate::bots::Memory;
use crate::coach::insight::moves_won_on_strength;
use crate::local::draft::Draft;
use crate::matches::{AnyMove, Level};
use crate::rules::Seat;
use crate::rules::rpsls::Gesture;
use crate::rules::x99::{Plan, X99};

pub(super) const ABOUT: About = About {
    title: t!(x99.title),
    short_title: t!(x99.short_title),
    levels: &[t!(x99.level.random), t!(x99.level.casual), t!(x99.level.expert)],
    layouts: ["game"; 2],
    reviews_a_seat: true,
};

impl Screen for X99 {
    fn stage(&self, scene: &Rc<Scene>) -> Html {
        let board = match &scene.draft {
            Some(Draft::Plan(draft)) => form::render(draft, scene),
            _ => reveal::rounds(&scene.names, self.plans(), rounds_shown(scene)),
        };
        // A room shows its own score.
        let running = Scoreboard::running(scene).filter(|_| scene.remote.is_none());
        Html::from_iter([running.map(|running| running.html(scene)).unwrap_or_default(), board])
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let line = match (self.plans(), scene.viewer) {
            (None, Some(_))
                if let Some(AnyMove::X99(plan)) = scene.remote.as_ref().and_then(|it| it.pending.as_ref()) =>
            {
                t!(x99.sealed, plan = reveal::in_words(plan))
            }
            (None, Some(seat)) => t!(x99.prompt, who = scene.names[seat]),
            (None, None) => t!(x99.planning).to_string(),
            (Some(plans), _) if scene.playback.beats_left > 0 => {
                let number = rounds_shown(scene);
                t!(x99.round, number, reason = reveal::reason(&scene.names, plans, number - 1))
            }
            (Some(_), _) => scene.names.result_with(scene.status, self.points().unwrap_or_default()),
        };
        vec![scene.line(&line)]
    }

    fn tally(&self, scene: &Scene) -> Html {
        Scoreboard::alone(scene)
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        Some(match moves_won_on_strength(self.plans()?) {
            _ if scene.players[1].level == Some(Level::Random) => t!(x99.level.random).to_string(),
            0 => t!(x99.strength_unused).to_string(),
            count => t!(x99.strength_used, count),
        })
    }

    fn rules(&self) -> Vec<Html> {
        let [rock, paper, scissors] = Gesture::CLASSIC;
        let blue = Plan::new([paper, rock, scissors], [1, 65, 33]).ok();
        let example = blue.zip(Plan::new([rock, rock, scissors], [40, 26, 33]).ok()).map(<[Plan; 2]>::from);
        let names = Names::given([t!(x99.rules.blue), t!(x99.rules.orange)].map(|name| name.to_string()));
        let figure = block("figure", vec![reveal::rounds(&names, example.as_ref(), 3)]);
        vec![
            rule(t!(x99.rules.plan), &t!(x99.rules.plan_text), Html::default()),
            rule(t!(x99.rules.meet), &t!(x99.rules.meet_text), figure),
            rule(t!(x99.rules.win), &t!(x99.rules.win_text), Html::default()),
        ]
    }

    fn noticed(&self, memory: &Memory, who: &Who) -> Option<Html> {
        (!memory.plans.is_empty()).then(|| review::noticed(memory, who))
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        review::render(self, reviewed)
    }

    fn points(&self) -> Option<[u32; 2]> {
        let rounds = self.plans().map(|[one, two]| one.rounds(two))?;
        Some(Seat::BOTH.map(|seat| rounds.iter().filter(|round| round.winner() == Some(seat)).count() as u32))
    }
}

/// The last beat shows the third round before the winner is named.
fn rounds_shown(scene: &Scene) -> usize {
    3.min(4 - usize::from(scene.playback.beats_left))
}
