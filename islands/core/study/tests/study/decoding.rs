//! A file's bytes as the browser decodes them. The examples use this too. An unknown encoding gives no text.

pub fn decoded(file: &[u8]) -> String {
    let encoding = encoding_rs::Encoding::for_label(study::charset(file).as_bytes());
    encoding.map(|encoding| encoding.decode(file).0.into_owned()).unwrap_or_default()
}
