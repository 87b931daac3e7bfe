use yew::prelude::*;

use super::presets::Figure;
use crate::games::fight::{Fight, Stat};
use crate::rules::{BySeat, Game, Seat};
use crate::ui::games::game_ui::StageProps;
use crate::ui::text::t;
use crate::ui::widgets::Meter;

/// The fighters and their health.
#[component]
pub fn Ring(StageProps { board: fight, scene }: &StageProps<Fight>) -> Html {
    let corner = |seat: Seat| {
        let (fighter, health) = (fight.options().fighter(seat), fight.health()[seat]);
        let [full, attack, defense] = Stat::ALL.map(|stat| fighter.stat(stat));
        let struck = fight.blows().last().filter(|blow| blow.attacker != seat);
        let pose = match struck {
            _ if health == 0 => "down",
            Some(blow) if blow.damage > 0 => "struck",
            None if scene.steps > 0 => "striking",
            _ => "guarding",
        };
        let damage = struck.map(|blow| match blow.damage {
            0 => t!(fight.blocked).to_string(),
            figure => t!(number.minus, figure),
        });
        let BySeat(first, second) = BySeat(f64::from(health) / f64::from(full), 0.0).starting_with(seat);
        html! {
            <div class={classes!("corner", BySeat("one", "two")[seat])}>
                <div>
                    <Meter
                        left={scene.names[seat].to_string()}
                        right={t!(fight.health_left, health, full)}
                        {first}
                        {second}
                    />
                    <p class="note">{t!(fight.strengths, attack, defense)}</p>
                    if scene.set_and_pick.is_some() {
                        <p class="note">{t!(fight.backed_by, who = scene.people[seat])}</p>
                    }
                </div>
                <div class={classes!("figure", pose)} aria-hidden="true">
                    <Figure {seat} fighter={fighter.clone()} />
                    <b key={scene.steps}>{damage}</b>
                </div>
            </div>
        }
    };
    html! { <div class="ring">{for Seat::BOTH.map(corner)}</div> }
}
