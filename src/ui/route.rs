use crate::play::Level;
use crate::rules::GameKind;

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Computer,
    TwoPlayers,
    Watch,
}

impl Mode {
    pub(super) const ALL: [Self; 3] = [Self::Computer, Self::TwoPlayers, Self::Watch];

    pub(super) fn of(levels: [Option<Level>; 2]) -> Self {
        match levels {
            [None, None] => Self::TwoPlayers,
            [Some(_), Some(_)] => Self::Watch,
            _ => Self::Computer,
        }
    }

    /// The seats for this mode, keeping the levels of any computers that stay.
    pub(super) fn seat(self, [one, two]: [Option<Level>; 2]) -> [Option<Level>; 2] {
        [
            (self == Self::Watch).then(|| one.unwrap_or_default()),
            (self != Self::TwoPlayers).then(|| two.unwrap_or_default()),
        ]
    }

    fn slug(self) -> &'static str {
        ["computer", "two-players", "watch"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Route {
    Home,
    Game(GameKind, Option<Mode>),
    Rules(GameKind),
    Replay(String),
    History,
    Daily,
    Settings,
    NotFound,
}

impl Route {
    /// `path` is the address after its `#`.
    pub(super) fn parse(path: &str) -> Self {
        // A chat app may take the punctuation after a link for part of it, and browsers percent-encode some of that.
        let path = path.split('%').next().unwrap_or_default().trim_end_matches(|letter| ".,;:!?)]'*".contains(letter));
        if let Some(record) = path.strip_prefix("/replay/") {
            return Self::Replay(record.to_owned());
        }
        let parts: Vec<_> = path.strip_suffix('/').unwrap_or(path).splitn(4, '/').collect();
        let kind = GameKind::ALL.iter().copied().find(|kind| parts.get(1) == Some(&kind.slug()));
        match (parts.as_slice(), kind) {
            ([""], _) => Self::Home,
            (["", "history"], _) => Self::History,
            (["", "daily"], _) => Self::Daily,
            (["", "settings"], _) => Self::Settings,
            (["", _], Some(kind)) => Self::Game(kind, None),
            (["", _, "rules"], Some(kind)) => Self::Rules(kind),
            (["", _, slug], Some(kind)) if kind != GameKind::FightClub => {
                let mode = Mode::ALL.into_iter().find(|mode| mode.slug() == *slug);
                mode.map_or(Self::NotFound, |mode| Self::Game(kind, Some(mode)))
            }
            _ => Self::NotFound,
        }
    }

    pub(super) fn href(&self) -> String {
        match self {
            Self::Home | Self::NotFound => "#/".to_owned(),
            Self::Game(kind, _) => format!("#/{}", kind.slug()),
            Self::Rules(kind) => format!("#/{}/rules", kind.slug()),
            Self::Replay(record) => format!("#/replay/{record}"),
            Self::History => "#/history".to_owned(),
            Self::Daily => "#/daily".to_owned(),
            Self::Settings => "#/settings".to_owned(),
        }
    }

    pub(super) fn page_title(&self) -> String {
        let (screen, suffix) = match self {
            Self::Home => return "Pocket Duels".to_owned(),
            Self::Game(kind, _) => (kind.title(), ""),
            Self::Rules(kind) => (kind.title(), " rules"),
            Self::Replay(_) => ("Replay", ""),
            Self::History => ("History", ""),
            Self::Daily => ("Daily challenge", ""),
            Self::Settings => ("Settings", ""),
            Self::NotFound => ("Page not found", ""),
        };
        format!("{screen}{suffix} · Pocket Duels")
    }
}
