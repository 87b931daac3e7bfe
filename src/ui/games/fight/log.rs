use std::rc::Rc;

use icondata_lu::LuCopy;
use yew::prelude::*;

use crate::browser::{language, share};
use crate::games::fight::{Fight, LogLine};
use crate::local::Mode;
use crate::rules::BySeat;
use crate::session::Action;
use crate::ui::app::{Dialog, use_app};
use crate::ui::games::Scene;
use crate::ui::text::{ISOLATES, t};
use crate::ui::widgets::{Button, Folded, Stepping};

pub fn in_words(line: LogLine, names: &BySeat<String>) -> String {
    match line {
        LogLine::Round(number) => t!(fight.log.round, number),
        LogLine::Blow { attacker, damage } => {
            t!(fight.log.blow, attacker = names[attacker], damage, defender = names[attacker.other()])
        }
        LogLine::Health(seat, health) => t!(fight.log.health, name = names[seat], health),
        LogLine::GameOver => t!(fight.log.over).to_string(),
        LogLine::Winner { winner, health } => {
            t!(fight.log.winner, winner = names[winner], loser = names[winner.other()], health)
        }
    }
}

fn log_text(fight: &Fight, names: &BySeat<String>) -> String {
    let mut text = fight.log().into_iter().map(|line| in_words(line, names)).collect::<Vec<_>>().join("\n");
    // The log's English format is exact, down to the marks that cannot be seen.
    if !language::is_right_to_left() {
        text.retain(|letter| !ISOLATES.contains(&letter));
    }
    text
}

#[derive(Properties, PartialEq)]
pub struct FightLogProps {
    pub fight: Fight,
    pub names: BySeat<String>,
    pub scene: Rc<Scene>,
}

/// The log, folded away with the stepping and the speed of a person's fight.

#[component]
pub fn FightLog(props: &FightLogProps) -> Html {
    let text = AttrValue::from(log_text(&props.fight, &props.names));
    let copied_text = text.clone();
    let copy = use_app().callback(move |app, ()| {
        let (app, text) = (app.clone(), copied_text.to_string());
        share::copy(&copied_text, move |copied| match copied {
            true => app.tell(t!(fight.log.copied)),
            false => app.dialog.set(Some(Dialog::Text { text, copied })),
        });
    });
    // Computers that play by themselves have these controls in view, for any game.
    let scene = &props.scene;
    let has_controls = scene.allows(Action::RollToEnd) && scene.mode() != Mode::Watch;
    html! {
        <Folded title={if has_controls { t!(fight.log.with_speed) } else { t!(fight.log.title) }} class="card log">
            // The status line already reads each blow out, so the log is silent.
            <div role="log" aria-label={t!(fight.log.title)} aria-live="off" tabindex="0"><pre>{text}</pre></div>
            <div class="actions">
                <Button label={t!(fight.log.copy)} onclick={copy} icon={LuCopy} icon_only=true />
                if has_controls {
                    <Stepping pace={scene.playback.pace} send={&scene.send} />
                }
            </div>
        </Folded>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::fight::{Fighter, Pairing, Roll};
    use crate::rules::{Game, Name, Step};

    #[wasm_bindgen_test::wasm_bindgen_test]
    fn the_log_has_its_exact_format() {
        let fighter = |(name, stats)| Fighter::new(Name::preset(name), stats).unwrap();
        let mut fight =
            Fight::new(&Pairing::new(BySeat(("Ann", [20, 25, 20]), ("Bo", [12, 18, 20])).map(fighter)).unwrap());
        for roll in [2, 1, 5] {
            fight.play(&Step::One(Roll::ALL[roll])).unwrap();
        }
        let expected = [
            "----- Round 1 -----",
            "Ann does 7 damage to Bo",
            "Bo does 0 damage to Ann",
            "Ann health: 20",
            "Bo health: 5",
            "----- Round 2 -----",
            "Ann does 10 damage to Bo",
            "======== GAME OVER ========",
            "Ann wins against Bo with 20 health remaining!",
        ];
        assert_eq!(log_text(&fight, &BySeat("Ann", "Bo").map(str::to_owned)), expected.join("\n"));
    }
}
