//! The steps of a build, in order: read, render, check, write.

use crate::folders::Folders;
use crate::manifest::Manifest;
use crate::problem::{Problem, Problems};
use crate::read::Occasion;
use crate::site::Site;
use crate::{check, read, render, report, write};
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Mode {
    /// A warning is an error.
    pub strict: bool,
    /// Drafts are published, and so nothing is written: what is on the disk may be uploaded.
    pub drafts: bool,
    /// No problems are summed up.
    pub lists_all: bool,
}

pub fn checked_site(folders: &Folders, mode: Mode) -> Result<Site, Problems> {
    let rendered = read::read(folders, Occasion::now(mode.drafts)?).and_then(|content| {
        let site = render::render(&content)?;
        Ok((check::check(&content, &site), site))
    });
    let (problems, site) = rendered.map_err(|problems| problems.quoted(read::source))?;
    let problems = if mode.strict { problems.strict() } else { problems }.quoted(read::source);
    if problems.has_errors() {
        return Err(problems);
    }
    report::warnings(problems, mode.lists_all);
    report::hosts(&site);
    Ok(site)
}

pub fn build(folders: &Folders, mode: Mode) -> Result<Site, Problems> {
    let start = Instant::now();
    refuse_harm(folders, mode)?;
    let mut site = checked_site(folders, mode)?;
    render::finish(&mut site)?;
    if mode.drafts {
        report::previewed(&site);
    } else {
        write::write(&site, folders)?;
        report::built(&site, &folders.out, start.elapsed());
    }
    report::files(&site);
    Ok(site)
}

/// Refuses a command that would write over its sources, or over a site that other sources made.
pub fn refuse_harm(folders: &Folders, mode: Mode) -> Result<(), Problem> {
    write::refuse_overlap(folders)?;
    if mode.drafts { Ok(()) } else { Manifest::read(&folders.out).refuse_other_sources(folders) }
}
