use std::rc::Rc;

use yew::prelude::*;

use super::presets::Figure;
use crate::games::fight::{Fight, Stat};
use crate::rules::{BySeat, Game, Seat};
use crate::ui::games::Scene;
use crate::ui::text::{Names, t};
use crate::ui::widgets::Meter;

#[derive(Properties, PartialEq)]
pub struct RingProps {
    pub fight: Fight,
    pub scene: Rc<Scene>,
    /// The stat that each fighter is built round.
    #[prop_or_default]
    pub strengths: BySeat<Option<Stat>>,
    /// Whose each fighter is, where they have names of their own.
    #[prop_or_default]
    pub backers: Option<Names>,
}

/// The fighters and their health.
#[component]
pub fn Ring(RingProps { fight, scene, strengths, backers }: &RingProps) -> Html {
    // `side` is where the seat's fighter stands.
    let corner = |(seat, side): (Seat, Seat)| {
        let (fighter, health) = (fight.options().fighter(seat), fight.health()[seat]);
        let [full, attack, defense] = Stat::ALL.map(|stat| fighter.stat(stat));
        let struck = fight.blows().last().filter(|blow| blow.attacker != seat);
        let pose = match struck {
            _ if health == 0 => "down",
            Some(blow) if blow.damage > 0 => "struck",
            None if !fight.blows().is_empty() => "striking",
            _ => "guarding",
        };
        let damage = struck.map(|blow| match blow.damage {
            0 => t!(fight.blocked).to_string(),
            figure => t!(number.minus, figure),
        });
        let BySeat(first, second) = BySeat(f64::from(health) / f64::from(full), 0.0).starting_with(side);
        html! {
            <div class={classes!("corner", scene.names.colour(seat))}>
                <div>
                    <Meter
                        left={scene.names[seat].to_string()}
                        right={t!(fight.health_left, health, full)}
                        {first}
                        {second}
                    />
                    <p class="note">{t!(fight.strengths, attack, defense)}</p>
                    if let Some(backers) = backers {
                        <p class="note">{t!(fight.backed_by, who = backers[seat])}</p>
                    }
                </div>
                <div class={classes!("figure", pose)} aria-hidden="true">
                    <Figure seat={side} fighter={fighter.clone()} strength={strengths[seat]} />
                    <b key={scene.steps}>{damage}</b>
                </div>
            </div>
        }
    };
    html! { <div class="ring">{for scene.names.seats().into_iter().zip(Seat::BOTH).map(corner)}</div> }
}
