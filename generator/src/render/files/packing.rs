//! The files for the zip, compressed. Their weights decide which of them it has room for.

use crate::problem::Problem;
use crate::site::{Audience, File, Offline, Site};
use flate2::{Compress, Compression, Crc, FlushCompress, Status};
use rayon::prelude::*;
use std::borrow::Cow;
use std::cell::RefCell;

/// A file's bytes as a deflate stream, and their checksum.
pub struct Packed {
    pub stream: Cow<'static, [u8]>,
    pub checksum: u32,
}

pub struct Parcel<'a> {
    pub path: &'a str,
    pub file: &'a File,
    /// A file that stays on the disk is packed only once it is known to be wanted.
    pub packed: Option<Packed>,
}

#[derive(Clone, Copy)]
enum Effort {
    None,
    Quick,
    /// As a web server's.
    Usual,
}

thread_local! {
    /// Setting one up takes longer than packing a page.
    static COMPRESSORS: [RefCell<Compress>; 3] =
        [0, 1, 6].map(|level| RefCell::new(Compress::new(Compression::new(level), false)));
}

/// Those of the files that are for everyone.
pub fn parcels(site: &Site) -> Result<Vec<Parcel<'_>>, Problem> {
    let files = site.files.iter().filter(|(_, file)| file.audience == Audience::Everyone);
    let files: Vec<_> = files.collect();
    // The files differ too much in size to be shared out in long runs.
    files.into_par_iter().with_max_len(4).map(|(path, file)| Parcel::new(path, file)).collect()
}

impl<'a> Parcel<'a> {
    pub fn new(path: &'a str, file: &'a File) -> Result<Self, Problem> {
        let mut parcel = Self { path, file, packed: None };
        parcel.packed = file.body.held().map(|_| parcel.pack()).transpose()?;
        Ok(parcel)
    }

    /// The most that it can weigh when compressed.
    pub fn weight(&self) -> u64 {
        let packed = self.packed.as_ref().map(|packed| packed.stream.len() as u64);
        packed.unwrap_or_else(|| most(self.file.body.length()))
    }

    pub fn pack(&self) -> Result<Packed, Problem> {
        let bytes = self.file.body.read()?;
        let mut checksum = Crc::new();
        checksum.update(&bytes);
        let made = || deflate(&bytes, self.effort()).or_else(|| deflate(&bytes, Effort::None));
        let stream = self.file.deflated.map(Cow::from).or_else(|| made().map(Cow::from));
        let stream = stream.ok_or_else(|| Problem::new(self.path, "this cannot be compressed"))?;
        Ok(Packed { stream, checksum: checksum.sum() })
    }

    fn effort(&self) -> Effort {
        let kind = mime_guess::from_path(self.path).first_raw().unwrap_or_default();
        let is_compressed = ["image/", "audio/", "video/", "application/zip"];
        match self.file.offline {
            _ if is_compressed.iter().any(|start| kind.starts_with(start))
                && !kind.ends_with("xml") =>
            {
                Effort::None
            }
            Offline::Everyone | Offline::Language(_) => Effort::Usual,
            Offline::AsRead | Offline::Nobody => Effort::Quick,
        }
    }
}

/// The length of a stream that holds its bytes as they are, with room to spare.
fn most(length: u64) -> u64 {
    length + length / 1000 + 16
}

/// `None` if the stream would be longer than [`most`].
fn deflate(bytes: &[u8], effort: Effort) -> Option<Vec<u8>> {
    COMPRESSORS.with(|compressors| {
        let mut compressor = compressors[effort as usize].borrow_mut();
        compressor.reset();
        let mut stream = Vec::with_capacity(most(bytes.len() as u64) as usize);
        let status = compressor.compress_vec(bytes, &mut stream, FlushCompress::Finish).ok()?;
        stream.shrink_to_fit();
        (status == Status::StreamEnd).then_some(stream)
    })
}
