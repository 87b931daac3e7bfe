/// Plain facts about a game, which shared code reads in place of asking which game it has.
pub struct GameInfo {
    /// Its name in storage and in proofs. Each form of a game has its own.
    pub slug: &'static str,
    /// The name of the game that it is a form of, and of the form, in addresses.
    pub family: &'static str,
    pub form: &'static str,
    /// An invite to its family opens on this form, and not on the first.
    pub suits_friends: bool,
    /// People or computers make its moves. Only the sandbox has none: it is set up, and then the dice play it.
    pub has_seats: bool,
    /// Some moves are made in secret.
    pub has_secrets: bool,
    /// Once it is set up, the dice play it to its end.
    pub has_dice: bool,
    pub has_undo: bool,
    /// It matters who begins.
    pub has_opener: bool,
    /// A match is over in moments, so two computers go on to the next by themselves.
    pub is_brief: bool,
    /// After a person's match, a new one starts by itself after a countdown.
    pub starts_next_match: bool,
    /// Its matches are shown under a running score.
    pub keeps_score: bool,
    /// How long each step of a watched match stays up at normal speed.
    pub step_millis: u32,
    /// How long a person's move has the stage before the computer answers. A further move cuts it short.
    pub answer_millis: u32,
    /// The last step is shown in this many timed stages before the result.
    pub reveal_stages: usize,
    /// How long a deciding move that has no such stages is shown before the result.
    pub deciding_millis: u32,
}

impl GameInfo {
    /// A game in which two seats take turns, with nothing hidden.
    pub const fn new(slug: &'static str) -> Self {
        Self {
            slug,
            family: slug,
            form: "classic",
            suits_friends: false,
            has_dice: false,
            has_seats: true,
            has_secrets: false,
            has_undo: false,
            has_opener: true,
            is_brief: false,
            starts_next_match: false,
            keeps_score: false,
            step_millis: 700,
            answer_millis: 300,
            reveal_stages: 0,
            deciding_millis: 900,
        }
    }

    /// The same, for a further form of a game.
    pub const fn form_of(first: &Self, slug: &'static str) -> Self {
        Self { family: first.family, form: slug, ..Self::new(slug) }
    }
}
