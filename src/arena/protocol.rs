//! `arena bot`: one command a line, each answered with one line. A refused line changes nothing.

use std::error::Error;
use std::io::{self, BufRead, Read, Write};

use crate::games::{AnyMove, AnyOptions, Bot, GameDefinition, Memory};
use crate::rules::{Dice, Level, Seat, Seeds, Step};

pub(super) const HELP: &str = "\
Commands, in either case, each answered with `ok`, a move or `error: <cause>`:
  new      Start a match, and forget the last unless started with --remember
  move     Say the move it would play now; nothing is played until a `saw`
           In Salvo, `move 3` asks for an opener's three shots
  saw ...  What happened:
             rpsls        saw spock rock  (its own throw first)
             x99          saw rock30,rock60,paper9 paper33,rock33,rock33
             tic-tac-toe  saw B2  (every mark of either side)
             fight-club   saw 5,5,0 0,0,10  (its own build first)
             battleship   saw B7 miss | saw B7 hit | saw B7 sunk B7 B8 B9
  fleet    Battleship only: say a fleet it would place";

/// In bytes. No command comes near it, and it bounds what a runaway client can make us hold.
pub(super) const LONGEST_LINE: usize = 1024;

/// Why a line was refused.
pub(super) type Refusal = Box<dyn Error>;

/// How one game is spoken, by a bot and by the referee of a series.
pub(super) trait Dialect: GameDefinition {
    /// These wrap the game's own types for a match's record.
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions;
    const ANY_MOVE: fn(Self::Move) -> AnyMove;
    /// What the bot sees when it is first asked to `move`.
    fn opening(options: &Self::Options) -> Self::View {
        Self::new(options).view(Seat::One)
    }

    fn is_over(view: &Self::View) -> bool;

    fn say(chosen: &Self::Move) -> String;

    /// How the referee asks for a move in this position.
    fn question(&self) -> String {
        "move".to_owned()
    }

    /// Reads the answer, which is in lower case.
    fn hear(&self, answer: &str) -> Result<Self::Move, Refusal>;

    /// What follows `saw` in each line that tells a seat of the step that has just been played.
    fn tell(&self, step: &Step<Self::Move>, seat: Seat) -> Vec<String> {
        vec![match step {
            Step::One(chosen) => Self::say(chosen),
            Step::Both(moves) => moves.as_ref().own_first(seat).map(Self::say).join(" "),
        }]
    }

    /// Applies the words after `saw`, given in lower case, or refuses them and changes nothing.
    fn saw(view: &mut Self::View, words: &[&str]) -> Result<(), Refusal>;

    /// The view to answer, if `move` has these words after it.
    fn asked(_view: &Self::View, _words: &[&str]) -> Result<Self::View, Refusal> {
        Err("`move` takes nothing after it.".into())
    }

    /// What the bot has seen of the other side in this match.
    fn noticed(_view: &Self::View) -> Vec<Self::Observation> {
        Vec::new()
    }

    /// What the bot sees when it is asked for a `fleet`, in a game that has them.
    fn placing(_options: &Self::Options) -> Option<Self::View> {
        None
    }
}

pub(super) struct Speaker<G: Dialect> {
    options: G::Options,
    level: Level,
    run: u64,
    match_seeds: Dice,
    /// Apart from the matches' seeds, so that asking for a fleet alters no shot.
    fleet_seeds: Dice,
    /// `None` if it forgets.
    memory: Option<Memory<G::Observation>>,
    bot: G::Bot,
    view: G::View,
}

impl<G: Dialect> Speaker<G> {
    pub fn new(options: G::Options, level: Level, run: u64, remembers: bool) -> Self {
        let mut match_seeds = Dice::stream(run, 0);
        let bot = G::Bot::new(level, Seeds { game: match_seeds.next_u64(), run });
        let memory = remembers.then(|| Memory::new(Vec::new()));
        Self {
            memory,
            view: G::opening(&options),
            options,
            level,
            run,
            match_seeds,
            fleet_seeds: Dice::stream(run, 1),
            bot,
        }
    }

    pub fn answer(&mut self, line: &[u8]) -> Result<String, Refusal> {
        if line.len() > LONGEST_LINE {
            return Err(format!("The line is over {LONGEST_LINE} bytes long.").into());
        }
        let line = str::from_utf8(line).map_err(|_| "The line is not UTF-8.")?.to_ascii_lowercase();
        // Files sent one after another may each begin with a byte order mark.
        let words: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        match words[..] {
            ["new"] => {
                self.bot = G::Bot::new(self.level, Seeds { game: self.match_seeds.next_u64(), run: self.run });
                self.memory = self.memory.take().map(|memory| memory.followed_by(Memory::new(G::noticed(&self.view))));
                if let Some(memory) = &self.memory {
                    self.bot.remember(memory.observations());
                }
                self.view = G::opening(&self.options);
                Ok("ok".to_owned())
            }
            ["move" | "saw", ..] if G::is_over(&self.view) => {
                Err("The match is over. Start another with `new`.".into())
            }
            ["move"] => Ok(G::say(&self.bot.choose(&self.view))),
            ["move", ref words @ ..] => Ok(G::say(&self.bot.choose(&G::asked(&self.view, words)?))),
            ["saw", ref seen @ ..] => G::saw(&mut self.view, seen).map(|()| "ok".to_owned()),
            ["fleet"] => {
                let view = G::placing(&self.options).ok_or("Only Battleship has fleets.")?;
                let seeds = Seeds { game: self.fleet_seeds.next_u64(), run: self.run };
                Ok(G::say(&G::Bot::new(self.level, seeds).choose(&view)))
            }
            [command @ ("new" | "fleet"), ..] => Err(format!("`{command}` takes nothing after it.").into()),
            _ => Err("A line starts with `new`, `move`, `saw` or `fleet`.".into()),
        }
    }
}

/// Answers until the input ends.
pub(super) fn serve<G: Dialect>(
    mut session: Speaker<G>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        if line.pop_if(|last| *last == b'\n').is_none() && line.len() > LONGEST_LINE {
            input.skip_until(b'\n')?;
        }
        let answer = session.answer(&line).unwrap_or_else(|cause| format!("error: {cause}"));
        output.write_all((answer + "\n").as_bytes())?;
        output.flush()?;
        line.clear();
    }
    Ok(())
}
