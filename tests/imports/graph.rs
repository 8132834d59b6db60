//! Which of a crate's top-level modules imports which.

use crate::paths::{Mention, mentions};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub struct Graph(BTreeMap<String, BTreeSet<String>>);

impl Graph {
    /// From each file's path within the source folder, and its text.
    pub fn of(files: &[(String, String)]) -> Self {
        let is_root = |file: &&(String, String)| ["lib.rs", "main.rs"].contains(&&*file.0);
        let root = &files.iter().find(is_root).expect("the crate has a root").1;
        let files = || files.iter().filter(|file| !is_root(file));
        let modules: BTreeSet<&str> = files().map(|file| module_path(&file.0)[0]).collect();
        // A name in the root may be a module, or something that the root takes from one.
        let mut owners = BTreeMap::new();
        for Mention { segments, name, .. } in mentions(root) {
            let first = segments.iter().find(|part| !["crate", "self"].contains(&part.as_str()));
            owners
                .extend(first.and_then(|first| modules.get(&**first)).map(|&owner| (name, owner)));
        }
        owners.extend(modules.iter().map(|&module| (module.to_owned(), module)));
        let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
        for (file, source) in files() {
            let path = module_path(file);
            let used = mentions(source).into_iter().filter_map(|mention| {
                owners.get(name_in_root(&mention, path.len())?).filter(|owner| **owner != path[0])
            });
            imports.entry(path[0].to_owned()).or_default().extend(used.map(|&to| to.to_owned()));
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
    file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect()
}

/// The name that a path looks up in the crate's root, from a file that many modules down.
fn name_in_root(mention: &Mention, file_depth: usize) -> Option<&String> {
    let ups = mention.segments.iter().take_while(|part| *part == "super").count();
    match &mention.segments[..] {
        [first, name, ..] if first == "crate" => Some(name),
        segments => segments.get(ups).filter(|_| ups == file_depth + mention.depth),
    }
}
