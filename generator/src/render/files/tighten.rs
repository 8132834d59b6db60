//! Leaving out of scripts what only their readers need.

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
