//! Stylesheets, scripts and wasm, each named by a hash of its contents.

use super::icons::Icons;
use super::tighten::tighten_script;
use crate::body::Body;
use crate::css::tighten;
use crate::embedded;
use crate::problem::Problems;
use crate::read::{Content, STYLES};
use crate::site::{File, Offline, Site, hash};
use base64::prelude::*;
use kit::listing::{BOARD_CSS, TABLE_CSS};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The module that runs in a worker.
pub const ENGINE: &str = "engine";

/// The styles that came after the content's stylesheets were released. An owner may have replaced those.
const PAGE_STYLES: [&str; 3] = [
    include_str!("../../styles/home.css"),
    include_str!("../../styles/form.css"),
    include_str!("../../styles/reading.css"),
];

const SITE: &str = include_str!("../../scripts/site.js");
const PAGES: &str = include_str!("../../scripts/pages.js");
const DISK: &str = include_str!("../../scripts/disk.js");
const LOADER: &str = include_str!("../../scripts/loader.js");
const THINKER: &str = include_str!("../../scripts/thinker.js");
const WORKER: &str = include_str!("../../scripts/engine.js");

/// The paths of a module's three files.
pub struct Module {
    pub script: String,
    pub wasm: String,
    /// The wasm as a script, for pages opened from a disk, which cannot fetch.
    pub fallback: String,
}

pub struct Assets {
    /// The stylesheet of every page but the play pages.
    pub style: String,
    /// Each game's play page's.
    pub tables: BTreeMap<&'static str, String>,
    /// What each kind of a game's further pages has on top of that.
    pub game_pages: BTreeMap<&'static str, String>,
    /// The owner's.
    pub custom: Option<String>,
    /// The styles of pages that must stand alone, and their hash for the security policy.
    pub inline: (String, String),
    /// The script of a play page.
    pub script: String,
    /// That, and what the other pages need as well.
    pub pages_script: String,
    pub search: String,
    pub icons: Icons,
    pub modules: BTreeMap<&'static str, Module>,
}

impl Assets {
    pub fn build(content: &Content, site: &mut Site) -> Result<Self, Problems> {
        let mut warnings = Vec::new();
        let icons = Icons::publish(content, site)?;
        let mut add = |name: &str, ending: &str, bytes: Cow<'static, [u8]>, offline| {
            let path = format!("{name}.{}.{ending}", hash(&bytes));
            site.files.insert(path.clone(), File::new(Body::Held(bytes), offline));
            path
        };
        let mut text = |name: &str, ending, text: String| {
            add(name, ending, text.into_bytes().into(), Offline::Everyone)
        };
        let [base, pages, prose] = STYLES
            .map(|path| content.folder.text(path).map(|text| tighten(&text.unwrap_or_default())));
        let base = base? + &accent(content.settings.accent);
        let shared: String =
            content.listings.iter().map(|game| tighten(&game.shared_css)).collect();
        let added = tighten(&(PAGE_STYLES.concat() + your_games::CSS));
        let site_css =
            [&*base, &pages?, &prose?, &added, &shared, &continue_rules(content)].concat();
        let custom = super::custom::read(content, &mut warnings)?;
        let embedded = custom.as_ref().map_or("", |custom| &custom.embedded);
        let inline = [&site_css, embedded].concat().replace("</", "<\\/");
        let tables = content.games().map(|game| {
            let parts = [
                TABLE_CSS,
                if game.two_seats { BOARD_CSS } else { "" },
                &game.shared_css,
                game.table_css,
            ];
            (
                game.slug,
                text(
                    &format!("assets/{}", game.slug),
                    "css",
                    base.clone() + &tighten(&parts.concat()),
                ),
            )
        });
        let further: BTreeMap<_, _> = content
            .games()
            .flat_map(|game| &game.pages)
            .map(|page| (page.name, page.css))
            .collect();
        let mut assets = Self {
            tables: tables.collect(),
            game_pages: (further.iter())
                .map(|(&name, css)| (name, text(&format!("assets/{name}"), "css", tighten(css))))
                .collect(),
            style: text("assets/site", "css", site_css),

            custom: custom.map(|custom| text("custom", "css", custom.linked)),
            inline: (policy_hash(&inline), inline),
            script: text("assets/site", "js", tighten_script(SITE)),
            pages_script: text("assets/pages", "js", tighten_script(&[SITE, PAGES].concat())),
            search: text(
                "assets/search",
                "js",
                tighten_script(include_str!("../../scripts/search.js")),
            ),
            icons,
            modules: BTreeMap::new(),
        };
        let forms = content.games().any(|game| !game.fields.is_empty()).then_some("forms");
        let scores =
            content.games().any(|game| !game.scoreboards.is_empty()).then_some("scoreboard");
        let games = content.games().map(|game| game.slug).chain(further.into_keys());
        let games = games.map(|name| (name, [DISK, THINKER, LOADER]));
        let pages = ["records", "games"]
            .into_iter()
            .chain(forms)
            .chain(scores)
            .map(|name| (name, [DISK, LOADER, ""]));
        for (name, scripts) in games.chain(pages).chain([(ENGINE, [WORKER, "", ""])]) {
            let (module, stem) = (embedded::module(name)?, format!("assets/{name}"));
            let script = [module.glue, &tighten_script(&scripts.concat())].concat();
            // A worker started from a disk cannot load a script, so its source comes along.
            let source = serde_json::Value::from(if name == ENGINE { &script } else { "" });
            let fallback = format!(
                "Object.assign(document.currentScript,{{source:{source},wasm:\"{}\"}})",
                BASE64_STANDARD.encode(module.wasm)
            );
            let module = Module {
                script: add(&stem, "js", script.into_bytes().into(), Offline::Everyone),
                wasm: add(&stem, "wasm", module.wasm.into(), Offline::Everyone),
                fallback: add(
                    &format!("{stem}-disk"),
                    "js",
                    fallback.into_bytes().into(),
                    Offline::Nobody,
                ),
            };
            assets.modules.insert(name, module);
        }
        site.remarks.warnings.extend(warnings);
        Ok(assets)
    }
}

/// How the security policy names an inline style or script.
pub fn policy_hash(text: &str) -> String {
    BASE64_STANDARD.encode(<sha2::Sha256 as sha2::Digest>::digest(text))
}

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The accent, and whichever of black and white reads better on it.
fn accent(colour: [u8; 3]) -> String {
    let linear = colour.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
    let luminance = 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
    let ink = if luminance > 0.18 { "#000" } else { "#fff" };
    format!("@layer base{{:root{{--accent:{};--on-accent:{ink}}}}}", hex(colour))
}

/// Shows Continue for each game that the site's script finds in progress, before the first paint.
fn continue_rules(content: &Content) -> String {
    let rules = content.games().map(|game| {
        let slug = game.slug;
        format!(
            "[data-saved~={slug}] [data-continue={slug}],[data-saved~={slug}-guest] [data-continue-guest={slug}]{{display:flex}}\
             [data-saved~={slug}] [data-continue={slug}]+.primary{{border-color:var(--edge);background:var(--card);color:var(--ink);box-shadow:none}}"
        )
    });
    format!("@layer base{{{}}}", rules.collect::<String>())
}
