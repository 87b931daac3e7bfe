//! The native command line.

mod bench;
mod dialects;
mod fleets;
mod load;
mod names;
mod protocol;
mod series;

use std::ffi::OsString;
use std::process::ExitCode;
use std::{env, io};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::rules::Level;
use names::{GameName, Setting, for_game};
use protocol::Speaker;
use series::Series;

/// Plays and measures the computer opponents of Pocket Duels.
#[derive(Parser)]
#[command(name = "arena", version)]
enum Command {
    /// Play one level over standard input and output, a command a line
    #[command(after_help = protocol::HELP)]
    Bot {
        game: GameName,
        #[arg(long, help = names::VARIANT_HELP)]
        variant: Option<String>,
        #[arg(long, default_value = "expert")]
        level: Level,
        /// The same seed and commands give the same answers
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Let Expert keep what it learns of the other side across `new`
        #[arg(long)]
        remember: bool,
    },
    /// Play any two levels or programs against each other
    #[command(after_help = protocol::HELP)]
    Match(Series),
    /// Play the levels against each other, and print their strength and speed
    Bench {
        /// Only this game [default: all]
        #[arg(long)]
        game: Option<GameName>,
        #[arg(long, help = names::VARIANT_HELP)]
        variant: Option<String>,
        /// Games behind each figure [default: 200 in Battleship, 20 in Ultimate, 2000 elsewhere]
        #[arg(short = 'n', long, value_parser = clap::value_parser!(u32).range(1..))]
        games: Option<u32>,
        /// The same seed gives the same figures, times aside
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Print JSON in place of tables
        #[arg(long)]
        json: bool,
    },
    /// Play many matches between friends at once through a relay on this machine, and print what they ask of it
    Load {
        /// The relay's port
        port: u16,
        /// Shared out among the games
        #[arg(short = 'n', long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(5..=2_000))]
        matches: u32,
    },
    /// Play a party's knockout through a relay on this machine, and print what it asks of each phone
    Party {
        /// The relay's port
        port: u16,
        #[arg(short = 'n', long, default_value_t = 32, value_parser = clap::value_parser!(u32).range(3..=32))]
        members: u32,
    },
}

/// Runs the `arena` command on the process's arguments.
pub fn run() -> ExitCode {
    // Case matters only in a program's command, a site's address and `-V`.
    let is_match = env::args_os().nth(1).is_some_and(|command| command.eq_ignore_ascii_case("match"));
    let fold = |(nth, word): (usize, OsString)| {
        let is_option = word.as_encoded_bytes().starts_with(b"-") && !word.as_encoded_bytes().contains(&b'=');
        if word == "-V" || (is_match && nth > 1 && !is_option) { word } else { word.to_ascii_lowercase() }
    };
    let finished = match Command::parse_from(env::args_os().enumerate().map(fold)) {
        Command::Bot { game, variant, level, seed, remember } => {
            let (input, output) = (io::stdin().lock(), io::stdout().lock());
            for_game!(settings(Some(game), variant).remove(0).options, |G, options| {
                protocol::serve(Speaker::<G>::new(options, level, seed, remember), input, output)
            })
        }
        Command::Match(series) => {
            series.run(&settings(Some(series.game), series.variant.as_deref().map(str::to_lowercase))[0])
        }
        Command::Bench { game, variant, games, seed, json } => bench::run(&settings(game, variant), games, seed, json),
        Command::Load { port, matches } => load::matches::run(port, matches as usize),
        Command::Party { port, members } => load::party::run(port, members as usize),
    };
    match finished {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// At least one contest, or an exit with a usage error.
fn settings(game: Option<GameName>, variant: Option<String>) -> Vec<Setting> {
    Setting::matching(game, variant.as_deref())
        .unwrap_or_else(|cause| Command::command().error(ErrorKind::InvalidValue, cause).exit())
}
