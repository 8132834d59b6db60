//! The parts of the site that an `.htaccess` keeps from the public.

use regex_lite::Regex;

pub const HTACCESS: &str = ".htaccess";

pub struct Guard {
    /// The source that sets it.
    pub source: String,
    /// Its folder in the site: empty, or ending in `/`.
    folder: String,
    names: Names,
}

/// Which files of the folder, at any depth, a guard covers.
#[derive(Clone)]
enum Names {
    All,
    Glob(glob::Pattern),
    Regex(Regex),
}

#[derive(Default)]
pub struct Guards(Vec<Guard>);

impl Guards {
    /// Takes in the `text` of an `.htaccess`. Any rule that may refuse someone makes a guard.
    pub fn add(&mut self, source: &str, folder: &str, text: &str) {
        let (mut names, mut is_for_readers) = (Names::All, true);
        for line in text.lines().map(str::trim) {
            let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let (word, rest) = (word.to_lowercase(), rest.trim_end_matches('>').trim());
            let who = rest.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
            let is_everyone = ["all granted", "from all"].contains(&&*who);
            match &*word {
                "<files" if !rest.starts_with('~') => {
                    names =
                        glob::Pattern::new(rest.trim_matches('"')).map_or(Names::All, Names::Glob);
                }
                "<files" | "<filesmatch" => {
                    let pattern = rest.trim_start_matches(['~', ' ']).trim_matches('"');
                    // An expression that cannot be read may match any name.
                    let regex = Regex::new(pattern).or_else(|_| Regex::new(""));
                    names = regex.map_or(Names::All, Names::Regex);
                }
                "</files>" | "</filesmatch>" => names = Names::All,
                "<limit" => is_for_readers = who.contains("get"),
                "<limitexcept" => is_for_readers = !who.contains("get"),
                "</limit>" | "</limitexcept>" => is_for_readers = true,
                _ if !is_for_readers => {}
                "require" | "allow" if is_everyone => {}
                "require" | "allow" | "deny" => {
                    let (source, folder) = (source.to_owned(), folder.to_owned());
                    self.0.push(Guard { source, folder, names: names.clone() });
                }
                _ => {}
            }
        }
    }

    /// Each guard over a path of the site, with the part of the site that it keeps the path within.
    pub fn over<'a>(&'a self, path: &'a str) -> impl Iterator<Item = (&'a Guard, &'a str)> {
        let name = path.rsplit('/').next().unwrap_or(path);
        let near = self.0.iter().filter(move |guard| path.starts_with(&guard.folder));
        near.filter_map(move |guard| match &guard.names {
            Names::All => Some((guard, &*guard.folder)),
            Names::Glob(glob) => glob.matches(name).then_some((guard, path)),
            Names::Regex(regex) => regex.is_match(name).then_some((guard, path)),
        })
    }

    /// The smallest such part. `None` where there is none, or it is the whole site.
    pub fn scope<'a>(&'a self, path: &'a str) -> Option<&'a str> {
        let scopes = self.over(path).map(|guard| guard.1).filter(|scope| !scope.is_empty());
        scopes.max_by_key(|scope| scope.len())
    }

    /// Whether the file at `from` may show or name anything of the one at `path`.
    pub fn allow(&self, from: &str, path: &str) -> bool {
        self.scope(path).is_none_or(|scope| from.starts_with(scope))
    }
}

#[cfg(test)]
mod tests {
    use super::Guards;

    #[test]
    fn a_rule_that_may_refuse_someone_guards_what_it_applies_to() {
        for (text, scope) in [
            ("AuthType Basic\r\n  require valid-user", Some("club/")),
            ("Order deny,allow\nDeny from all", Some("club/")),
            ("Order allow,deny\nAllow from 10.0.0.1", Some("club/")),
            ("<RequireAny>\nRequire ip 10.0.0.1\n</RequireAny>", Some("club/")),
            ("<Files \"phones.*\">\nRequire user ann\n</Files>", Some("club/a/phones.html")),
            (
                "<FilesMatch \"\\.html$\">\nRequire all denied\n</FilesMatch>",
                Some("club/a/phones.html"),
            ),
            ("<Files ~ \"^(?!index)\">\nRequire all denied\n</Files>", Some("club/a/phones.html")),
            ("<Files .ht*>\nRequire all denied\n</Files>\nRequire valid-user", Some("club/")),
            ("<Files .ht*>\nRequire all denied\n</Files>", None),
            ("<LimitExcept GET POST>\nRequire all denied\n</LimitExcept>", None),
            ("<Limit GET>\nRequire user ann\n</Limit>", Some("club/")),
            ("# Require valid-user\nRequire all  granted\nAllow from all\nOptions -Indexes", None),
        ] {
            let mut guards = Guards::default();
            guards.add("club/.htaccess", "club/", text);
            assert_eq!(guards.scope("club/a/phones.html"), scope, "{text}");
            assert_eq!(guards.scope("clubs/phones.html"), None, "{text}");
        }
    }
}
