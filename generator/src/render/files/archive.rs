//! The site as a zip, to play from a disk.

use super::packing::{Packed, Parcel};
use crate::problem::Problem;
use crate::site::{Offline, ZIP};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};
use rayon::prelude::*;
use std::io::Write;

/// Some hosts take no file above 25 MiB.
const LARGEST: u64 = 25_000_000;
/// A file's two headers with their dates, and its descriptor, without its name.
const PER_FILE: u64 = 30 + 46 + 2 * 9 + 16;
/// Every file's date, so that the same site gives the same bytes: 2 January 1980, which a zip can hold in any time zone.
const DATE: i64 = 315_619_200;
/// The records at the end, in their form for very many files.
const ENDING: u64 = 100;

/// The zip, and the paths that it has no room for, largest first.
pub fn zip(mut parcels: Vec<Parcel>) -> Result<(Vec<u8>, Vec<String>), Problem> {
    let is_extra = |parcel: &Parcel| parcel.file.offline == Offline::AsRead;
    parcels.sort_by_key(|parcel| (is_extra(parcel), parcel.weight()));
    let mut size = ENDING;
    let (mut kept, left_out): (Vec<_>, Vec<_>) = parcels.into_iter().partition(|parcel| {
        let grown = size + parcel.weight() + PER_FILE + 2 * parcel.path.len() as u64;
        size = if grown < LARGEST { grown } else { size };
        size == grown
    });
    kept.sort_unstable_by_key(|parcel| parcel.path);
    let pack = |mut parcel: Parcel| parcel.packed.take().map_or_else(|| parcel.pack(), Ok);
    let names: Vec<_> =
        kept.iter().map(|parcel| (parcel.path, parcel.file.body.length())).collect();
    let packed: Vec<Packed> = kept.into_par_iter().map(pack).collect::<Result<_, _>>()?;
    let zip =
        assemble(names.into_iter().zip(packed), size).map_err(|error| Problem::new(ZIP, error))?;
    Ok((zip, left_out.iter().rev().map(|parcel| parcel.path.to_owned()).collect()))
}

fn assemble<'a>(
    files: impl Iterator<Item = ((&'a str, u64), Packed)>,
    size: u64,
) -> Result<Vec<u8>, rawzip::Error> {
    let mut zip = ZipArchiveWriter::new(Vec::with_capacity(size as usize));
    for ((path, length), Packed { stream, checksum }) in files {
        let file = zip.new_file(path).compression_method(CompressionMethod::DEFLATE);
        let file = file.last_modified(UtcDateTime::from_unix(DATE));
        let (mut entry, _) = file.unix_permissions(0o100_644).start()?;
        entry.write_all(&stream)?;
        entry.finish(DataDescriptorOutput::new(checksum, length))?;
    }
    zip.finish()
}
