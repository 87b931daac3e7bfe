/// Why a typed number was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("Enter a number.")]
    Missing,
    #[error("That is not a number. Use the digits 0 to 9.")]
    NotANumber,
    #[error("It cannot be negative.")]
    Negative,
    #[error("Use a whole number, not a fraction.")]
    Fractional,
    #[error("It cannot be zero. Use 1 or more.")]
    Zero,
    #[error("It can be {0} at most.")]
    Over(u16),
}

/// The zero of each script whose digits a phone's keyboard may give: Arabic, Persian, the Indian scripts, Thai, Lao,
/// Tibetan, Burmese, Khmer and full width.
const ZEROS: [u16; 17] = [
    0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xed0, 0xf20, 0x1040, 0x17e0,
    0xff10,
];

/// The ASCII for a typed character. Marks of text direction, which come along with a paste, have none.
fn plain(letter: char) -> Option<char> {
    let digit = ZEROS.iter().find_map(|zero| char::from_digit(u32::from(letter).checked_sub((*zero).into())?, 10));
    match letter {
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '٫' | '．' => Some('.'),
        '−' | '－' => Some('-'),
        _ => digit.or(Some(letter)),
    }
}

/// Reads a whole number as people type it: " 30 ", "030", "30.0", "30,0" and "٣٠" are all 30. Huge ones saturate.
pub fn parse_whole_number(text: &str) -> Result<u16, NumberError> {
    let text: String = text.chars().filter_map(plain).collect();
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Missing);
    }
    let negated = text.strip_prefix('-');
    let unsigned = negated.or(text.strip_prefix('+')).unwrap_or(text);
    // Three digits after a comma may well be thousands, so that is refused and not guessed at.
    let at_comma = unsigned.split_once(',').filter(|(_, fraction)| fraction.len() != 3);
    let (whole, fraction) = at_comma.or(unsigned.split_once('.')).unwrap_or((unsigned, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    if digits().next().is_none() || !digits().all(|digit| digit.is_ascii_digit()) {
        Err(NumberError::NotANumber)
    } else if negated.is_some() && digits().any(|digit| digit != b'0') {
        Err(NumberError::Negative)
    } else if fraction.bytes().any(|digit| digit != b'0') {
        Err(NumberError::Fractional)
    } else {
        Ok(whole.bytes().fold(0u16, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into())))
    }
}
