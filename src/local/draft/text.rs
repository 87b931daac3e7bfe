//! A draft as it is stored: its values, each as typed. A text field cannot hold a line break, so lines can part them.

use super::{Draft, FighterDraft, PairingDraft, PlanDraft};
use crate::matches::AnyOptions;
use crate::rules::battleship::{Berth, Cell, Direction, Layout};
use crate::rules::rpsls::Gesture;

const NEXT_ROUND: &str = "next";
/// Text fields are cut to fit well inside this many bytes, so it only guards the limit on a stored entry.
const MAX_BYTES: usize = 12_000;

/// `None` for one that is too long to store.
pub(crate) fn write(draft: &Draft) -> Option<String> {
    let text = match draft {
        Draft::NextRound => NEXT_ROUND.to_owned(),
        Draft::Plan(PlanDraft { gestures, strengths, last_edited }) => {
            format!("{}\n{}\n{last_edited}", gestures.map(Gesture::noun).join("\n"), strengths.join("\n"))
        }
        Draft::Fleet(arranged) => {
            let berth = |berth: &Berth| format!("{} {}", berth.anchor.index(), berth.direction as usize);
            arranged.layout.berths().iter().map(berth).collect::<Vec<_>>().join(",")
        }
        Draft::Pairing(pairing) => {
            pairing.0.each_ref().map(|fighter| format!("{}\n{}", fighter.name, fighter.stats.join("\n"))).join("\n")
        }
    };
    (text.len() <= MAX_BYTES).then_some(text)
}

/// `None` for a draft that is of no use under these options.
pub(crate) fn read(text: &str, options: &AnyOptions) -> Option<Draft> {
    let lines: Vec<_> = text.split('\n').collect();
    match (options, &lines[..]) {
        (AnyOptions::Rpsls(_), [NEXT_ROUND]) => Some(Draft::NextRound),
        (AnyOptions::X99(()), [one, two, three, first, second, third, last_edited]) => Some(Draft::Plan(PlanDraft {
            gestures: [classic(one)?, classic(two)?, classic(three)?],
            strengths: [first, second, third].map(|typed| (*typed).to_owned()),
            last_edited: last_edited.parse().ok().filter(|round| *round < 3)?,
        })),
        (AnyOptions::Battleship(options), [berths]) => {
            let layout = Layout::new(options.variant, berths.split(',').map(berth).collect::<Option<_>>()?);
            Some(Draft::Fleet(layout.ok()?.into()))
        }
        (AnyOptions::FightClub(_), fields) if fields.len() == 8 => {
            let typed = |field: usize| fields[field].to_owned();
            let fighter = |at| FighterDraft { name: typed(at), stats: [at + 1, at + 2, at + 3].map(typed) };
            Some(Draft::Pairing(Box::new(PairingDraft([0, 4].map(fighter)))))
        }
        _ => None,
    }
}

fn classic(noun: &str) -> Option<Gesture> {
    Gesture::CLASSIC.into_iter().find(|gesture| gesture.noun() == noun)
}

fn berth(text: &str) -> Option<Berth> {
    let (anchor, direction) = text.split_once(' ')?;
    let direction = *Direction::ALL.get(direction.parse::<usize>().ok()?)?;
    Some(Berth { anchor: Cell::from_index(anchor.parse().ok()?)?, direction })
}
