//! `arena load` and `arena party`: the app's own logic, a thread for each player, through one real relay.

mod device;
pub(super) mod matches;
pub(super) mod party;
