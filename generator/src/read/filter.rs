//! Which files are left out for their paths: `exclude` and `include`, over the private names.

use super::private;
use super::reason::Reason;
use glob::MatchOptions;

#[derive(Default)]
pub struct Filter {
    pub exclude: Vec<Pattern>,
    pub include: Vec<Pattern>,
}

/// A name or a path, with wildcards. It matches at any depth or, if it begins with `/`, from the top of the
/// content or of a language.
pub struct Pattern {
    pub written: String,
    pub line: usize,
    /// With wildcards, and letter for letter, as brackets may well be part of a name.
    globs: Vec<glob::Pattern>,
    is_path: bool,
    is_for_folders: bool,
}

impl Pattern {
    /// It may begin with the path of the `content` folder, as the names in messages do.
    pub fn parse(written: &str, line: usize, content: &str) -> Result<Self, String> {
        let plain = written.trim().replace('\\', "/").to_lowercase();
        let text = plain.trim_start_matches("./").trim_matches('/');
        if text.is_empty() || text.starts_with('!') || text.contains('{') && text.contains(',') {
            return Err(format!(
                "\"{written:.80}\" is not one name or path; write each by itself, as \"*.xlsx\" or \"notes/\""
            ));
        }
        let starts: &[&str] = if plain.starts_with('/') { &["", "??/", "??-*/"] } else { &["**/"] };
        let within =
            text.strip_prefix(&format!("{}/", content.trim_matches(['.', '/']).to_lowercase()));
        let paths =
            starts.iter().map(|start| (*start, text)).chain(within.map(|within| ("", within)));
        let globs = paths
            .flat_map(|(start, text)| {
                [text.to_owned(), glob::Pattern::escape(text)].map(|text| [start, &text].concat())
            })
            .filter_map(|text| glob::Pattern::new(&text).ok());
        Ok(Self {
            written: written.to_owned(),
            line,
            globs: globs.collect(),
            is_path: text.contains('/'),
            is_for_folders: plain.ends_with('/'),
        })
    }

    fn matches(&self, path: &str, is_folder: bool) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let path = path.to_lowercase();
        (is_folder || !self.is_for_folders)
            && self.globs.iter().any(|glob| glob.matches_with(&path, options))
    }

    /// Whether it matches a file, or a folder that holds it.
    pub fn covers(&self, path: &str) -> bool {
        outwards(path, false).any(|(path, is_folder)| self.matches(path, is_folder))
    }
}

impl Filter {
    /// Why a file or a folder is left out. Including a folder does not take back what is private within
    /// it, and only a pattern with a `/` in it reaches into a folder that is left out.
    pub fn reason(&self, path: &str, is_folder: bool) -> Option<Reason> {
        for (path, is_folder) in outwards(path, is_folder) {
            let matching = |pattern: &&Pattern| pattern.matches(path, is_folder);
            match self.include.iter().filter(matching).map(|pattern| pattern.is_path).max() {
                Some(true) => return None,
                Some(false) => continue,
                None => {}
            }
            if let Some(pattern) = self.exclude.iter().find(matching) {
                return Some(Reason::Excluded(pattern.written.clone()));
            }
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            let is_language =
                folder.find('-').unwrap_or(folder.len()) == 2 && !folder.contains('/');
            if let Some(reason) = private::reason(name, is_folder, folder.is_empty() || is_language)
            {
                return Some(reason);
            }
        }
        None
    }

    /// Whether `include` names this very file or folder.
    pub fn includes(&self, path: &str, is_folder: bool) -> bool {
        self.include.iter().any(|pattern| pattern.matches(path, is_folder))
    }

    /// Whether `include` names a path through a folder of this name.
    pub fn leads_through(&self, name: &str) -> bool {
        self.include.iter().any(|pattern| pattern.written.contains(&format!("{name}/")))
    }
}

/// A path and then each folder that holds it, each with whether it is a folder.
fn outwards(path: &str, is_folder: bool) -> impl Iterator<Item = (&str, bool)> {
    let folders = path.rmatch_indices('/').map(|(end, _)| (&path[..end], true));
    [(path, is_folder)].into_iter().chain(folders)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_and_private_names_decide_what_is_left_out() {
        let patterns = |texts: &[&str]| -> Vec<Pattern> {
            texts.iter().map(|text| Pattern::parse(text, 1, "./my site/").unwrap()).collect()
        };
        let filter = Filter {
            exclude: patterns(&[
                "*.xlsx",
                r"notes\old",
                "/top.pdf",
                "scan [1].pdf",
                "ÄÄNET/",
                "my site/en/k/",
            ]),
            include: patterns(&["_notes/", "open.xlsx", "_private/menu.md", ".domains"]),
        };
        let left_out = "A.XLSX en/notes/old/a.md top.pdf en/top.pdf en/k/a.md äänet/a.mp3 _private/open.xlsx _notes/id_rsa \
            _notes/a.md~ en/README.md a.old.md a.md.save.1 .env.local x/.git/config dump.sql.gz _config.yml";
        let kept = "docs/top.pdf st.old.town.md en/äänet open.xlsx en/_notes/a.md _private/menu.md .domains docs/README.md \
            _posts/a.md news/_index.md _redirects _DSC0001.JPG secrets.md old.md save/key.png .well-known/a";
        for path in left_out.split_whitespace().chain([
            "scan [1].pdf",
            "a - Copy (2).md",
            "a copy.md",
            "a (1).md",
        ]) {
            assert!(filter.reason(path, false).is_some(), "{path}");
        }
        for path in kept.split_whitespace() {
            assert!(filter.reason(path, false).is_none(), "{path}");
        }
    }
}
