//! Playing a friend on another device: the list of rooms, the links that lead into one, and the room itself.

mod connection;
mod hub;
mod inviting;
mod links;
mod list;
mod name;
mod paste;
mod room;
mod seating;
mod wording;

pub(super) use connection::card as connection_card;
pub(super) use hub::{reread, start};
pub(super) use inviting::invite;
pub(super) use links::open;
pub(super) use list::{awaiting, list};
pub(super) use room::room;
