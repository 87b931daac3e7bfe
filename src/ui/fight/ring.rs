//! The fighters and their health.

use yew::prelude::*;

use crate::rules::fight::{Fight, Stat};
use crate::rules::{Game, Seat};
use crate::ui::scene::Scene;
use crate::ui::text::t;
use crate::ui::widgets::{bar, block, fighter};

pub(super) fn render(fight: &Fight, scene: &Scene) -> Html {
    let corner = |seat: Seat| {
        let (health, full) = (fight.health()[seat.index()], fight.options().fighter(seat).stat(Stat::Health));
        let struck = fight.blows().last().filter(|blow| blow.attacker != seat);
        let pose = match struck {
            _ if health == 0 => "figure down",
            Some(blow) if blow.damage > 0 => "figure struck",
            None if scene.steps > 0 => "figure striking",
            _ => "figure guarding",
        };
        let share = f64::from(health) / f64::from(full);
        let shares = if seat == Seat::One { [share, 0.0, 0.0] } else { [0.0, 0.0, share] };
        let damage = struck.map(|blow| match blow.damage {
            0 => t!(fight.blocked).to_string(),
            figure => t!(number.minus, figure),
        });
        let figure =
            html! { <div class={pose} aria-hidden="true">{fighter(seat)}<b key={scene.steps}>{damage}</b></div> };
        let meter = bar(&scene.names[seat], &t!(fight.health_left, health, full), shares);
        block(["corner one", "corner two"][seat.index()], vec![meter, figure])
    };
    block("ring", Seat::BOTH.map(corner).into())
}
