//! Whether an email address and a stake look like ones.

/// Something, `@`, and a domain of at least two labels. Any script will do.
pub fn is_email(text: &str) -> bool {
    let text = text.trim();
    let Some((user, domain)) = text.split_once('@') else {
        return false;
    };
    let stray = |c: char| c.is_whitespace() || c.is_control() || "@,;:<>()[]\\\"".contains(c);
    let label = |label: &str| {
        let known = label.chars().all(|c| !c.is_ascii() || c.is_ascii_alphanumeric() || c == '-');
        known && !label.is_empty() && !label.starts_with('-') && !label.ends_with('-')
    };
    text.len() <= 254
        && !user.contains(stray)
        && !domain.contains(stray)
        && user.split('.').all(|part| !part.is_empty())
        && domain.split('.').all(label)
        && domain.rsplit_once('.').is_some_and(|(_, top)| top.len() > 1)
}

/// Whether an amount is above 0, or `None` if the text is no amount. It may have a currency on either
/// side, a point or a comma before its decimals, and thousands set apart.
pub fn stake_is_positive(text: &str) -> Option<bool> {
    let (negative, text) = without_sign(text.trim());
    let (also_negative, amount) = without_sign(without_currency(text));
    let plain = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let with_decimals = amount.rsplit_once(['.', ',']).is_some_and(|(whole, decimals)| {
        let point = amount.as_bytes()[whole.len()];
        let whole_is_sound =
            whole.is_empty() || is_whole(whole) && !whole.bytes().any(|byte| byte == point);
        whole_is_sound && !decimals.is_empty() && plain(decimals)
    });
    let above_zero = amount.bytes().any(|byte| (b'1'..=b'9').contains(&byte));
    (with_decimals || is_whole(amount)).then_some(above_zero && !negative && !also_negative)
}

fn without_sign(text: &str) -> (bool, &str) {
    text.strip_prefix(['-', '−']).map_or((false, text), |rest| (true, rest))
}

fn without_currency(text: &str) -> &str {
    const CURRENCIES: [&str; 12] =
        ["€", "$", "£", "¥", "₹", "euros", "eurot", "euroa", "euro", "eur", "usd", "kr"];
    let stripped = CURRENCIES.iter().find_map(|unit| {
        let before =
            text.split_at_checked(unit.len()).filter(|parts| parts.0.eq_ignore_ascii_case(unit));
        let after = text
            .split_at_checked(text.len().checked_sub(unit.len())?)
            .filter(|parts| parts.1.eq_ignore_ascii_case(unit));
        before.map(|parts| parts.1).or(after.map(|parts| parts.0))
    });
    stripped.unwrap_or(text).trim()
}

/// Digits, either unbroken or in threes.
fn is_whole(text: &str) -> bool {
    let groups: Vec<&str> =
        text.split([' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '.', ',']).collect();
    let digits = groups
        .iter()
        .all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit()));
    digits
        && (groups.len() == 1
            || groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stakes() {
        for text in [
            "5",
            "12.50",
            "12,50",
            "1 000",
            "10 €",
            "€10",
            " 0,01 ",
            ".5",
            "1,000.50",
            "1.000,50",
            "1\u{a0}000 EUR",
            "1,000,000",
        ] {
            assert_eq!(stake_is_positive(text), Some(true), "{text}");
        }
        for text in ["0", "0,00", "-5", "−5 €", "€-5", "0 €"] {
            assert_eq!(stake_is_positive(text), Some(false), "{text}");
        }
        for text in [
            "",
            "€",
            "abc",
            "1e2",
            "1.2.3",
            "1 0",
            "5.",
            "NaN",
            "Infinity",
            "10 apples",
            "€5€",
            "1,000,5",
        ] {
            assert_eq!(stake_is_positive(text), None, "{text}");
        }
    }

    #[test]
    fn emails() {
        for text in
            ["a@b.fi", " first.last+tag@mail.example.org ", "jüri@näide.ee", "o'brien@example.com"]
        {
            assert!(is_email(text), "{text}");
        }
        for text in [
            "",
            "a",
            "a@b",
            "@b.fi",
            "a@.fi",
            "a@b.",
            "a b@c.fi",
            "a@b@c.fi",
            "a..b@c.fi",
            "a@b..fi",
            "a@-b.fi",
            "a@b,fi",
        ] {
            assert!(!is_email(text), "{text}");
        }
    }
}
