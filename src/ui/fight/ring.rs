//! The fighters and their health.

use yew::prelude::*;

use super::presets::figure;
use crate::rules::fight::{Fight, Stat};
use crate::rules::{Game, Seat};
use crate::ui::scene::Scene;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{bar, block, paragraph};

pub(super) fn render(fight: &Fight, scene: &Scene) -> Html {
    let corner = |seat: Seat| {
        let (fighter, health) = (fight.options().fighter(seat), fight.health()[seat.index()]);
        let [full, attack, defense] = Stat::ALL.map(|stat| fighter.stat(stat));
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
        let figure = figure(seat, Some(fighter));
        let figure = html! { <div CLASS={pose} aria-hidden="true">{figure}<b key={scene.steps}>{damage}</b></div> };
        let mut about = vec![
            bar(&scene.names[seat], &t!(fight.health_left, health, full), shares),
            paragraph("note", &t!(fight.strengths, attack, defense)),
        ];
        about.extend(backers(scene).map(|people| paragraph("note", &t!(fight.backed_by, who = people[seat]))));
        block(["corner one", "corner two"][seat.index()], vec![block("", about), figure])
    };
    block("ring", Seat::BOTH.map(corner).into())
}

/// Who has each corner, where two contest the fight.
pub(super) fn backers(scene: &Scene) -> Option<Names> {
    match scene.viewer.filter(|_| scene.remote.is_some()) {
        Some(seat) => Some(Names::with_friend(&scene.players, seat.other())),
        None => scene.cup().map(|_| Names::of(&scene.players, true)),
    }
}
