use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

/// A player's or fighter's name, exactly as typed: 1 to 24 characters in any script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("Enter a name.")]
    Empty,
    #[error("A name can have 24 characters at most.")]
    TooLong,
    #[error("A name cannot hold line breaks or control characters.")]
    Control,
}

impl Name {
    /// In characters as people see them: a family emoji is one.
    pub const MAX_LENGTH: usize = 24;
    /// One such character can take any number of bytes. The longest emoji takes 35.
    const MAX_BYTES: usize = 1_000;

    pub fn new(text: &str) -> Result<Self, NameError> {
        Self::of_at_most(Self::MAX_LENGTH, text)
    }

    /// Reads a name from a save or a link. It may be longer than a typed one, because the way characters are counted
    /// changes between versions of Unicode and of this app, and a name that was once accepted must still open.
    pub fn saved(text: &str) -> Result<Self, NameError> {
        Self::of_at_most(3 * Self::MAX_LENGTH, text)
    }

    fn of_at_most(max_length: usize, text: &str) -> Result<Self, NameError> {
        if text.len() > Self::MAX_BYTES || text.graphemes(true).count() > max_length {
            Err(NameError::TooLong)
        } else if text.trim().is_empty() {
            Err(NameError::Empty)
        } else if text.chars().any(|letter| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}')) {
            Err(NameError::Control)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    /// For a field that may be left empty.
    pub fn optional(text: &str) -> Result<Option<Self>, NameError> {
        (!text.trim().is_empty()).then(|| Self::new(text)).transpose()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name as it is compared with others. Phone keyboards add capitals and spaces of their own.
    pub fn spelling(&self) -> String {
        self.0.trim().to_lowercase()
    }

    /// For a name that is written in the code, and so needs no check.
    pub fn preset(text: &'static str) -> Self {
        Self(text.to_owned())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_kept_as_typed_or_refused_with_the_cause() {
        for text in ["<b>&\"/#%,😀 علي", " a ", &"😀".repeat(24), &"👨‍👩‍👧‍👦".repeat(24), &"e\u{301}".repeat(24)]
        {
            assert_eq!(Name::new(text).unwrap().as_str(), text);
        }
        assert_eq!(Name::new("  "), Err(NameError::Empty));
        assert_eq!(Name::new(&"a".repeat(25)), Err(NameError::TooLong));
        assert_eq!(Name::new(&"👨‍👩‍👧‍👦".repeat(25)), Err(NameError::TooLong));
        assert_eq!(Name::new(&format!("a{}", "\u{301}".repeat(500))), Err(NameError::TooLong));
        assert_eq!(Name::new("a\nb"), Err(NameError::Control));
    }

    #[test]
    fn a_saved_name_opens_even_if_it_now_counts_as_longer() {
        // Saves hold names in which a letter after a joiner was counted as part of the one before it.
        let joined = "a\u{200d}b".repeat(24);
        assert_eq!((Name::new(&joined), Name::saved(&joined).map(drop)), (Err(NameError::TooLong), Ok(())));
        assert_eq!(Name::saved(&"a".repeat(73)), Err(NameError::TooLong));
    }
}
