//! One component for each address.

mod cup;
mod daily;
mod friends;
mod habits;
mod history;
mod home;
mod ladder;
mod local;
mod party;
mod players;
mod progress;
mod replay;
mod room;
mod rules;
mod settings;
mod ways;

pub use cup::CupScreen;
pub use daily::Daily;
pub use friends::{Friends, Inviting, LinkScreen};
pub use habits::Habits;
pub use history::History;
pub use home::{Home, StaticHome};
pub use ladder::LadderScreen;
pub use local::LocalGame;
pub use party::{NewParty, PartyScreen};
pub use players::PlayersScreen;
pub use progress::ProgressScreen;
pub use replay::ReplayScreen;
pub use room::RoomScreen;
pub use rules::RulesScreen;
pub use settings::SettingsScreen;
pub use ways::Ways;
