use std::rc::Rc;

use yew::prelude::*;

use super::figure::Figure;
use crate::games::fight::{Fight, Fighter, Stat};
use crate::rules::{BySeat, Game, Seat};
use crate::ui::games::Scene;
use crate::ui::text::{Names, t};

pub fn stats_of(fighter: &Fighter) -> [u16; 3] {
    Stat::ALL.map(|stat| fighter.stat(stat))
}

#[derive(Properties, PartialEq)]
pub struct RingProps {
    pub fight: Fight,
    pub scene: Rc<Scene>,
    /// Whose each fighter is, where they have names of their own.
    #[prop_or_default]
    pub backers: Option<Names>,
    /// What is shown between the fighters.
    #[prop_or_default]
    pub children: Html,
}

/// The fighters and their health.
#[component]
pub fn Ring(RingProps { fight, scene, backers, children }: &RingProps) -> Html {
    let corner = |(seat, side): (Seat, Seat)| {
        let health = fight.health()[seat];
        let struck = fight.blows().last().filter(|blow| blow.attacker != seat);
        let pose = match struck {
            _ if health == 0 => "down",
            Some(blow) if blow.damage > 0 => "struck",
            None if !fight.blows().is_empty() => "striking",
            _ => "guarding",
        };
        let damage = struck.filter(|_| !scene.is_over()).map(|blow| match blow.damage {
            0 => t!(fight.blocked).to_string(),
            figure => t!(number.minus, figure),
        });
        html! {
            <Corner
                {side}
                name={scene.names[seat].to_string()}
                stats={stats_of(fight.options().fighter(seat))}
                {health}
                note={backers.as_ref().map(|backers| t!(fight.backed_by, who = backers[seat]))}
                {pose}
            >
                <b key={scene.steps}>{damage}</b>
            </Corner>
        }
    };
    html! {
        <div class="ring">
            {for scene.names.seats().into_iter().zip(Seat::BOTH).map(corner)}
            {children.clone()}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct CornerProps {
    pub side: Seat,
    pub name: AttrValue,
    /// Its health, attack and defense, if they are known.
    pub stats: Option<[u16; 3]>,
    /// What is left of its health, once the fight has begun.
    #[prop_or_default]
    pub health: Option<u16>,
    #[prop_or_default]
    pub note: Option<AttrValue>,
    #[prop_or("guarding")]
    pub pose: &'static str,
    /// What is shown over the fighter.
    #[prop_or_default]
    pub children: Html,
}

/// One side of a `<div class="ring">`.
#[component]
pub fn Corner(props: &CornerProps) -> Html {
    let figures = props.stats.map(|[full, attack, defense]| {
        let health = props.health.unwrap_or(full);
        html! {
            <>
                <span>{t!(fight.health_left, health, full)}</span>
                <div class="health"><i style={format!("--lost:{}%", 100 - 100 * u32::from(health) / u32::from(full))} /></div>
                <p class="note">{t!(fight.strengths, attack, defense)}</p>
            </>
        }
    });
    html! {
        <div class={classes!("corner", BySeat("one", "two")[props.side])}>
            <div class="vitals">
                <bdi>{&props.name}</bdi>
                {figures}
                if let Some(note) = &props.note {
                    <p class="note">{note}</p>
                }
            </div>
            <div class={classes!("pose", props.pose)} aria-hidden="true">
                <div><Figure side={props.side} stats={props.stats} /></div>
                {props.children.clone()}
            </div>
        </div>
    }
}
