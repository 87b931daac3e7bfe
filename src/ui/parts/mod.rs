//! What several screens share: the host of a session, the frame round a match, and cards about people.

mod cup_board;
mod dead_end;
mod ending;
mod form_picker;
mod head_to_head;
mod history_tabs;
mod host;
mod ladder;
mod link_to_share;
mod nameless;
mod party;
mod rooms;
mod scrubber;
mod so_far;
mod sound_offer;
mod stage;
mod storage_warning;

pub use cup_board::{CupBoard, CupHeadline, CupTrack, Portrait, ShareCup, next_game_label};
pub use dead_end::{BadLink, DeadEnd};
pub use ending::{Celebration, Emblem, Insight};
pub use form_picker::{FormPicker, family_title};
pub use head_to_head::{HeadToHeadRecord, RivalryRecord};
pub use history_tabs::HistoryTabs;
pub use host::{SessionHost, moment, use_session};
pub use ladder::{Introduction, LadderProgress, Stars, goal, use_ladder};
pub use link_to_share::{Code, LinkToShare};
pub use nameless::{WhoseMatches, use_nameless_results};
pub use party::{BackToParty, PartyCard, consequence_in_words, reason_in_words};
pub use rooms::{NoSeat, OwnNameField, PasteField, friend_of, offer_by, offered};
pub use scrubber::{Scrub, Scrubber, use_cursor};
pub use so_far::MatchSoFar;
pub use sound_offer::SoundOffer;
pub use stage::{StageFrame, narration};
pub use storage_warning::use_storage_warning;
