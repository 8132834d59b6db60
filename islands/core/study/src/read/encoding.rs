//! Which encoding a game file is in, and its text without the marks of the system that saved it.

/// The label to decode a file by. Most programs write UTF-8, whatever they state. Otherwise SGF may name its
/// encoding, and SGF and PGN are Latin-1 by their standards.
pub fn charset(bytes: &[u8]) -> &str {
    match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => stated(bytes).unwrap_or("windows-1252"),
    }
}

/// SGF's `CA[…]`, unless it claims UTF-8, which the bytes have disproved.
fn stated(bytes: &[u8]) -> Option<&str> {
    let at = bytes.windows(3).position(|three| three == b"CA[")? + 3;
    let label = str::from_utf8(bytes[at..].split(|&byte| byte == b']').next()?).ok()?.trim_ascii();
    (!label.is_empty() && !label.to_ascii_lowercase().starts_with("utf")).then_some(label)
}

/// Every line then ends in `\n`.
pub fn plain_lines(text: &str) -> String {
    // DOS ends a file with Ctrl-Z, and some programs with the zero that ends their strings.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    let mut lines = text.split('\r');
    let mut plain = lines.next().unwrap_or("").to_owned();
    lines.for_each(|line| plain.extend(["\n", line.strip_prefix('\n').unwrap_or(line)]));
    plain
}
