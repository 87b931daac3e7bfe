use super::Storage;
use super::key::Key;
use crate::matches::fields::Fields;
use crate::matches::{Player, RecordError, Token, read_players};
use crate::rules::{BySeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Device,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Device, Self::Light, Self::Dark];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Relaxed,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Relaxed, Self::Normal, Self::Fast, Self::Instant];

    /// How long a pause of `millis` lasts at this speed.
    pub fn scale(self, millis: u32) -> u32 {
        millis * [3, 2, 1, 0][self as usize] / 2
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The name of whoever plays next in each seat, and the seat's token.
    pub players: BySeat<Player>,
    pub theme: Theme,
    pub speed: Speed,
    pub sound: bool,
    /// Whether tic-tac-toe counts down to its next board.
    pub countdown: bool,
    /// Whether single letters are shortcuts.
    pub letter_keys: bool,
    /// How many unreadable entries the player has acknowledged.
    pub unreadable_seen: u32,
    pub install_offered: bool,
    pub sound_offered: bool,
    /// Whether Expert starts every match knowing nothing.
    pub memory_off: bool,
    /// Expert remembers no match that was begun before this, in milliseconds since 1970.
    pub forgot_at: u64,
    unknown: Fields,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            players: BySeat::from_fn(|seat| Player::new(seat, None)),
            theme: Theme::Device,
            speed: Speed::Normal,
            sound: false,
            countdown: true,
            letter_keys: true,
            unreadable_seen: 0,
            install_offered: false,
            sound_offered: false,
            memory_off: false,
            forgot_at: 0,
            unknown: Fields::default(),
        }
    }
}

impl Settings {
    /// Each seat's token. An import can leave both with the same one.
    pub fn tokens(&self) -> BySeat<Token> {
        match self.players.as_ref().map(|player| player.token) {
            BySeat(Token::Ring, Token::Ring) => BySeat(Token::Ring, Token::Cross),
            BySeat(one, two) if one == two => BySeat(one, Token::Ring),
            distinct => distinct,
        }
    }

    /// Taking the other seat's token hands them this seat's.
    pub fn set_token(&mut self, seat: Seat, token: Token) {
        let tokens = self.tokens();
        self.players[seat].token = token;
        self.players[seat.other()].token =
            if tokens[seat.other()] == token { tokens[seat] } else { tokens[seat.other()] };
    }

    pub(super) fn parse(text: &str) -> Result<Self, RecordError> {
        let mut fields = Fields::parse(text)?;
        let switches = fields.take('w', |from| Some([from.flag()?, from.flag()?, from.flag()?]))?;
        let [sound, countdown, letter_keys] = switches;
        Ok(Self {
            players: fields.take('p', |from| read_players(from).filter(|seats| seats.iter().all(Player::is_person)))?,
            theme: fields.take('t', |from| from.one_of(&Theme::ALL, 6))?,
            speed: fields.take('v', |from| from.one_of(&Speed::ALL, 6))?,
            sound,
            countdown,
            letter_keys,
            unreadable_seen: fields.take_count('u')?,
            install_offered: fields.take_count('i')? > 0,
            sound_offered: fields.take_count('o')? > 0,
            memory_off: fields.take_count('m')? > 0,
            forgot_at: fields.take_any('f', |from| from.number())?.unwrap_or(0),
            unknown: fields,
        })
    }

    pub(super) fn to_text(&self) -> String {
        let mut fields = self.unknown.clone();
        fields.put('p', |out| self.players.iter().for_each(|player| player.write(out)));
        // The boot script reads this field too, to set the theme before the first paint.
        fields.put('t', |out| out.bits(self.theme as usize, 6));
        fields.put('v', |out| out.bits(self.speed as usize, 6));
        fields.put('w', |out| [self.sound, self.countdown, self.letter_keys].into_iter().for_each(|on| out.flag(on)));
        fields.put_count('u', self.unreadable_seen);
        fields.put_count('i', self.install_offered.into());
        fields.put_count('o', self.sound_offered.into());
        fields.put_count('m', self.memory_off.into());
        if self.forgot_at > 0 {
            fields.put('f', |out| out.number(self.forgot_at));
        }
        fields.to_text()
    }
}

impl Storage {
    pub fn settings(&self) -> Settings {
        self.read(&Key::Settings, Settings::parse).unwrap_or_default()
    }

    /// Edits what is stored now, so that another tab's changes to other settings stand.
    pub fn edit_settings(&self, edit: impl FnOnce(&mut Settings)) -> Settings {
        let mut settings = self.settings();
        edit(&mut settings);
        self.write(&Key::Settings, settings.to_text());
        settings
    }
}
