//! Bit strings written six bits to a character, in the URL-safe Base64 alphabet.

use super::seat::Seat;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

#[derive(Default)]
pub struct Writer {
    digits: Vec<u8>,
    length: usize,
}

impl Writer {
    pub fn bits(&mut self, value: usize, width: usize) {
        for place in (0..width).rev() {
            if self.length.is_multiple_of(6) {
                self.digits.push(0);
            }
            self.digits[self.length / 6] |= ((value >> place & 1) as u8) << (5 - self.length % 6);
            self.length += 1;
        }
    }

    pub fn flag(&mut self, set: bool) {
        self.bits(set.into(), 1);
    }

    pub fn seat(&mut self, seat: Seat) {
        self.bits(seat.index(), 1);
    }

    /// Writes a number of any size, as LEB128.
    pub fn number(&mut self, mut value: u64) {
        while value > 0x7f {
            self.bits(0x80 | (value & 0x7f) as usize, 8);
            value >>= 7;
        }
        self.bits(value as usize, 8);
    }

    /// Code points take three bytes at most this way, where UTF-8 takes four.
    pub fn text(&mut self, text: &str) {
        self.number(text.chars().count() as u64);
        text.chars().for_each(|letter| self.number(letter.into()));
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|byte| self.bits((*byte).into(), 8));
    }

    /// Writes whether there is a value, and gives it back to be written.
    pub fn some<'a, T>(&mut self, value: &'a Option<T>) -> Option<&'a T> {
        self.flag(value.is_some());
        value.as_ref()
    }

    /// Writes how many bits `write` writes, and then those bits. A reader can so pass over what it does not know.
    pub fn section(&mut self, write: impl FnOnce(&mut Self)) {
        let mut inner = Self::default();
        write(&mut inner);
        self.number(inner.length as u64);
        for (nth, digit) in inner.digits.into_iter().enumerate() {
            let width = (inner.length - 6 * nth).min(6);
            self.bits(usize::from(digit >> (6 - width)), width);
        }
    }

    /// The bits as bytes, with zeros up to a multiple of `block` bytes.
    pub fn padded(mut self, block: usize) -> Vec<u8> {
        while !self.length.is_multiple_of(8 * block) {
            self.flag(false);
        }
        Reader::new(&self.finish()).rest()
    }

    pub fn finish(self) -> String {
        self.digits.into_iter().map(|digit| char::from(ALPHABET[usize::from(digit)])).collect()
    }
}

/// Each read gives `None` where the bits run out or make no sense.
pub struct Reader<'a> {
    digits: &'a [u8],
    position: usize,
    end: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { digits: text.as_bytes(), position: 0, end: 6 * text.len() }
    }

    pub fn bits(&mut self, width: usize) -> Option<usize> {
        if self.position + width > self.end {
            return None;
        }
        let mut value = 0;
        for _ in 0..width {
            let digit = match *self.digits.get(self.position / 6)? {
                letter @ b'A'..=b'Z' => letter - b'A',
                letter @ b'a'..=b'z' => letter - b'a' + 26,
                digit @ b'0'..=b'9' => digit - b'0' + 52,
                b'-' => 62,
                b'_' => 63,
                _ => return None,
            };
            value = value << 1 | usize::from(digit >> (5 - self.position % 6) & 1);
            self.position += 1;
        }
        Some(value)
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.bits(1)? == 1)
    }

    pub fn seat(&mut self) -> Option<Seat> {
        self.one_of(&Seat::BOTH, 1)
    }

    /// Reads a position in `choices`, which is `width` bits long.
    pub fn one_of<T: Copy>(&mut self, choices: &[T], width: usize) -> Option<T> {
        choices.get(self.bits(width)?).copied()
    }

    pub fn number(&mut self) -> Option<u64> {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.bits(8)? as u64;
            value |= (byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }

    pub fn count(&mut self) -> Option<u32> {
        self.number()?.try_into().ok()
    }

    pub fn text(&mut self) -> Option<String> {
        (0..self.count()?).map(|_| char::from_u32(self.count()?)).collect()
    }

    pub fn bytes<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        let mut bytes = [0; COUNT];
        self.fill(&mut bytes).map(|()| bytes)
    }

    pub fn fill(&mut self, bytes: &mut [u8]) -> Option<()> {
        bytes.iter_mut().try_for_each(|byte| self.bits(8).map(|bits| *byte = bits as u8))
    }

    /// Every whole byte that is left.
    pub fn rest(&mut self) -> Vec<u8> {
        std::iter::from_fn(|| self.bits(8)).map(|byte| byte as u8).collect()
    }

    /// Reads what [`Writer::some`] began.
    pub fn some<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.flag()? { read(self).map(Some) } else { Some(None) }
    }

    /// Moves past what [`Writer::section`] wrote, and gives a reader of just that.
    pub fn section(&mut self) -> Option<Self> {
        let (length, start) = (self.count()? as usize, self.position);
        self.position = start.checked_add(length).filter(|end| *end <= self.end)?;
        Some(Self { digits: self.digits, position: start, end: self.position })
    }

    /// Whether every bit of a section has been read.
    pub fn is_at_end(&self) -> bool {
        self.position == self.end
    }

    /// Whether only the padding of the last character is left.
    pub fn is_spent(&self) -> bool {
        self.position.div_ceil(6) == self.digits.len()
    }
}

/// The text of whatever `write` writes.
pub fn written(write: impl FnOnce(&mut Writer)) -> String {
    let mut out = Writer::default();
    write(&mut out);
    out.finish()
}
