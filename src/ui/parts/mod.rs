//! What several screens share: the host of a session, the frame round a match, and cards about people.

mod cup_board;
mod dead_end;
mod ending;
mod form_picker;
mod head_to_head;
mod host;
mod ladder;
mod nameless;
mod playback;
mod players;
mod rooms;
mod stage;

pub use cup_board::{CupBoard, CupHeadline, ShareCup, next_game_label};
pub use dead_end::{BadLink, DeadEnd};
pub use ending::{Celebration, Emblem, Insight};
pub use form_picker::{FormPicker, family_title};
pub use head_to_head::{HeadToHeadRecord, RivalryRecord};
pub use host::{SessionHost, moment, use_session};
pub use ladder::{Introduction, LadderProgress, goal, use_ladder};
pub use nameless::{WhoseMatches, use_nameless_results};
pub use playback::{PaceMenu, RunButton};
pub use players::Players;
pub use rooms::{NoSeat, OwnNameField, PasteField, friend_of, offer_by, offered};
pub use stage::{StageFrame, narration};
