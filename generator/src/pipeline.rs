//! The steps of a build, in order: read, render, check, write.

use crate::folders::Folders;
use crate::problem::Problems;
use crate::site::Site;
use crate::{check, read, render, report, write};
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Mode {
    /// A warning is an error.
    pub strict: bool,
    /// Drafts are published, and so nothing is written: what is on the disk may be uploaded.
    pub drafts: bool,
}

pub fn checked_site(folders: &Folders, mode: Mode) -> Result<Site, Problems> {
    let rendered = read::read(folders, mode.drafts).and_then(|content| {
        let site = render::render(&content)?;
        Ok((check::check(&content, &site), site))
    });
    let (problems, site) = rendered.map_err(|problems| problems.quoted(read::source))?;
    let problems = if mode.strict { problems.strict() } else { problems }.quoted(read::source);
    if problems.has_errors() {
        return Err(problems);
    }
    report::warnings(&problems);
    Ok(site)
}

pub fn build(folders: &Folders, mode: Mode) -> Result<Site, Problems> {
    let start = Instant::now();
    write::refuse_overlap(folders)?;
    let mut site = checked_site(folders, mode)?;
    render::finish(&mut site)?;
    if mode.drafts {
        report::previewed(&site);
    } else {
        write::write(&site, &folders.out)?;
        report::built(&site, &folders.out, start.elapsed());
    }
    Ok(site)
}
