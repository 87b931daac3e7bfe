/// Why a typed number was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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

/// Reads a whole number as people type it: " 30 ", "030" and "30.0" are all 30. Huge ones saturate.
pub(super) fn parse(text: &str) -> Result<u16, NumberError> {
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Missing);
    }
    let negated = text.strip_prefix(['-', '−']);
    let unsigned = negated.or(text.strip_prefix('+')).unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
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
