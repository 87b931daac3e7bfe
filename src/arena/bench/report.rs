//! The bench's findings, as tables or as JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::duel::Duel;
use super::gunnery::{Hiding, Shooting};
use super::volleys::Volleys;

#[derive(Default, Serialize)]
pub(super) struct Results {
    pub seed: u64,
    pub duels: Vec<Duel>,
    pub shooting: Vec<Shooting>,
    pub hiding: Vec<Hiding>,
    pub volleys: Vec<Volleys>,
}

impl Results {
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", serde_json::to_string_pretty(self)?)
    }

    pub fn write_tables(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "Seed {}. Each ± is one standard error.", self.seed)?;
        let duels = self.duels.iter().map(|duel| {
            [
                format!("{} {}", duel.game, duel.variant.as_deref().unwrap_or_default()),
                format!("{} v {}", duel.level, duel.rival),
                duel.wins.to_string(),
                duel.draws.to_string(),
                duel.losses.to_string(),
                format!("{:.3}", duel.edge),
                format!("{:.4} v {:.4}", duel.ms_per_move, duel.rival_ms_per_move),
            ]
        });
        let heads = ["game", "levels", "won", "drawn", "lost", "edge", "ms a move"];
        table(out, "Level against level (rpsls is first to 10; edge is wins less losses, a match)", heads, 2, duels)?;

        let shooting = self.shooting.iter().map(|row| {
            [
                row.variant.to_owned(),
                row.shooter.to_owned(),
                row.games.to_string(),
                row.uniform.to_string(),
                row.people_like.to_string(),
                format!("{:.4}", row.ms_per_shot),
            ]
        });
        let heads = ["variant", "shooter", "games", "uniform", "people-like", "ms a shot"];
        table(out, "Battleship: shots to sink a fleet", heads, 2, shooting)?;

        let hiding = self.hiding.iter().map(|row| {
            [
                row.variant.to_owned(),
                row.games.to_string(),
                row.uniform.to_string(),
                row.expert.to_string(),
                row.extra.to_string(),
                format!("{:.0}%", 100.0 * row.highest_occupancy),
                format!("{:.2}", row.ms_per_fleet),
            ]
        });
        let heads = ["variant", "games", "uniform", "Expert's", "extra", "most used cell", "ms a fleet"];
        table(out, "Battleship: shots that a fleet costs the density shooter", heads, 1, hiding)?;

        let volleys = self.volleys.iter().map(|row| {
            let (games, ms) = (row.games.to_string(), format!("{:.2}", row.ms_per_volley));
            [row.variant.to_owned(), row.shooter.to_owned(), games, row.uniform.to_string(), ms]
        });
        table(
            out,
            "Salvo: volleys of five to sink a fleet",
            ["fleet", "shooter", "games", "uniform", "ms a volley"],
            2,
            volleys,
        )
    }
}

/// The first `labels` columns are set left and the figures right. A table without rows is left out.
fn table<const COLUMNS: usize>(
    out: &mut impl Write,
    title: &str,
    heads: [&str; COLUMNS],
    labels: usize,
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> io::Result<()> {
    let rows: Vec<_> = std::iter::once(heads.map(str::to_owned)).chain(rows).collect();
    if rows.len() == 1 {
        return Ok(());
    }
    writeln!(out, "\n{title}")?;
    for row in &rows {
        for (column, text) in row.iter().enumerate() {
            let width = rows.iter().map(|row| row[column].chars().count()).fold(0, usize::max);
            if column < labels { write!(out, "  {text:<width$}")? } else { write!(out, "  {text:>width$}")? }
        }
        writeln!(out)?;
    }
    Ok(())
}
