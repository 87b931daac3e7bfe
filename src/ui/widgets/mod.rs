//! The small components that every screen is made of. They set all words as text.

mod art;
mod button;
mod charts;
mod controls;
mod face;
mod grid;
mod layout;
mod page;
mod playback;

pub use art::{Confetti, GamePicture, Icon, Svg, TokenMark};
pub use button::Button;
pub use charts::{LineChart, Meter, TallyMeter, Tile};
pub use controls::{Choice, Choices, Menu, Slider, Switch, TextField};
pub use face::{Face, Mood};
pub use grid::{CellLook, Grid, place_of};
pub use layout::{Card, Deferred, EmptyState, Folded, Held, Line, StatusLines, Tone, Working};
pub use page::{BarLink, MuteButton, Page};
pub use playback::{PaceMenu, RunButton, Stepping};
