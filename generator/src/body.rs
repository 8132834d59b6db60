//! A file's bytes. Text is held in memory, and anything else stays on the disk until it is copied.

use crate::problem::Problem;
use base64::prelude::*;
use std::borrow::Cow;
use std::fs;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// A larger picture is not put inside a page.
const LARGEST_EMBEDDED: u64 = 500_000;
const CHUNK: usize = 1 << 16;

#[derive(Clone)]
pub enum Body {
    Held(Cow<'static, [u8]>),
    /// These pieces, end to end. A photo has several, with its metadata cut out between them.
    OnDisk {
        path: PathBuf,
        pieces: Vec<Piece>,
    },
}

#[derive(Clone)]
pub enum Piece {
    OfFile(Range<u64>),
    New(Vec<u8>),
}

impl From<Vec<u8>> for Body {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Held(bytes.into())
    }
}

impl From<String> for Body {
    fn from(text: String) -> Self {
        text.into_bytes().into()
    }
}

impl From<&'static [u8]> for Body {
    fn from(bytes: &'static [u8]) -> Self {
        Self::Held(bytes.into())
    }
}

impl Body {
    pub fn on_disk(path: &Path, length: u64) -> Self {
        Self::OnDisk { path: path.to_owned(), pieces: vec![Piece::OfFile(0..length)] }
    }

    pub fn length(&self) -> u64 {
        match self {
            Self::Held(bytes) => bytes.len() as u64,
            Self::OnDisk { pieces, .. } => pieces.iter().map(Piece::length).sum(),
        }
    }

    /// The bytes, if they are in memory, as those of pages and of Markdown, TOML and CSS files are.
    pub fn held(&self) -> Option<&[u8]> {
        match self {
            Self::Held(bytes) => Some(bytes),
            Self::OnDisk { .. } => None,
        }
    }

    /// All the bytes at once. The caller knows the file to be small.
    pub fn read(&self) -> Result<Cow<'_, [u8]>, Problem> {
        match self {
            Self::Held(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::OnDisk { path, .. } => {
                let mut bytes = Vec::with_capacity(self.length() as usize);
                let read = self.open().and_then(|mut file| file.read_to_end(&mut bytes));
                read.map(|_| bytes.into()).map_err(|error| {
                    error.downcast().unwrap_or_else(|error| Problem::path(path, error))
                })
            }
        }
    }

    /// The bytes a part at a time. An error names the file.
    pub fn open(&self) -> io::Result<Box<dyn BufRead + '_>> {
        Ok(match self {
            Self::Held(bytes) => Box::new(&**bytes),
            Self::OnDisk { path, pieces } => {
                let named = |error| io::Error::other(Problem::path(path, error));
                let file = fs::File::open(path).map_err(named)?.take(0);
                let joined = Joined { file, new: &[], rest: pieces.iter() };
                Box::new(BufReader::with_capacity(CHUNK, joined))
            }
        })
    }

    pub fn copy_to(&self, target: &Path) -> io::Result<()> {
        match self {
            Self::Held(bytes) => fs::write(target, bytes),
            // `fs::copy` would bring along permissions that may keep a web server from reading the copy.
            Self::OnDisk { .. } => {
                io::copy(&mut self.open()?, &mut fs::File::create(target)?).map(drop)
            }
        }
    }

    /// Whether the file at `path` has these bytes.
    pub fn is_at(&self, path: &Path) -> bool {
        let compare = || -> io::Result<bool> {
            let mut other = fs::File::open(path)?;
            if other.metadata()?.len() != self.length() {
                return Ok(false);
            }
            let mut source = self.open()?;
            let mut theirs = vec![0; self.length().min(CHUNK as u64) as usize];
            loop {
                let ours = source.fill_buf()?;
                let length = ours.len().min(theirs.len());
                other.read_exact(&mut theirs[..length])?;
                if length == 0 || ours[..length] != theirs[..length] {
                    return Ok(ours.is_empty());
                }
                source.consume(length);
            }
        };
        compare().unwrap_or(false)
    }

    /// A small file as a `data:` address. Its `name` tells its type.
    pub fn data_address(&self, name: &str) -> Option<String> {
        let bytes = (self.length() <= LARGEST_EMBEDDED).then(|| self.read().ok())??;
        let kind = mime_guess::from_path(name).first_or_octet_stream();
        Some(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
    }
}

impl Piece {
    fn length(&self) -> u64 {
        match self {
            Self::OfFile(range) => range.end - range.start,
            Self::New(bytes) => bytes.len() as u64,
        }
    }
}

/// Reads pieces one after another. What is left of the present one is in `file` or in `new`.
struct Joined<'a> {
    file: io::Take<fs::File>,
    new: &'a [u8],
    rest: std::slice::Iter<'a, Piece>,
}

impl Read for Joined<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.new.is_empty() && self.file.limit() == 0 {
            match self.rest.next() {
                Some(Piece::OfFile(range)) => {
                    self.file.get_mut().seek(SeekFrom::Start(range.start))?;
                    self.file.set_limit(range.end - range.start);
                }
                Some(Piece::New(bytes)) => self.new = bytes,
                None => break,
            }
        }
        if self.new.is_empty() { self.file.read(buffer) } else { self.new.read(buffer) }
    }
}
