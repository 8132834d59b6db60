//! What a page weighs on a first visit.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

use flate2::{Compression, write::GzEncoder};

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory")
}

/// The page and the files that its markup loads, by `gzip -9`. The dice are left out of a play page.
pub fn first_visit(site: &Path, page: &str) -> usize {
    let file = site.join(page);
    let html = std::fs::read_to_string(&file).expect("the page was built");
    let loaded = html.split('<').filter_map(|tag| {
        let tag = tag.split('>').next()?;
        let fetched = ["stylesheet", "preload", "icon", "manifest"]
            .iter()
            .any(|kind| tag.starts_with(&format!("link rel=\"{kind}\"")));
        let address =
            tag.split_once(if fetched { " href=\"" } else { " src=\"" })?.1.split('"').next()?;
        let aside = address.starts_with("data:")
            || page.ends_with("play.html") && address.contains("dice/");
        (!aside).then(|| file.with_file_name(address))
    });
    let files: BTreeSet<_> = loaded.chain([file.clone()]).collect();
    files.iter().map(|file| gzip(&std::fs::read(file).expect("a file of the site")).len()).sum()
}
