//! Counting characters as people see them. The full Unicode tables would add 9 KB to the download, so this uses the
//! one that the standard library has, and the tests hold it against them.

const JOINER: char = '\u{200d}';

pub(super) fn count(text: &str) -> usize {
    let (mut count, mut previous, mut half_a_flag) = (0, None, false);
    for letter in text.chars() {
        let completes_flag = half_a_flag && is_flag_letter(letter);
        half_a_flag = is_flag_letter(letter) && !half_a_flag;
        let joins = completes_flag || previous == Some(JOINER) || leans_on_the_last(letter);
        count += usize::from(previous.is_none() || !joins);
        previous = Some(letter);
    }
    count
}

fn is_flag_letter(letter: char) -> bool {
    matches!(letter, '\u{1f1e6}'..='\u{1f1ff}')
}

fn leans_on_the_last(letter: char) -> bool {
    match u32::from(letter) {
        // Skin tones, and the vowels and endings of a Korean syllable.
        0x1f3fb..=0x1f3ff | 0x1160..=0x11ff => true,
        // The Indian scripts share one layout, with their signs in these places.
        code @ 0x900..0xd80 if matches!(code & 0x7f, 0x01..=0x03 | 0x3e..=0x4d) => true,
        // Accents, joiners and all else that cannot be printed alone are escaped by number.
        _ => letter.escape_debug().nth(1) == Some('u') && !letter.is_whitespace(),
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use unicode_segmentation::UnicodeSegmentation;

    #[test]
    fn it_agrees_with_unicode_on_names_in_many_scripts() {
        let names = "Zoe\u{308} O'Neil|Nguye\u{302}\u{303}n|👨‍👩‍👧‍👦👍🏽❤️|🇧🇷🇩🇪🇯|🏴󠁧󠁢󠁳󠁣󠁴󠁿1️⃣|مُحَمَّد|שָׁלוֹם|Дарья|李\u{3000}小龙|\u{1112}\u{1161}\u{11ab}글|राहुल|முருகன்|สมศักดิ์";
        for name in names.split('|') {
            assert_eq!(super::count(name), name.graphemes(true).count(), "{name}");
        }
    }
}
