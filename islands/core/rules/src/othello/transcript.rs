//! Transcripts as other programs write them.

/// Reduces a pasted transcript to a move list. It drops move numbers, written passes, results,
/// PGN tags and comments, and reads GGF's `B[f5]`. Anything else stays, for the rules to refuse.
///
/// ```
/// assert_eq!(rules::othello::tidy_transcript("1. F5 D6 2. C3 -- 33-31"), "f5d6c3");
/// ```
pub fn tidy_transcript(text: &str) -> String {
    let mut moves = String::new();
    for word in without_asides(&crate::narrow(text).to_ascii_lowercase())
        .split(|c: char| c.is_ascii_punctuation() || c.is_whitespace())
    {
        let word = word.trim_start_matches(|c: char| c.is_ascii_digit());
        moves.push_str(&word.replace("pass", "").replace("pa", "").replace("ps", ""));
    }
    moves
}

fn without_asides(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(open) = rest.find(['[', '{']) {
        let Some(length) = rest[open..].find([']', '}']) else {
            break;
        };
        // In GGF, the letters before a bracket name what it holds.
        let before = rest[..open].trim_end_matches(|c: char| c.is_ascii_alphabetic());
        kept.push_str(before);
        if matches!(&rest[before.len()..open], "b" | "w") {
            kept.extend(rest[open + 1..open + length].split('/').next());
        }
        kept.push(' ');
        rest = &rest[open + length + 1..];
    }
    kept + rest
}
