//! Where a file's own words came from, so that what is wrong in them can be traced.

use crate::problem::Problem;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Origin {
    pub file: String,
    pub links: Vec<Link>,
    /// The anchors that a Markdown page's own text has, sorted.
    pub anchors: Vec<String>,
    /// What its policy must allow beyond the site: each a directive, and a source for it.
    pub embeds: BTreeSet<(&'static str, String)>,
    /// What is wrong in the source. The checker reports it with the broken links, so that one run finds all.
    pub problems: Vec<Problem>,
}

impl Origin {
    pub fn of(file: String) -> Self {
        Self { file, ..Self::default() }
    }

    pub fn has_anchor(&self, id: &str) -> bool {
        self.anchors.binary_search_by(|anchor| anchor.as_str().cmp(id)).is_ok()
    }
}

/// A link into the site.
pub struct Link {
    pub written: String,
    pub line: usize,
    /// The path in the site that it leads to.
    pub target: String,
    /// As written, without its `#`.
    pub fragment: String,
    /// The page does without it, so a fault in it is only a warning.
    pub is_warning_only: bool,
}
