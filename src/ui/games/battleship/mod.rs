mod battle;
mod impact;
mod narration;
mod options;
mod placing;
mod review;
mod rules;
mod sea;
mod seas;
mod ships;

use std::rc::Rc;

use yew::prelude::*;

use super::game_ui::{About, GameUi, Judging, Reviewed, ToldMove, Trend};
use super::scene::Scene;
use super::scoreboard::speaker;
use crate::browser::sound::Sound;
use crate::games::battleship::bot::repeats;
use crate::games::battleship::coach::{AimJudge, hits_short};
use crate::games::battleship::{BattleError, Board, FleetError, Move, Options, Report, Shot};
use crate::games::{AnyBoard, AnyDraft, AnyMemory, AnyMove, AnyOptions};
use crate::matches::Status;
use crate::rules::{Outcome, Seat, Turn};
use crate::storage::history::Summary;
use crate::ui::text::{Explain, Names, Text, Who, listed, t};
use crate::ui::widgets::{Line, Switch};
use battle::BattleStage;
pub use battle::{caveat, use_heat_map};
pub use impact::Impact;
pub use narration::{before_battle, has_hit, shot_in_words};
pub use options::{VariantForm, variant_in_words};
pub use placing::Placing;
pub use review::ShotsReview;
pub use rules::Rules;
pub use sea::Sea;
pub use seas::{TwinSeas, own_seat};
pub use ships::{Roster, ship_name};

const ABOUT: About = About {
    layout: "game wide",
    reviews_a_seat: true,
    quickest_win: Some(t!(progress.fewest_shots)),
    ..About::new(
        t!(battleship.title),
        t!(battleship.pitch),
        &[t!(battleship.level.random), t!(battleship.level.casual), t!(battleship.level.expert)],
    )
};

impl GameUi for Board {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        match &scene.draft {
            Some(AnyDraft::Battleship(draft)) => html! {
                <>
                    {speaker(scene)}
                    <Placing
                        draft={draft.clone()}
                        send={&scene.send}
                        as_draft={AnyDraft::Battleship}
                        as_move={|fleet| AnyMove::Battleship(Move::Place(fleet))}
                    />
                </>
            },
            _ => html! { <BattleStage board={self.clone()} {scene} /> },
        }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        narration::lines(&self.battle, scene)
    }

    fn moves_in_words(&self, scene: &Scene, latest: usize) -> Vec<ToldMove> {
        narration::shots_in_words(&self.battle, scene, latest)
    }

    fn rules(&self) -> Html {
        let Options { variant, hit_shoots_again } = *self.battle.options();
        let turns = if hit_shoots_again { t!(battleship.rules.again) } else { t!(battleship.rules.once) };
        html! { <Rules {variant} firing={t!(battleship.rules.fire_text)} {turns} /> }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        let (seat, is_brief, battle) = (reviewed.seat, reviewed.is_brief, self.battle.clone());
        let retry = Callback::from(move |shots| reviewed.practice(seat, battle.steps_before(seat, shots)));
        html! { <ShotsReview waters={self.battle.waters(seat.other()).clone()} {retry} {is_brief} /> }
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        hits_short(&self.battle).map(|(loser, count)| t!(battleship.margin, who = scene.names[loser], count))
    }

    fn has_hint(&self) -> bool {
        self.battle.turn() != Turn::Both
    }

    fn sound(&self, own: Seat) -> Sound {
        sound_of(self.battle.last_shot(), own)
    }

    fn options_form(&self, onchange: Callback<AnyOptions>) -> Html {
        let options @ Options { variant, hit_shoots_again } = *self.battle.options();
        let onchange = onchange.reform(AnyOptions::Battleship);

        html! {
            <>
                <VariantForm {variant} onchange={onchange.reform(move |variant| Options { variant, ..options })} />
                <Switch
                    label={t!(battleship.options.again)}
                    on={hit_shoots_again}
                    onchange={onchange.reform(move |hit_shoots_again| Options { hit_shoots_again, variant })}
                />
            </>
        }
    }

    fn chosen_options(&self) -> Vec<Text> {
        let Options { variant, hit_shoots_again } = *self.battle.options();
        variant_in_words(variant).chain(hit_shoots_again.then_some(t!(battleship.options.again))).collect()
    }

    fn goal(&self) -> Option<String> {
        Some(t!(ladder.goal.fleet, game = ABOUT.short_title))
    }

    fn noticed(&self, memory: &AnyMemory, who: &Who) -> Html {
        let AnyMemory::Battleship(memory) = memory else { return Html::default() };
        let [kept, ships] = repeats(memory.observations(), 1);
        let lesson = match memory.observations().len() {
            1 => t!(battleship.noticed.first_fleet, who),
            _ if 3 * kept >= ships => t!(battleship.noticed.kept, who, kept, ships),
            _ => t!(battleship.noticed.moved, who),
        };
        html! { <p class="hint lesson">{lesson}</p> }
    }

    fn memory_label(&self) -> Option<String> {
        Some(listed(self.chosen_options().iter().map(Text::to_string)))
    }

    fn heading(&self, names: &Names, status: Status) -> String {
        match status {
            Status::Finished(Outcome::Win(seat)) => {
                t!(battleship.heading, who = names[seat], count = self.battle.waters(seat.other()).shots().len())
            }
            _ => names.result(status),
        }
    }

    fn trend(&self, matches: &[(&Summary, Seat)]) -> Option<Trend> {
        let point = |(summary, seat): &(&Summary, Seat)| -> Option<Judging> {
            let (AnyBoard::Battleship(board), None) = (&summary.board, summary.resigned) else { return None };
            let mut judge = AimJudge::new(board.battle.waters(seat.other()));
            Some(Box::new(move || judge.advance().map(|aim| aim.own)))
        };
        Some(Trend {
            title: t!(progress.measure.aim),
            points: matches.iter().filter_map(point).take(Trend::MOST_POINTS).collect(),
        })
    }
}

/// The sound of the latest shot, if one has been fired.
pub fn sound_of(fired: Option<(Seat, Shot)>, own: Seat) -> Sound {
    match fired.map(|(shooter, shot)| (shooter == own, shot.report)) {
        None => Sound::Tap,
        Some((_, Report::Miss)) => Sound::Splash,
        Some((true, Report::Hit)) => Sound::Hit,
        Some((false, Report::Hit)) => Sound::Alarm,
        Some((_, Report::Sunk(_))) => Sound::Sink,
    }
}

impl Explain for BattleError {
    fn explain(&self) -> String {
        let text = match self {
            Self::AlreadyShot => t!(fault.step.shot),
            Self::KnownWater => t!(fault.step.known_water),
            Self::ImpossibleReport => t!(fault.step.impossible),
            Self::Fleet(cause) => return cause.explain(),
        };
        text.to_string()
    }
}

impl Explain for FleetError {
    fn explain(&self) -> String {
        let text = match self {
            Self::WrongShips => t!(fault.fleet.wrong_ships),
            Self::OffGrid => t!(fault.fleet.off_grid),
            Self::Overlap => t!(fault.fleet.overlap),
            Self::Touching => t!(fault.fleet.touching),
        };
        text.to_string()
    }
}
