//! Leaving out of styles and scripts what only their readers need.

/// Drops comments and needless spaces from CSS, leaving strings as they are.
pub fn tighten(css: &str) -> String {
    let (mut tight, mut rest) = (String::with_capacity(css.len()), css);
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        match c {
            '/' if rest.starts_with("/*") => {
                length = rest.find("*/").map_or(rest.len(), |end| end + 2)
            }
            '"' | '\'' => {
                let closes = |&(at, _): &(usize, &str)| !rest[..=at].ends_with('\\');
                length =
                    rest[1..].match_indices(c).find(closes).map_or(rest.len(), |(at, _)| at + 2);
                tight += &rest[..length];
            }
            ' ' | '\n' | '\t' => {
                if !tight.is_empty() && !tight.ends_with([' ', '{', '}', ';', ',', ':']) {
                    tight.push(' ');
                }
            }
            '{' | '}' => {
                tight.truncate(tight.trim_end_matches([' ', ';']).len());
                tight.push(c);
            }
            _ => tight.push(c),
        }
        rest = &rest[length..];
    }
    tight
}

/// Drops indentation and whole-line comments. It is for `scripts/` alone, where no string spans lines.
pub fn tighten_script(script: &str) -> String {
    let code = |line: &&str| {
        !line.is_empty()
            && !["//", "* ", "*/"].iter().any(|start| line.starts_with(start))
            && *line != "*"
    };
    let comment = |line: &&str| {
        line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len())
    };
    script
        .lines()
        .map(str::trim)
        .filter(code)
        .filter(|line| !comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn tightening_keeps_strings_and_descendant_spaces() {
        let css = "/* note */\na :hover,\nb {\n  content: \"a;  /* } */\\\"\";\n  margin: calc(1px + 2px) 0;\n}\n";
        assert_eq!(
            super::tighten(css),
            "a :hover,b{content:\"a;  /* } */\\\"\";margin:calc(1px + 2px) 0}"
        );
    }

    #[test]
    fn no_string_in_the_scripts_spans_lines() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts");
        for file in std::fs::read_dir(folder).unwrap() {
            let path = file.unwrap().path();
            for line in super::tighten_script(&std::fs::read_to_string(&path).unwrap()).lines() {
                let goes_on = line.matches('`').count() % 2 == 1 || line.ends_with('\\');
                assert!(!goes_on, "{}: {line}", path.display());
            }
        }
    }
}
