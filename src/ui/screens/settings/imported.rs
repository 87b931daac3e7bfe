use crate::storage::backup::{Conflict, Imported};
use crate::ui::text::t;

type Counted = fn(usize) -> String;

/// What was added, what was kept and why, and what is left in the file.
pub(super) fn in_words(imported: &Imported) -> Vec<String> {
    let conflicts = |what| imported.conflicts.iter().filter(|conflicts| **conflicts == what).count();
    let counted: [(usize, Counted); 11] = [
        (imported.matches, |count| t!(imported.matches, count)),
        (imported.later_copies, |count| t!(imported.later_copies, count)),
        (imported.twins, |count| t!(imported.twins, count)),
        (imported.dailies, |count| t!(imported.dailies, count)),
        (imported.rooms, |count| t!(imported.rooms, count)),
        (imported.parties, |count| t!(imported.parties, count)),
        (imported.others, |count| t!(imported.others, count)),
        (imported.matches_left, |count| t!(imported.matches_left, count)),
        (imported.others_left, |count| t!(imported.others_left, count)),
        (conflicts(Conflict::Match), |count| t!(imported.kept.matches, count)),
        (conflicts(Conflict::Daily), |count| t!(imported.kept.dailies, count)),
    ];
    let settings = [
        (Conflict::Name, t!(imported.kept.names)),
        (Conflict::Token, t!(imported.kept.tokens)),
        (Conflict::Theme, t!(imported.kept.theme)),
        (Conflict::Preference, t!(imported.kept.preferences)),
        (Conflict::Options, t!(imported.kept.options)),
        (Conflict::AnyDraft, t!(imported.kept.draft)),
        (Conflict::Newer, t!(imported.kept.newer)),
    ];
    let mut lines: Vec<_> =
        counted.into_iter().filter(|(count, _)| *count > 0).map(|(count, say)| say(count)).collect();
    lines.extend(settings.into_iter().filter(|(what, _)| conflicts(*what) > 0).map(|(_, why)| why.to_string()));
    if lines.is_empty() {
        lines.push(t!(imported.nothing).to_string());
    }
    lines
}
