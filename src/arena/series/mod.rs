//! `arena match`: a series between any two levels or outside programs.

mod program;
mod referee;

use std::io::{self, Write};
use std::time::Duration;

use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;

use super::bench::Estimate;
use super::names::{self, GameName, Setting, for_game};
use super::protocol::{Dialect, Speaker};
use crate::matches::{Match, Player, Status};
use crate::rules::{BySeat, Dice, Level, Name, Outcome, Seat};
use program::Program;

#[derive(Args)]
pub(super) struct Series {
    #[arg(ignore_case = true)]
    pub game: GameName,
    /// random, casual, expert, or the command that starts a program, in quotes
    first: String,
    /// The same, for the other side
    second: String,
    #[arg(long, help = names::VARIANT_HELP)]
    pub variant: Option<String>,
    /// The sides take turns to open, and RPSLS is first to 10
    #[arg(short = 'n', long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    matches: u32,
    /// The levels' luck, and the dice's
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Let Expert keep what it learns from match to match
    #[arg(long)]
    remember: bool,
    /// The milliseconds that a program has for each answer
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..))]
    time_limit: u32,
    /// The address of the app, for the link to a replay of the last match
    #[arg(long, default_value = "http://127.0.0.1:8000/")]
    site: String,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
}

/// How the first side did.
#[derive(Serialize)]
struct Report<'a> {
    game: &'static str,
    variant: Option<&'a str>,
    first: &'a str,
    second: &'a str,
    wins: usize,
    draws: usize,
    losses: usize,
    /// Wins less losses, a match.
    edge: Estimate,
    forfeit: Option<Forfeit>,
    replay: String,
}

/// It loses that match, and all that were to come.
#[derive(Serialize)]
struct Forfeit {
    side: &'static str,
    in_match: usize,
    cause: String,
}

enum Side<G: Dialect> {
    Level(Level, Box<Speaker<G>>),
    Program(Program),
}

impl<G: Dialect> Side<G> {
    fn ask(&mut self, line: &str) -> Result<String, String> {
        match self {
            Self::Level(_, session) => session.answer(line.as_bytes()).map_err(|cause| cause.to_string()),
            Self::Program(program) => program.ask(line),
        }
    }

    /// A record has no seat for a program, so it sits as a person, under its file's name.
    fn player(&self, seat: Seat, command: &str) -> Player {
        match self {
            Self::Level(level, _) => Player::new(seat, Some(*level)),
            Self::Program(_) => {
                let name = command.rsplit([' ', '/']).next().and_then(|last| Name::new(last).ok());
                Player { name, ..Player::new(seat, None) }
            }
        }
    }
}

impl Series {
    pub(super) fn run(&self, setting: &Setting) -> io::Result<()> {
        let report = for_game!(setting.with_finish_line(), |G, options| self.play::<G>(setting, options))?;
        let mut out = io::stdout().lock();
        if self.json {
            return writeln!(out, "{}", serde_json::to_string_pretty(&report)?);
        }
        let Report { first, second, wins, draws, losses, edge, forfeit, replay, .. } = report;
        if let Some(Forfeit { side, in_match, cause }) = forfeit {
            writeln!(out, "The {side} side forfeits match {in_match} and the rest. {cause}")?;
        }
        writeln!(out, "{first} against {second}: {wins} won, {draws} drawn, {losses} lost")?;
        writeln!(out, "Wins less losses, a match: {edge:.3}\nThe last match: {replay}")
    }

    fn play<'a, G: Dialect>(&'a self, setting: &'a Setting, options: G::Options) -> io::Result<Report<'a>> {
        let commands = [&self.first, &self.second];
        let start = |side: usize| match Level::from_str(commands[side], true) {
            Ok(level) => {
                let seed = Dice::stream(self.seed, side as u64).next_u64();
                Ok(Side::Level(level, Box::new(Speaker::<G>::new(options.clone(), level, seed, self.remember))))
            }
            Err(_) => Program::start(commands[side], Duration::from_millis(self.time_limit.into())).map(Side::Program),
        };
        let (mut sides, mut dice) = ([start(0)?, start(1)?], Dice::stream(self.seed, 2));
        let (mut scores, mut forfeit, mut record) = (Vec::new(), None, String::new());
        for nth in 0..self.matches as usize {
            let side_in = |seat: Seat| (seat.index() + nth) % 2;
            let players = BySeat::from_fn(|seat| sides[side_in(seat)].player(seat, commands[side_in(seat)]));
            let mut played = Match::new(&G::ANY_OPTIONS(options.clone()), players);
            let ask = &mut |seat, line: &str| sides[side_in(seat)].ask(line);
            let ending = referee::play(G::new(&options), &mut played, &mut dice, ask);
            record = played.to_string();
            match (ending, played.status()) {
                (Err((seat, cause)), _) => {
                    scores.resize(self.matches as usize, [-1, 1][side_in(seat)]);
                    forfeit = Some(Forfeit { side: ["first", "second"][side_in(seat)], in_match: nth + 1, cause });
                    break;
                }
                (_, Status::Finished(Outcome::Win(seat))) => scores.push([1, -1][side_in(seat)]),
                _ => scores.push(0),
            }
        }
        let [wins, draws, losses] = [1, 0, -1].map(|score| scores.iter().filter(|it| **it == score).count());
        let (game, variant, edge) = (setting.game(), setting.variant.as_deref(), Estimate::of(scores));
        let replay = format!("{}#/replay/{record}", self.site);
        Ok(Report {
            game,
            variant,
            first: &self.first,
            second: &self.second,
            wins,
            draws,
            losses,
            edge,
            forfeit,
            replay,
        })
    }
}
