//! Rock paper scissors, in all its forms.

use crate::arena::protocol::{Dialect, Refusal};
use crate::games::one_throw::{self, OneThrow};
use crate::games::rpsls::{self, Gesture, GestureNotInPlay, Rpsls};
use crate::games::x99::{Plan, X99};
use crate::games::{AnyMove, AnyOptions};
use crate::rules::Game;

impl Dialect for Rpsls {
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions = AnyOptions::Rpsls;
    const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::Rpsls;

    fn is_over(_: &rpsls::View) -> bool {
        false
    }

    fn say(gesture: &Gesture) -> String {
        gesture.noun().to_lowercase()
    }

    fn hear(&self, answer: &str) -> Result<Gesture, Refusal> {
        Ok(Gesture::from_name(answer).ok_or(GestureNotInPlay)?)
    }

    fn saw(view: &mut rpsls::View, words: &[&str]) -> Result<(), Refusal> {
        let [own, theirs] = words else { return Err("Name two throws, as in `saw rock paper`.".into()) };
        let in_play = |gesture: &Gesture| Self::new(&view.options).check(gesture).is_ok();
        let read = |name| Gesture::from_name(name).filter(in_play).ok_or(GestureNotInPlay);
        let round = [read(own)?, read(theirs)?];
        view.rounds.push(round);
        Ok(())
    }

    fn noticed(view: &rpsls::View) -> Vec<[Gesture; 2]> {
        view.rounds.clone()
    }
}

impl Dialect for OneThrow {
    const ANY_OPTIONS: fn(one_throw::Options) -> AnyOptions = AnyOptions::OneThrow;
    const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::OneThrow;

    fn is_over(view: &rpsls::View) -> bool {
        view.rounds.last().is_some_and(|[own, theirs]| own != theirs)
    }

    fn say(gesture: &Gesture) -> String {
        Rpsls::say(gesture)
    }

    fn hear(&self, answer: &str) -> Result<Gesture, Refusal> {
        self.throws().hear(answer)
    }

    fn saw(view: &mut rpsls::View, words: &[&str]) -> Result<(), Refusal> {
        Rpsls::saw(view, words)
    }

    fn noticed(view: &rpsls::View) -> Vec<[Gesture; 2]> {
        Rpsls::noticed(view)
    }
}

impl Dialect for X99 {
    const ANY_OPTIONS: fn(Self::Options) -> AnyOptions = AnyOptions::X99;
    const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::X99;

    fn is_over(view: &Option<[Plan; 2]>) -> bool {
        view.is_some()
    }

    fn say(plan: &Plan) -> String {
        plan.to_string()
    }

    fn hear(&self, answer: &str) -> Result<Plan, Refusal> {
        Ok(answer.parse()?)
    }

    fn saw(view: &mut Option<[Plan; 2]>, words: &[&str]) -> Result<(), Refusal> {
        let [own, theirs] = words else { return Err("Give two plans, each like rock30,rock60,paper9.".into()) };
        *view = Some([own.parse()?, theirs.parse()?]);
        Ok(())
    }

    fn noticed(view: &Option<[Plan; 2]>) -> Vec<[Plan; 2]> {
        Vec::from_iter(*view)
    }
}
