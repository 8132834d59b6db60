//! The files that editors and systems leave in folders. The build script uses this too.

pub fn is_system_litter(name: &str) -> bool {
    name.starts_with("._")
        || [".DS_Store", "Thumbs.db", "desktop.ini"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name))
}

/// Hidden files are litter, but for those that web servers read.
pub fn is_litter(name: &str) -> bool {
    let hidden =
        name.starts_with('.') && ![".htaccess", ".nojekyll", ".well-known"].contains(&name);
    let backup = name.ends_with('~')
        || name.starts_with("~$")
        || name.starts_with('#') && name.ends_with('#');
    hidden
        || backup
        || is_system_litter(name)
        || [".bak", ".swp", ".tmp"].iter().any(|end| name.ends_with(end))
}
