//! Text as input methods send it.

/// The text with its full-width letters, digits, signs and spaces as their ASCII selves.
///
/// ```
/// assert_eq!(rules::narrow("Ｃ４、Ｅ３　－２５"), "C4,E3 -25");
/// ```
pub fn narrow(text: &str) -> String {
    text.chars().map(narrow_char).collect()
}

/// [`narrow`] for one character.
pub fn narrow_char(wide: char) -> char {
    match wide {
        '！'..='～' => char::from((wide as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' | '\u{a0}' => ' ',
        '、' => ',',
        '。' => '.',
        '−' | 'ー' => '-',
        other => other,
    }
}
