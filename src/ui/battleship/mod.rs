mod battle;
mod narration;
mod placing;
mod review;
mod sea;

use std::rc::Rc;

use yew::prelude::*;

pub(super) use narration::{shot_in_words, shot_sound};
pub(super) use review::review_of_shots;
pub(super) use sea::{Sea, roster};

use super::scene::{About, Reviewed, Scene, Screen, rule};
use super::text::{Names, Text, Who, listed, t};
use super::widgets::{Line, block, choices, paragraph, section, switch};
use crate::bots::Memory;
use crate::browser::sound::Sound;
use crate::coach::insight::hits_short;
use crate::local::draft::Draft;
use crate::matches::{AnyOptions, Status};
use crate::rules::battleship::{Battle, BattleView, Options, Report, Variant};
use crate::rules::{Outcome, Seat, Turn};

pub(super) const ABOUT: About = About {
    title: t!(battleship.title),
    short_title: t!(battleship.title),
    levels: &[t!(battleship.level.random), t!(battleship.level.casual), t!(battleship.level.expert)],
    layouts: ["game wide"; 2],
    reviews_a_seat: true,
};

impl Screen for BattleView {
    fn stage(&self, scene: &Rc<Scene>) -> Html {
        match &scene.draft {
            Some(Draft::Fleet(arranged)) => placing::render(arranged.clone(), scene.send.clone()),
            _ => battle::render(self, scene),
        }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        narration::lines(&self.battle, scene)
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        hits_short(&self.battle).map(|(loser, count)| t!(battleship.margin, who = scene.names[loser], count))
    }

    fn rules(&self) -> Vec<Html> {
        let Options { variant, hit_shoots_again } = *self.battle.options();
        let in_force = [
            if variant.five_ships { t!(battleship.rules.five) } else { t!(battleship.rules.ten) },
            if variant.may_touch { t!(battleship.rules.touching) } else { t!(battleship.rules.apart) },
            if hit_shoots_again { t!(battleship.rules.again) } else { t!(battleship.rules.once) },
        ];
        vec![
            rule(
                t!(battleship.rules.hide),
                &t!(battleship.rules.hide_text),
                block("figure", vec![sea::example(variant)]),
            ),
            rule(t!(battleship.rules.fire), &t!(battleship.rules.fire_text), sea::legend()),
            section(&t!(rules.in_force), in_force.map(|text| paragraph("", &text)).into()),
        ]
    }

    fn noticed(&self, memory: &Memory, who: &Who) -> Option<Html> {
        review::noticed(memory, who)
    }

    fn sort_of_match(&self) -> Option<String> {
        Some(listed(&mut self.chosen_options().iter().map(Text::to_string)))
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        let (seat, battle) = (reviewed.seat, self.battle.clone());
        let retry = move |nth| (reviewed.practice)(seat, steps_before(&battle, seat, nth));
        review_of_shots(seat.index(), self.battle.waters(seat.other()), Rc::new(retry))
    }

    fn sound(&self, _: Seat) -> Sound {
        self.battle.last_shot().map_or(Sound::Tap, |(_, shot)| shot_sound(shot))
    }

    fn options_form(&self, set: &Callback<AnyOptions>) -> Vec<Html> {
        let options @ Options { variant, hit_shoots_again } = *self.battle.options();
        let set_variant = set.reform(move |variant| AnyOptions::Battleship(Options { variant, ..options }));
        let pick_fleet = set_variant.reform(move |nth| Variant { five_ships: nth == 1, ..variant });
        let set_touching = set_variant.reform(move |may_touch| Variant { may_touch, ..variant });
        let set_again =
            set.reform(move |hit_shoots_again| AnyOptions::Battleship(Options { hit_shoots_again, variant }));
        let fleets = [t!(battleship.options.ten), t!(battleship.options.five)];
        vec![
            choices("fleet", &t!(battleship.options.fleet), &fleets, variant.five_ships.into(), pick_fleet),
            switch(t!(battleship.options.touching), variant.may_touch, set_touching),
            switch(t!(battleship.options.again), hit_shoots_again, set_again),
        ]
    }

    fn chosen_options(&self) -> Vec<Text> {
        let Options { variant, hit_shoots_again } = *self.battle.options();
        let fleet = if variant.five_ships { t!(battleship.options.five) } else { t!(battleship.options.ten) };
        let touching = variant.may_touch.then_some(t!(battleship.options.touching));
        [fleet].into_iter().chain(touching).chain(hit_shoots_again.then_some(t!(battleship.options.again))).collect()
    }

    fn has_hint(&self) -> bool {
        self.battle.turn() != Turn::Both
    }

    fn heading(&self, names: &Names, status: Status) -> String {
        match status {
            Status::Finished(Outcome::Win(seat)) => {
                t!(battleship.heading, who = names[seat], count = self.battle.waters(seat.other()).shots().len())
            }
            _ => names.result(status),
        }
    }
}

/// How many of a match's steps came before a seat's `nth` shot. Placing the fleets is the first.
fn steps_before(battle: &Battle, seat: Seat, nth: usize) -> usize {
    let (mut shooter, mut fired) = (Seat::One, [0; 2]);
    while let Some(shot) = battle.waters(shooter.other()).shots().get(fired[shooter.index()])
        && (shooter, fired[seat.index()]) != (seat, nth)
    {
        fired[shooter.index()] += 1;
        if shot.report == Report::Miss || !battle.options().hit_shoots_again {
            shooter = shooter.other();
        }
    }
    1 + fired[0] + fired[1]
}
