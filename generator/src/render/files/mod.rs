//! The files that serve the pages: copies, feeds, what hosts read, the service worker and the zip.

mod archive;
pub mod copies;
pub mod feed;
pub mod hosts;
mod offline;
mod packing;
pub mod redirects;
mod sitemap;

use crate::problem::Problem;
use crate::site::{File, Offline, Site, WORKER, ZIP};

/// A visitor does not download a larger picture of an owner's unasked. Nothing else is stored ahead that
/// Parlour has not made.
const LARGEST_AHEAD: u64 = 200_000;

/// Adds the two files that are made from all the others.
pub fn finish(site: &mut Site) -> Result<(), Problem> {
    let mut unstored = Vec::new();
    for (path, file) in site.files.iter_mut().filter(|(_, file)| file.offline.is_ahead()) {
        if file.body.held().is_none() && file.body.length() > LARGEST_AHEAD {
            file.offline = Offline::AsRead;
            unstored.push(path.clone());
        }
    }
    site.too_large.push(("Over 200 KB, and so stored for offline play only once seen", unstored));
    site.add(WORKER.to_owned(), File::new(offline::worker(site)?, Offline::Nobody))?;
    if !site.has_zip {
        return Ok(());
    }
    let (zip, left_out) = archive::zip(packing::parcels(site)?)?;
    site.too_large.push(("Not in the zip, which must stay under 25 MB", left_out));
    site.add(ZIP.to_owned(), File::new(zip, Offline::Nobody))
}
