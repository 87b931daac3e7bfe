//! The native command line.

mod dialects;
mod names;
mod protocol;

use std::io;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::play::Level;
use crate::rules::battleship::Battleship;
use crate::rules::rpsls::Rpsls;
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::x99::X99;
use names::{Contest, GameName};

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
    },
}

/// Runs the `arena` command on the process's arguments.
pub fn run() -> ExitCode {
    let finished = match Command::parse() {
        Command::Bot { game, variant, level, seed } => serve(contests(Some(game), variant)[0], level, seed),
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
fn contests(game: Option<GameName>, variant: Option<String>) -> Vec<Contest> {
    Contest::matching(game, variant.as_deref())
        .unwrap_or_else(|cause| Command::command().error(ErrorKind::InvalidValue, cause).exit())
}

fn serve(contest: Contest, level: Level, seed: u64) -> io::Result<()> {
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    match contest {
        Contest::Rpsls(options) => protocol::serve::<Rpsls>(options, level, seed, input, output),
        Contest::X99 => protocol::serve::<X99>((), level, seed, input, output),
        Contest::TicTacToe => protocol::serve::<TicTacToe>(Default::default(), level, seed, input, output),
        Contest::Battleship(options) => protocol::serve::<Battleship>(options, level, seed, input, output),
    }
}
