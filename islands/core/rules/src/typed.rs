//! Text as input methods send it.

/// The text with its full-width letters, digits, signs and spaces as their ASCII selves.
///
/// ```
/// assert_eq!(rules::to_half_width("Ｃ４、Ｅ３　－２５"), "C4,E3 -25");
/// ```
pub fn to_half_width(text: &str) -> String {
    text.chars().map(half_width_char).collect()
}

/// [`to_half_width`] for one character.
pub fn half_width_char(wide: char) -> char {
    match wide {
        '！'..='～' => char::from((wide as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' | '\u{a0}' => ' ',
        '、' => ',',
        '。' => '.',
        '−' | 'ー' => '-',
        other => other,
    }
}
