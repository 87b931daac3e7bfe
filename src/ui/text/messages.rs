use std::fmt::{self, Display, Write};

use crate::browser::intl;

thread_local!(static LINES: Vec<&'static str> = include_str!(concat!(env!("OUT_DIR"), "/english.txt")).lines().collect());

#[allow(non_camel_case_types, non_upper_case_globals)]
pub(crate) mod keys {
    use super::{Display, Text, Who, fill};
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A message by its key: `t!(game.undo)` is a [`Text`], and `t!(game.ready, who = name)` a `String`.
///
/// A hole named `count` picks the plural, and one named `who` picks the wording for the reader.
macro_rules! t {
    (@value $hole:ident) => { $hole };
    (@value $hole:ident $value:expr) => { $value };
    ($($key:ident).+) => { $crate::ui::text::keys::$($key)::+ };
    ($($key:ident).+, $($hole:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::ui::text::keys::$($key)::+ { $($hole: &$crate::ui::text::t!(@value $hole $($value)?)),+ }.say()
    };
}
pub(crate) use t;

/// A message with no holes. It is known by its number, never by its wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text(u16);

/// Someone whom a message is about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Who {
    pub name: String,
    pub is_you: bool,
}

impl Text {
    pub(crate) fn number(self) -> u16 {
        self.0
    }

    pub(crate) fn wording(self) -> &'static str {
        LINES.with(|lines| lines[usize::from(self.0)])
    }

    fn wording_for(self, is_you: bool, count: Option<usize>) -> &'static str {
        let parts: Vec<_> = self.wording().split('\t').collect();
        let find = |plural: &str| {
            let suffix = match (is_you, plural) {
                (true, "") => "you".to_owned(),
                (true, _) => format!("you_{plural}"),
                (false, _) => plural.to_owned(),
            };
            parts.chunks(2).find(|pair| pair[0] == suffix).map(|pair| pair[1])
        };
        find(&count.map(intl::plural).unwrap_or_default()).or_else(|| find("other")).unwrap_or_default()
    }
}

/// In one pass, so that nothing in a player's text is ever taken for a hole.
fn fill(wording: &str, values: &[&dyn Display]) -> String {
    let mut text = String::new();
    for letter in wording.chars() {
        match values.get((letter as usize).wrapping_sub(1)) {
            Some(value) => drop(write!(text, "{value}")),
            None => text.push(letter),
        }
    }
    text
}

impl Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.wording())
    }
}

impl Display for Who {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)
    }
}
