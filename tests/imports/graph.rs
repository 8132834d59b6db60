//! Which of the modules that share a folder imports which.

use crate::paths::{Mention, mentions};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub struct Graph(BTreeMap<String, BTreeSet<String>>);

impl Graph {
    /// From each file's path within the source folder, and its text.
    pub fn of(files: &[(String, String)]) -> Self {
        let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
        for (parent, source) in files {
            let folder = module_path(parent);
            let inside = || {
                let paths = files.iter().map(|(file, source)| (module_path(file), source));
                paths.filter(|(path, _)| path.len() > folder.len() && path.starts_with(&folder))
            };
            let modules: BTreeSet<&str> = inside().map(|(path, _)| path[folder.len()]).collect();
            let owners = owners(source, &modules);
            let named = |module: &str| [&folder[..], &[module]].concat().join("/");
            for (path, source) in inside() {
                let from = path[folder.len()];
                let used = mentions(source).into_iter().filter_map(|mention| {
                    owners.get(&name_in(&folder, &mention, &path)?).filter(|to| **to != from)
                });
                imports.entry(named(from)).or_default().extend(used.map(|to| named(to)));
            }
        }
        Self(imports)
    }

    /// The shortest circle through each module that is in one, as `a -> b -> a`.
    pub fn circles(&self) -> Vec<String> {
        let mut seen = BTreeSet::new();
        let circles = self.0.keys().filter_map(|module| self.shortest_circle(module));
        let distinct = circles.filter(|circle| seen.insert(BTreeSet::from_iter(circle.clone())));
        distinct.map(|circle| circle.join(" -> ")).collect()
    }

    fn shortest_circle<'a>(&'a self, start: &'a str) -> Option<Vec<&'a str>> {
        let (mut ways, mut reached) = (VecDeque::from([vec![start]]), BTreeSet::new());
        while let Some(way) = ways.pop_front() {
            for next in self.0[*way.last()?].iter().filter(|&next| reached.insert(next)) {
                let way = [&way[..], &[next]].concat();
                if next == start {
                    return Some(way);
                }
                ways.push_back(way);
            }
        }
        None
    }
}

fn module_path(file: &str) -> Vec<&str> {
    let path = file.trim_end_matches(".rs").trim_end_matches("/mod");
    if ["lib", "main"].contains(&path) { Vec::new() } else { path.split('/').collect() }
}

/// The module behind each name that a folder has: a module's own, or one that the folder's file takes from it.
fn owners<'a>(parent: &str, modules: &BTreeSet<&'a str>) -> BTreeMap<String, &'a str> {
    let mut owners = BTreeMap::new();
    for Mention { segments, name, .. } in mentions(parent) {
        let first = segments.iter().find(|part| !["crate", "self"].contains(&part.as_str()));
        owners.extend(first.and_then(|first| modules.get(&**first)).map(|&owner| (name, owner)));
    }
    owners.extend(modules.iter().map(|&module| (module.to_owned(), module)));
    owners
}

/// The name that a path in the module `file` looks up in `folder`, if it leads there.
fn name_in(folder: &[&str], mention: &Mention, file: &[&str]) -> Option<String> {
    let segments: Vec<&str> = mention.segments.iter().map(String::as_str).collect();
    let ups = segments.iter().take_while(|part| **part == "super").count();
    let whole = match segments.first() {
        Some(&"crate") => segments[1..].to_vec(),
        _ if ups > mention.depth => {
            [&file[..file.len().checked_sub(ups - mention.depth)?], &segments[ups..]].concat()
        }
        _ => return None,
    };
    whole.strip_prefix(folder)?.first().map(|&name| name.to_owned())
}
