//! A file's bytes. Text is held in memory, and anything else stays on the disk until it is copied.

use crate::problem::Problem;
use base64::prelude::*;
use std::borrow::Cow;
use std::fs;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

/// A larger picture is not put inside a page.
const LARGEST_EMBEDDED: u64 = 500_000;
const CHUNK: usize = 1 << 16;

#[derive(Clone)]
pub enum Body {
    Held(Cow<'static, [u8]>),
    OnDisk { path: PathBuf, length: u64 },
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
    pub fn length(&self) -> u64 {
        match self {
            Self::Held(bytes) => bytes.len() as u64,
            Self::OnDisk { length, .. } => *length,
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
                fs::read(path).map(Cow::Owned).map_err(|error| Problem::path(path, error))
            }
        }
    }

    /// The bytes a part at a time. An error names the file.
    pub fn open(&self) -> io::Result<Box<dyn BufRead + '_>> {
        Ok(match self {
            Self::Held(bytes) => Box::new(&**bytes),
            Self::OnDisk { path, .. } => {
                let named = |error| io::Error::other(Problem::path(path, error));
                Box::new(BufReader::with_capacity(CHUNK, fs::File::open(path).map_err(named)?))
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
