mod habits;
mod review;
mod rules;
mod stage;
mod trail;

use std::rc::Rc;

use yew::prelude::*;

use super::scene::{About, Reviewed, Scene, Screen};
use super::scoreboard::Scoreboard;
use super::text::{Names, Text, Who, t};
use super::widgets::{Line, choices};
use crate::bots::Memory;
use crate::browser::sound::Sound;
use crate::local::Mode;
use crate::matches::{AnyOptions, Status};
use crate::rules::rpsls::{Length, Options, Rpsls, round_outcome};
use crate::rules::{Game, Outcome, Seat, Turn};

pub(super) const ABOUT: About = About {
    title: t!(rpsls.title),
    short_title: t!(rpsls.short_title),
    levels: &[t!(rpsls.level.random), t!(rpsls.level.casual), t!(rpsls.level.expert)],
    layouts: ["game"; 2],
    reviews_a_seat: true,
};

const GESTURES: [Text; 2] = [t!(rpsls.options.five), t!(rpsls.options.classic)];
const LENGTHS: [Text; Length::ALL.len()] =
    [t!(rpsls.options.endless), t!(rpsls.options.to_3), t!(rpsls.options.to_5), t!(rpsls.options.to_10)];

impl Screen for Rpsls {
    fn stage(&self, scene: &Rc<Scene>) -> Html {
        stage::render(self, scene)
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let shown = stage::shown_round(self, scene);
        let meeting = shown.map(|[one, two]| match Names::meeting(one, two) {
            quip if one == two => quip.to_string(),
            meeting => t!(rpsls.meeting, meeting),
        });
        let lines = match (scene.status, shown.map(round_outcome)) {
            (Status::Playing, Some(Outcome::Draw)) => [Some(t!(rpsls.tie).to_string()), meeting],
            (Status::Playing, Some(Outcome::Win(seat))) => {
                [Some(t!(rpsls.round_won, who = scene.names[seat])), meeting]
            }
            (Status::Playing, None) => {
                let round = Some(t!(game.round, number = scene.steps + 1));
                let prompt = match stage::pending_throw(scene) {
                    Some(gesture) => Some(t!(rpsls.sealed, gesture = Names::noun(gesture))),
                    None => scene.viewer.map(|seat| t!(rpsls.prompt, who = scene.names[seat])),
                };
                // Between two people, whose throw it is matters most.
                if scene.mode() == Mode::TwoPlayers && scene.remote.is_none() {
                    [prompt, round]
                } else {
                    [round, prompt]
                }
            }
            (status, _) => {
                let decided = matches!(self.turn(), Turn::Over(_));
                [Some(scene.names.result_with(status, self.score())), meeting.filter(|_| decided)]
            }
        };
        lines.iter().flatten().map(|line| scene.line(line)).collect()
    }

    fn tally(&self, scene: &Scene) -> Html {
        let (score, middle) = (self.score().map(|score| score as usize), t!(game.round, number = scene.steps));
        Scoreboard { score, middle, ..Scoreboard::default() }.html(scene)
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        habits::insight(self, scene)
    }

    fn rules(&self) -> Vec<Html> {
        rules::cards(*self.options())
    }

    fn noticed(&self, memory: &Memory, who: &Who) -> Option<Html> {
        review::noticed(memory, *self.options(), who)
    }

    fn sort_of_match(&self) -> Option<String> {
        Some(GESTURES[usize::from(self.options().classic)].to_string())
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        review::render(self, reviewed)
    }

    fn sound(&self, own: Seat) -> Sound {
        match self.rounds().last().and_then(|round| round_outcome(*round).winner()) {
            Some(winner) if winner == own => Sound::Score,
            Some(_) => Sound::Concede,
            None => Sound::Tap,
        }
    }

    fn options_form(&self, set: &Callback<AnyOptions>) -> Vec<Html> {
        let options = *self.options();
        let pick_gestures = set.reform(move |nth| AnyOptions::Rpsls(Options { classic: nth == 1, ..options }));
        let pick_length =
            set.reform(move |nth: usize| AnyOptions::Rpsls(Options { length: Length::ALL[nth], ..options }));
        vec![
            choices("gestures", &t!(rpsls.options.gestures), &GESTURES, options.classic.into(), pick_gestures),
            choices("length", &t!(rpsls.options.length), &LENGTHS, options.length as usize, pick_length),
        ]
    }

    fn chosen_options(&self) -> Vec<Text> {
        let Options { classic, length } = *self.options();
        classic.then_some(GESTURES[1]).into_iter().chain([LENGTHS[length as usize]]).collect()
    }

    fn points(&self) -> Option<[u32; 2]> {
        Some(self.score())
    }
}
