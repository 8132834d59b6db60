//! Has the engine work out both strategy charts, so that neither a site's build nor a page waits for it.

use odds::chart::Chart;
use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let charts = [false, true].map(Chart::compute);
    let source = format!("static CHARTS: [Chart; 2] = {charts:?};\n");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("charts.rs"), source)?)
}
