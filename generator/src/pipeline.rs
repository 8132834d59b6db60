//! The steps of a build, in order: read, render, check, write.

use crate::folders::Folders;
use crate::problem::Problems;
use crate::site::Site;
use crate::{check, read, render, report, write};
use std::time::Instant;

pub fn checked_site(folders: &Folders) -> Result<Site, Problems> {
    let site = render::render(&read::read(folders)?)?;
    check::check(site)
}

pub fn build(folders: &Folders) -> Result<Site, Problems> {
    let start = Instant::now();
    write::refuse_overlap(folders)?;
    let mut site = checked_site(folders)?;
    render::finish(&mut site)?;
    write::write(&site, &folders.out)?;
    report::built(&site, &folders.out, start.elapsed());
    Ok(site)
}
