//! The fight club. Only the builds are spoken, as nobody has a say in the dice.

use crate::arena::protocol::{Dialect, Refusal};
use crate::games::build::{Build, BuiltFight, Move};
use crate::games::{AnyMove, AnyOptions, GameDefinition};

impl Dialect for BuiltFight {
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions = AnyOptions::Build;
    const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::Build;

    fn is_over(view: &Option<[Build; 2]>) -> bool {
        view.is_some()
    }

    fn say(chosen: &Move) -> String {
        Self::secret_text(chosen).unwrap_or_default()
    }

    fn hear(&self, answer: &str) -> Result<Move, Refusal> {
        Ok(Move::Build(answer.parse()?))
    }

    fn saw(view: &mut Option<[Build; 2]>, words: &[&str]) -> Result<(), Refusal> {
        let [own, theirs] = words else { return Err("Give two builds, each like 5,5,0.".into()) };
        *view = Some([own.parse::<Build>()?.check()?, theirs.parse::<Build>()?.check()?]);
        Ok(())
    }

    fn noticed(view: &Option<[Build; 2]>) -> Vec<[Build; 2]> {
        Vec::from_iter(*view)
    }
}
