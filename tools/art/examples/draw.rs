//! Redraws the pictures in `dice/` and `content/icons/`.

use std::{fs, path::Path};

fn main() -> parlour_art::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for picture in parlour_art::draw_all()? {
        let path = root.join(&picture.path);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::write(&path, &picture.bytes)
            .map_err(|error| format!("cannot write {}: {error}", picture.path))?;
        println!("{:>6} {}", picture.bytes.len(), picture.path);
    }
    Ok(())
}
