use yew::prelude::*;

use crate::storage::MatchId;
use crate::storage::history::Deleted;
use crate::storage::progress::Stake;
use crate::ui::app::use_app;
use crate::ui::text::{rival_name, t};

/// What Undo would bring back.
#[derive(Default)]
struct Bin {
    matches: Vec<Deleted>,
    /// What went with them.
    stakes: Vec<Stake>,
}

/// Gives a count of the changes to History, and a callback that deletes a match.
///
/// While the offer to undo is up, each further deletion joins it.
#[hook]
pub fn use_deleting() -> (u32, Callback<MatchId>) {
    let (app, bin, changes, redraw) = (use_app(), use_mut_ref(Bin::default), use_mut_ref(|| 0), use_force_update());
    let count = *changes.borrow();
    let changed = Callback::from(move |()| {
        *changes.borrow_mut() += 1;
        redraw.force_update();
    });
    let undo = {
        let (bin, changed) = (bin.clone(), changed.clone());
        app.callback(move |app, ()| {
            for deleted in bin.take().matches {
                app.storage.restore(&deleted);
            }
            changed.emit(());
        })
    };
    let delete = use_callback((), move |id, ()| {
        let mut bin = bin.borrow_mut();
        if app.toast.get().is_none() {
            *bin = Bin::default();
        }
        let stake = app.storage.stake_in(id).filter(|stake| !bin.stakes.contains(stake));
        bin.stakes.extend(stake);
        bin.matches.extend(app.storage.delete(id));
        let mut sentences = vec![t!(history.deleted, count = bin.matches.len())];
        sentences.extend(bin.stakes.iter().map(lost_with_it));
        app.tell_with_action(sentences.join(" "), Some((t!(common.undo), undo.clone())));
        changed.emit(());
    });
    (count, delete)
}

fn lost_with_it(stake: &Stake) -> String {
    match stake {
        Stake::Rung(rival) => t!(history.with_it.rung, name = rival_name(*rival)),
        Stake::Trophy => t!(history.with_it.trophy).to_string(),
        Stake::CupUnderWay => t!(history.with_it.cup).to_string(),
    }
}
