mod form;
mod review;
mod rules;
mod words;

use std::rc::Rc;

use yew::prelude::*;

use super::fight::{Corner, FightLog, OddsMeter, Ring, blow_in_words};

use super::game_ui::{About, GameUi, Reviewed, ToldMove};
use super::scene::Scene;
use super::scoreboard::running_score;
use crate::browser::sound::Sound;
use crate::games::build::odds::chance;
use crate::games::build::{Build, BuildError, BuiltFight, Move, POINTS};
use crate::games::{AnyDraft, AnyMemory, AnyMove};
use crate::rules::{BySeat, Seat};
use crate::ui::text::{Explain, Names, Who, percent, t};
use crate::ui::widgets::Line;
use form::BuildForm;
use review::{Noticed, Review};
use rules::Rules;

const ABOUT: About = About {
    form_name: t!(form.build),
    reviews_a_seat: true,
    ..About::new(
        t!(fight.title),
        t!(fight.pitch),
        &[t!(build.level.random), t!(build.level.casual), t!(build.level.expert)],
    )
};

impl GameUi for BuiltFight {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        let [first, second] = scene.names.seats();
        let board = match (&scene.draft, self.fight()) {
            (Some(AnyDraft::Build(build)), _) => html! { <BuildForm build={*build} {scene} /> },
            (_, Some(fight)) => html! {
                <>
                    <Ring fight={fight.clone()} {scene}>
                        if fight.blows().is_empty() {
                            <i class={classes!("coin", self.first_striker().map(|seat| scene.names.colour(seat)))} />
                        }
                    </Ring>
                    <OddsMeter fight={fight.clone()} {first} awaits_toss={self.first_striker().is_none()} />
                    <FightLog fight={fight.clone()} names={log_names(scene)} {scene} />
                </>
            },
            (_, None) => html! {
                <div class="ring">
                    <Corner side={Seat::One} name={scene.names[first].to_string()} stats={pending_build(scene).map(Build::stats)} />
                    <Corner side={Seat::Two} name={scene.names[second].to_string()} stats={None} pose="unknown" />
                </div>
            },
        };
        // The blows come too fast to react to, so the computer's face follows who has more of their health left.
        let leader = self.fight().zip(self.builds()).and_then(|(fight, builds)| {
            let tenths =
                BySeat::from_fn(|seat| 10 * u32::from(fight.health()[seat]) / u32::from(builds[seat].stats()[0]));
            Seat::BOTH.into_iter().find(|seat| tenths[*seat] > tenths[seat.other()] + 1)
        });
        html! {
            <>
                if !scene.has_turn_strip {
                    {running_score(scene, leader)}
                }
                {board}
            </>
        }
    }

    fn moves_in_words(&self, scene: &Scene, latest: usize) -> Vec<ToldMove> {
        self.fight().map(|fight| fight.moves_in_words(scene, latest)).unwrap_or_default()
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let names = &scene.names;
        let blow = self.fight().and_then(|fight| fight.blows().last());
        let text = match (self.fight(), self.first_striker(), blow) {
            (_, _, Some(blow)) if scene.is_over() && blow.health.contains(&0) => {
                t!(build.win, who = names[blow.attacker], health = blow.health[blow.attacker])
            }
            (_, _, Some(blow)) => blow_in_words(blow, names),
            (_, Some(seat), None) => t!(build.tossed, who = names[seat]),
            (Some(_), None, None) => t!(build.tossing).to_string(),
            (None, ..) => match (pending_build(scene), scene.viewer) {
                (Some(build), _) => t!(x99.sealed, plan = words::in_words(build)),
                (None, Some(seat)) => t!(build.prompt, who = names[seat]),
                (None, None) => t!(build.building).to_string(),
            },
        };
        vec![scene.line(text)]
    }

    fn rules(&self) -> Html {
        html! { <Rules /> }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        html! { <Review board={self.clone()} {reviewed} /> }
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        let seat = scene.viewer.unwrap_or_default();
        let [own, other] = self.builds()?.own_first(seat);
        Some(t!(build.had_chance, who = scene.names[seat], chance = percent(chance(own, other) as f32)))
    }

    fn has_hint(&self) -> bool {
        self.builds().is_none()
    }

    fn sound(&self, own: Seat) -> Sound {
        self.fight().map_or(Sound::Tap, |fight| fight.sound(own))
    }

    fn noticed(&self, memory: &AnyMemory, who: &Who) -> Html {
        let fights = if let AnyMemory::Build(memory) = memory { memory.observations() } else { &[] };
        html! { <Noticed builds={fights.iter().map(|[_, own]| *own).collect::<Vec<_>>()} who={who.clone()} /> }
    }
}

/// The viewer's build, while the other side's is still to come.
fn pending_build(scene: &Scene) -> Option<Build> {
    if let Some(AnyMove::Build(Move::Build(build))) = scene.pending_move { Some(build) } else { None }
}

/// The log is written about the fighters and can be copied, so it calls nobody "you".
fn log_names(scene: &Scene) -> BySeat<String> {
    let plain = Names::of(&scene.players, false);
    BySeat::from_fn(|seat| if scene.names[seat].is_you { &plain } else { &scene.names }[seat].name.clone())
}

impl Explain for BuildError {
    fn explain(&self) -> String {
        match *self {
            Self::WrongTotal(spent) => t!(fault.build.total, spent, all = POINTS),
            Self::Points(cause) => cause.explain(),
            Self::Malformed => t!(fault.build.malformed).to_string(),
        }
    }
}
