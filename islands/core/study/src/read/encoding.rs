//! A file's bytes as text.

/// Windows-1252 from 0x80 to 0x9f. The rest of it is Latin-1.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16 with or without its mark, or else Windows-1252. Every line then ends in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => wide(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => wide(bytes, u16::from_be_bytes),
        _ => narrow(bytes),
    };
    // DOS ends a file with Ctrl-Z, and some programs with the zero that ends their strings.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    let mut lines = text.split('\r');
    let mut plain = lines.next().unwrap_or("").to_owned();
    lines.for_each(|line| plain.extend(["\n", line.strip_prefix('\n').unwrap_or(line)]));
    plain
}

fn wide(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let units = pairs.iter().map(|&pair| unit(pair)).chain(odd.first().map(|_| 0xfffd));
    char::decode_utf16(units).map(|c| c.unwrap_or('\u{fffd}')).collect()
}

/// Files that were joined may be in both encodings, so each stray byte is taken by itself.
fn narrow(bytes: &[u8]) -> String {
    let windows = |&byte: &u8| {
        WINDOWS.chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(char::from(byte))
    };
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(windows));
    }
    text
}
