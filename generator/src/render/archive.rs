//! The whole site as a zip, to play from a disk.

use crate::site::{File, Site};
use rayon::prelude::*;
use std::io::Cursor;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// Files to a batch. It is fixed, so that the bytes do not depend on the number of cores.
const BATCH: usize = 8;
const COMPRESSED: [&str; 7] = [".gif", ".png", ".jpg", ".jpeg", ".webp", ".zip", ".mp4"];

pub fn zip(site: &Site) -> ZipResult<Vec<u8>> {
    let files: Vec<(&String, &File)> = site.files.iter().collect();
    let batches: Vec<Vec<u8>> = files.par_chunks(BATCH).map(batch).collect::<ZipResult<_>>()?;
    let mut whole = ZipWriter::new(Cursor::new(Vec::new()));
    for batch in batches {
        whole.merge_archive(ZipArchive::new(Cursor::new(batch))?)?;
    }
    Ok(whole.finish()?.into_inner())
}

fn batch(files: &[(&String, &File)]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, file) in files {
        let options = match COMPRESSED.iter().any(|ending| path.ends_with(ending)) {
            true => SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored),
            false => SimpleFileOptions::DEFAULT
                .compression_method(CompressionMethod::Deflated)
                .compression_level(Some(1)),
        };
        zip.start_file(path.as_str(), options)?;
        std::io::copy(&mut file.body.open()?, &mut zip)?;
    }
    Ok(zip.finish()?.into_inner())
}
