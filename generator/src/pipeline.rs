//! The steps of a build, in order: read, render, check, write.

use crate::folders::Folders;
use crate::problem::Problems;
use crate::site::Site;
use crate::{check, read, render, report, write};
use std::time::Instant;

/// With `strict`, a warning is an error.
pub fn checked_site(folders: &Folders, strict: bool) -> Result<Site, Problems> {
    let site = check::check(render::render(&read::read(folders)?)?)?;
    let mut problems = Problems::default();
    if strict {
        problems.extend(site.remarks.warnings.iter().cloned());
    } else {
        report::warnings(&site);
    }
    problems.or(site)
}

pub fn build(folders: &Folders, strict: bool) -> Result<Site, Problems> {
    let start = Instant::now();
    write::refuse_overlap(folders)?;
    let mut site = checked_site(folders, strict)?;
    render::finish(&mut site)?;
    write::write(&site, &folders.out)?;
    report::built(&site, &folders.out, start.elapsed());
    Ok(site)
}
