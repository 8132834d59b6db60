//! The one way in which shrinking fails.

use std::fmt::{self, Display};

/// The module or its glue has a form that cannot be shrunk safely.
#[derive(Debug)]
pub struct Unknown(String);

impl Unknown {
    pub(crate) fn new(what: impl Display) -> Self {
        Self(what.to_string())
    }
}

impl Display for Unknown {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Unknown {}

impl From<&str> for Unknown {
    fn from(what: &str) -> Self {
        Self::new(what)
    }
}

impl From<wasmparser::BinaryReaderError> for Unknown {
    fn from(error: wasmparser::BinaryReaderError) -> Self {
        Self::new(format!("the wasm cannot be read: {error}"))
    }
}
