//! A file's bytes as the browser decodes them. The examples use this too.

pub fn decoded(file: &[u8]) -> String {
    let encoding = encoding_rs::Encoding::for_label(study::charset(file).as_bytes());
    encoding.expect("a known label").decode(file).0.into_owned()
}
