//! The names that are left out unless an owner says otherwise, and those that hosts look for.

use super::litter::is_litter;
use super::reason::Reason;

const SECRET_STARTS: [&str; 7] =
    ["id_rsa", "id_dsa", "id_ecdsa", "id_ed25519", "htpasswd", "client_secret", "wp-config"];
const SECRET_ENDINGS: [&str; 9] =
    ["env", "pem", "key", "p12", "pfx", "ppk", "kdbx", "htpasswd", "keystore"];
const SECRET_STEMS: [&str; 2] = ["credentials", "secrets"];
const DATA_ENDINGS: [&str; 5] = ["sql", "sqlite", "sqlite3", "db", "log"];
/// These count before the last ending too, as in `about.old.md` and `about.md.save.1`.
const COPY_ENDINGS: [&str; 6] = ["orig", "old", "save", "rej", "bak", "backup"];
/// As Dropbox, Nextcloud, Syncthing, Windows and macOS name a second copy.
const COPY_MARKS: [&str; 10] = [
    "conflicted copy",
    "(conflict",
    "(case conflict",
    "_conflict-",
    ".sync-conflict-",
    " copy.",
    " - copy (",
    " kopio.",
    " koopia.",
    " (1).md",
];
/// Photo programs keep a picture's position in these.
const SIDECARS: [&str; 5] = [".xmp", ".aae", ".jpg.json", ".jpeg.json", ".heic.json"];
/// The stems of files that speak to whoever keeps the folder, and not to visitors.
const PROJECT_STEMS: [&str; 8] =
    ["readme", "contributing", "todo", "agents", "claude", "gemfile", "makefile", "dockerfile"];
const PROJECT_FILES: [&str; 6] = [
    "package.json",
    "package-lock.json",
    "config.toml",
    "hugo.toml",
    "netlify.toml",
    "wrangler.toml",
];
/// Other tools and cameras begin these names with `_`, and mean nothing private by it.
const OPEN_FOLDERS: [&str; 2] = ["_posts", "_drafts"];
const OPEN_STARTS: [&str; 3] = ["_index.", "_dsc", "_mg_"];
/// What hosts, browsers and search engines ask for by name, with no link.
const HOSTS_FILES: [&str; 14] = [
    ".htaccess",
    ".nojekyll",
    "_headers",
    "_redirects",
    "_routes.json",
    "_worker.js",
    "404.html",
    "CNAME",
    "ads.txt",
    "favicon.ico",
    "feed.xml",
    "robots.txt",
    "sitemap.xml",
    "web.config",
];

/// Whether a file is of use with no link to it.
pub fn is_for_hosts(path: &str) -> bool {
    path.starts_with(".well-known/") || HOSTS_FILES.contains(&path.rsplit('/').next().unwrap_or(""))
}

/// Why a file or a folder is left out for its own name. `is_at_top` of the content or of a language.
pub fn reason(name: &str, is_folder: bool, is_at_top: bool) -> Option<Reason> {
    if is_litter(name) || ["node_modules", "__MACOSX", "$RECYCLE.BIN"].contains(&name) {
        return Some(Reason::Litter);
    }
    let lower = name.to_lowercase();
    let starts = |starts: &[&str]| starts.iter().any(|start| lower.starts_with(start));
    let stem = lower.split('.').next().unwrap_or("");
    let endings = lower.split_once('.').map_or("", |parts| parts.1).rsplit('.').take(2);
    let has_ending = |known: &[&str]| endings.clone().any(|ending| known.contains(&ending));
    let is_page = crate::paths::markdown_stem(name).is_some();
    let is_open = match is_folder {
        true => OPEN_FOLDERS.contains(&name),
        false => starts(&OPEN_STARTS) || HOSTS_FILES.contains(&name),
    };
    let why = if name.starts_with('_') && !is_open {
        "its name or its folder's begins with `_`"
    } else if has_ending(&COPY_ENDINGS)
        || lower.starts_with("copy of ")
        || COPY_MARKS.iter().any(|mark| lower.contains(mark))
    {
        "it looks like a backup or a second copy"
    } else if is_folder {
        return None;
    } else if is_at_top && (PROJECT_STEMS.contains(&stem) || PROJECT_FILES.contains(&&*lower)) {
        "it is for whoever keeps the folder, and not for visitors"
    } else if is_page {
        return None;
    } else if starts(&SECRET_STARTS) || has_ending(&SECRET_ENDINGS) || SECRET_STEMS.contains(&stem)
    {
        "it looks like a key or a password"
    } else if SIDECARS.iter().any(|ending| lower.ends_with(ending)) {
        "it looks like a photo's metadata"
    } else if has_ending(&DATA_ENDINGS) || name == "error_log" {
        "it looks like a database or a log"
    } else {
        return None;
    };
    Some(Reason::Private(why))
}
