mod gestures;
mod habits;
mod review;
mod rules;
mod stage;
mod trail;

pub use gestures::{Hand, gesture_name, gesture_noun, meeting};
pub use review::{Noticed, remembered_view};
pub use rules::Diagram;
pub use stage::{Gestures, Hands, round_in_words, shown_round};

use std::rc::Rc;

use yew::prelude::*;

use super::game_ui::{About, GameUi, Reviewed, ToldMove, Trend};
use super::scene::Scene;
use super::scoreboard::{Scoreboard, ScoreboardProps};
use crate::browser::sound::Sound;
use crate::games::rpsls::{GestureNotInPlay, Length, Options, Rpsls, round_outcome};
use crate::games::{AnyMemory, AnyOptions};
use crate::matches::Status;
use crate::rules::{BySeat, Game, Outcome, Seat, Turn};
use crate::storage::history::Summary;
use crate::ui::text::{Explain, Text, Who, t};
use crate::ui::widgets::{Choice, Choices, Line};
use review::Review;
use rules::Rules;
use stage::RpslsStage;

const ABOUT: About = About {
    short_title: t!(rpsls.short_title),
    form_name: t!(form.full_match),
    reviews_a_seat: true,
    counts_in: true,
    ..About::new(
        t!(rpsls.title),
        t!(rpsls.pitch),
        &[t!(rpsls.level.random), t!(rpsls.level.casual), t!(rpsls.level.expert)],
    )
};
const GESTURES: [Text; 2] = [t!(rpsls.options.five), t!(rpsls.options.classic)];
const LENGTHS: [Text; Length::ALL.len()] =
    [t!(rpsls.options.endless), t!(rpsls.options.to_3), t!(rpsls.options.to_5), t!(rpsls.options.to_10)];

impl GameUi for Rpsls {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        html! { <RpslsStage board={self.clone()} {scene} /> }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let shown = stage::shown_round(self, scene);
        let meeting = shown.map(round_in_words);
        let lines = match (scene.shown_status(), shown.map(round_outcome)) {
            (Status::Playing, Some(Outcome::Draw)) => [Some(t!(rpsls.tie).to_string()), meeting],
            (Status::Playing, Some(Outcome::Win(seat))) => {
                [Some(t!(rpsls.round_won, who = scene.names[seat])), meeting]
            }
            (Status::Playing, None) => {
                let round = Some(t!(game.round, number = scene.steps + 1));
                let prompt = match stage::pending_throw(scene) {
                    Some(gesture) => Some(t!(rpsls.sealed, gesture = gesture_noun(gesture))),
                    None => scene.viewer.map(|seat| t!(rpsls.prompt, who = scene.names[seat])),
                };
                // When two people share the screen, whose throw it is matters most.
                if scene.shares_screen { [prompt, round] } else { [round, prompt] }
            }
            (status, _) => {
                let is_decided = matches!(self.turn(), Turn::Over(_));
                [Some(scene.names.result_with(status, self.score())), meeting.filter(|_| is_decided)]
            }
        };
        lines.into_iter().flatten().map(|text| scene.line(text)).collect()
    }

    fn moves_in_words(&self, _: &Scene, latest: usize) -> Vec<ToldMove> {
        ToldMove::latest(self.rounds(), latest, |_, round| (round_outcome(*round).winner(), round_in_words(*round)))
    }

    fn rules(&self) -> Html {
        html! { <Rules options={*self.options()} /> }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        html! { <Review board={self.clone()} {reviewed} /> }
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        habits::insight(self, scene)
    }

    fn has_hint(&self) -> bool {
        true
    }

    fn tally(&self, scene: &Scene) -> Html {
        let props = ScoreboardProps::new(scene, None, self.score(), t!(game.round, number = scene.steps));
        html! { <Scoreboard ..props /> }
    }

    fn sound(&self, own: Seat) -> Sound {
        match self.rounds().last().and_then(|round| round_outcome(*round).winner()) {
            Some(winner) if winner == own => Sound::Score,
            Some(_) => Sound::Concede,
            None => Sound::Tie,
        }
    }

    fn options_form(&self, onchange: Callback<AnyOptions>) -> Html {
        let (options, onchange) = (*self.options(), onchange.reform(AnyOptions::Rpsls));
        html! {
            <>
                <Choices
                    group="gestures"
                    legend={t!(rpsls.options.gestures)}
                    options={Choice::labelled(GESTURES)}
                    chosen={usize::from(options.classic)}
                    onpick={onchange.reform(move |index| Options { classic: index == 1, ..options })}
                />
                <Choices
                    group="length"
                    legend={t!(rpsls.options.length)}
                    options={Choice::labelled(LENGTHS)}
                    chosen={options.length as usize}
                    onpick={onchange.reform(move |index: usize| Options { length: Length::ALL[index], ..options })}
                />
            </>
        }
    }

    fn chosen_options(&self) -> Vec<Text> {
        let Options { classic, length } = *self.options();
        classic.then_some(t!(rpsls.options.classic)).into_iter().chain([LENGTHS[length as usize]]).collect()
    }

    fn goal(&self) -> Option<String> {
        let game = if self.options().classic { t!(rpsls.classic_title) } else { ABOUT.short_title };
        Some(t!(ladder.goal.points, game, points = self.options().length.target()?))
    }

    fn noticed(&self, memory: &AnyMemory, who: &Who) -> Html {
        html! { <Noticed view={review::remembered_view(memory, *self.options())} who={who.clone()} /> }
    }

    fn memory_label(&self) -> Option<String> {
        Some(GESTURES[usize::from(self.options().classic)].to_string())
    }

    fn points(&self) -> Option<BySeat<u32>> {
        Some(self.score())
    }

    fn trend(&self, matches: &[(&Summary, Seat)]) -> Option<Trend> {
        Some(Trend { title: t!(progress.measure.throws), points: review::unguessed_shares(matches) })
    }
}

impl Explain for GestureNotInPlay {
    fn explain(&self) -> String {
        t!(fault.step.gesture).to_string()
    }
}
