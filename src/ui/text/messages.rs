use std::fmt::{self, Display};

use yew::html::IntoPropValue;
use yew::virtual_dom::VText;
use yew::{AttrValue, Html};

use crate::browser::{intl, language};

/// The marks around a value whose direction is its own.
pub const ISOLATES: [char; 3] = ['\u{2068}', '\u{2067}', '\u{2069}'];
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/english.txt"));

thread_local! {
    static LINES: Vec<&'static str> = language::table().map_or(ENGLISH, |table| table.leak()).lines().collect();
    static IS_RIGHT_TO_LEFT: bool = language::is_right_to_left();
}

#[allow(non_camel_case_types, non_upper_case_globals)]
pub mod keys {
    use super::{Count, Display, Text, Who, fill};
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
pub struct Text(u16);

/// A whole number, grouped as the language groups it.
pub struct Count(pub usize);

/// Someone whom a message is about.
#[derive(Clone, Debug, PartialEq)]
pub struct Who {
    pub name: String,
    pub is_you: bool,
}

impl Text {
    pub fn wording(self) -> &'static str {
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
            Some(value) => text += &isolate(value.to_string()),
            None => text.push(letter),
        }
    }
    text
}

/// Keeps a value that may run against the page's direction from reordering the words and figures around it.
fn isolate(value: String) -> String {
    let [by_first_letter, right_to_left, end] = ISOLATES;
    let start = match (IS_RIGHT_TO_LEFT.with(bool::clone), value.chars().any(runs_leftward)) {
        // A list of isolated items has no first letter of its own.
        (true, true) => right_to_left,
        (false, false) => return value,
        _ if value.bytes().all(|byte| byte.is_ascii_digit()) => return value,
        _ => by_first_letter,
    };
    format!("{start}{value}{end}")
}

/// Unicode's blocks for right-to-left scripts, and the controls that turn text that way.
fn runs_leftward(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(letter, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
        || matches!(letter, '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{2067}')
}

impl Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.wording())
    }
}

impl IntoPropValue<AttrValue> for Text {
    fn into_prop_value(self) -> AttrValue {
        self.wording().into()
    }
}

impl IntoPropValue<Option<AttrValue>> for Text {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.wording().into())
    }
}

impl IntoPropValue<Html> for Text {
    fn into_prop_value(self) -> Html {
        VText::new(self.wording()).into()
    }
}

impl Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&intl::whole(self.0))
    }
}

impl Display for Who {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)
    }
}
