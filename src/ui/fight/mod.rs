mod corners;
mod form;
mod log;
mod odds;
mod presets;
mod ring;

use std::rc::Rc;

use presets::called;
use yew::prelude::*;

use super::scene::{About, Reviewed, Scene, Screen, rule};
use super::text::{Names, t};
use super::widgets::{Line, block, paragraph, section};
use crate::browser::sound::Sound;
use crate::coach::insight::rounds_and_hardest_blow;
use crate::local::draft::Draft;
use crate::online::Due;
use crate::rules::fight::{Fight, LogLine, Stat};
use crate::rules::{Game, Seat};
use crate::session::Live;

pub(super) const ABOUT: About = About {
    title: t!(fight.title),
    short_title: t!(fight.title),
    levels: &[],
    layouts: ["game alone", "game"],
    reviews_a_seat: false,
};

impl Screen for Fight {
    fn stage(&self, scene: &Rc<Scene>) -> Html {
        let (position, scene) = (self.clone(), Rc::clone(scene));
        let is_contested = scene.remote.is_some() || scene.is_cup();
        match scene.draft.clone() {
            // The odds would tell the other side which corner to pick.
            Some(Draft::Pairing(draft)) if is_contested => form::render(&draft, &scene, Html::default()),
            _ if is_contested && scene.steps == 0 => corners::render(self, &scene),
            Some(Draft::Pairing(draft)) => {
                let typed = draft.pairing().and_then(Result::ok).as_ref().map(Fight::new);
                odds::with_meter(typed, Box::new(move |meter| form::render(&draft, &scene, meter)))
            }
            _ => {
                let draw =
                    move |meter| Html::from_iter([ring::render(&position, &scene), meter, log::render(&position)]);
                odds::with_meter(Some(self.clone()), Box::new(draw))
            }
        }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let told = |line: &LogLine| matches!(line, LogLine::Blow { .. } | LogLine::Winner { .. });
        let latest = self.log().into_iter().rfind(told).map_or_else(|| opening(scene), log::in_words);
        let backer = ring::backers(scene).filter(|_| scene.is_over()).map(|people| people.result(scene.status));
        backer.iter().chain([&latest]).map(|line| scene.line(line)).collect()
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        let (count, hardest) = rounds_and_hardest_blow(self)?;
        Some(t!(fight.summary, count, name = scene.names[hardest.attacker], damage = hardest.damage))
    }

    fn rules(&self) -> Vec<Html> {
        let describe = |seat| {
            let fighter = self.options().fighter(seat);
            let [health, attack, defense] = Stat::ALL.map(|stat| fighter.stat(stat));
            paragraph("", &t!(fight.rules.fighter, name = called(fighter.name().as_str()), health, attack, defense))
        };
        let order =
            paragraph("", &t!(fight.rules.order, name = called(self.options().fighter(Seat::One).name().as_str())));
        vec![
            rule(
                t!(fight.rules.blows),
                &t!(fight.rules.blows_text),
                block(
                    "figure",
                    Seat::BOTH.map(|seat| presets::figure(seat, Some(self.options().fighter(seat)))).into(),
                ),
            ),
            rule(t!(fight.rules.damage), &t!(fight.rules.damage_text), Html::default()),
            section(&t!(rules.in_force), vec![describe(Seat::One), describe(Seat::Two), order]),
        ]
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        odds::review(self, reviewed)
    }

    fn sound(&self, _: Seat) -> Sound {
        if self.blows().last().is_some_and(|blow| blow.damage > 0) { Sound::Hit } else { Sound::Tap }
    }

    fn has_hint(&self) -> bool {
        false
    }

    fn names(&self) -> Option<Names> {
        Some(Names::given(Seat::BOTH.map(|seat| called(self.options().fighter(seat).name().as_str()).to_owned())))
    }
}

/// What is to be done before the first blow.
fn opening(scene: &Scene) -> String {
    let people = Names::of(&scene.players, true);
    let text = match (scene.remote.as_ref().map(|remote| remote.due), &scene.live) {
        (Some([Some(Due::Fighters), _]), _) => t!(fight.set_up_fairly),
        (Some([Some(Due::Corner), _]), _) => t!(fight.pick),
        (Some([_, Some(Due::Corner)]), _) => t!(fight.friend_picks),
        (_, Some(Live { picker: Some(seat), .. })) => return t!(fight.picks, who = people[*seat]),
        (_, Some(_)) if scene.is_cup() => {
            return t!(fight.sets, setter = people[Seat::One], picker = people[Seat::Two]);
        }
        (_, Some(_)) => t!(fight.set_up),
        _ if corners::is_unset(scene) => t!(fight.friend_sets),
        _ => t!(fight.square_up),
    };
    text.to_string()
}
