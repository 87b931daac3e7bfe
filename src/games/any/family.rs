use super::kind::GameKind;

/// A game with all its forms, such as tic-tac-toe. Each form is a [`GameKind`], with its own matches and scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family(GameKind);

impl Family {
    pub fn all() -> impl Iterator<Item = Self> {
        GameKind::ALL.iter().copied().filter(|kind| kind.slug() == kind.info().family).map(Self)
    }

    pub fn of(kind: GameKind) -> Self {
        Self::from_slug(kind.info().family).expect("a family has the name of its oldest form")
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::all().find(|family| family.slug() == slug)
    }

    pub fn slug(self) -> &'static str {
        self.0.slug()
    }

    pub fn oldest_form(self) -> GameKind {
        self.0
    }

    /// The default comes first. A form in which nobody takes a side comes last.
    pub fn forms(self) -> Vec<GameKind> {
        let mut forms: Vec<_> =
            GameKind::ALL.iter().copied().filter(|kind| kind.info().family == self.slug()).collect();
        forms.sort_by_key(|kind| !kind.info().has_seats);
        forms
    }

    pub fn default_form(self) -> GameKind {
        self.forms()[0]
    }

    /// The forms that two friends can play.
    pub fn friend_forms(self) -> Vec<GameKind> {
        self.forms().into_iter().filter(|kind| kind.info().has_seats).collect()
    }

    /// What a friend is offered unless the player chooses otherwise.
    pub fn friend_form(self) -> GameKind {
        self.forms().into_iter().find(|kind| kind.info().suits_friends).unwrap_or_else(|| self.default_form())
    }
}
