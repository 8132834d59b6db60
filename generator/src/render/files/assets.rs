//! Stylesheets, scripts and wasm, each named by a hash of its contents.

use super::icons::Icons;
use super::light;
use super::tighten::tighten_script;
use crate::css::tighten;
use crate::digest::digest;
use crate::embedded;
use crate::problem::{Problem, Problems};
use crate::read::{Content, STYLES};
use crate::site::{File, Offline, Site};
use base64::prelude::*;
use kit::listing::{BOARD_CSS, TABLE_CSS};
use modules::Packed;
use rayon::prelude::*;
use std::collections::BTreeMap;

/// The styles that came after the content's stylesheets were released. An owner may have replaced those.
const PAGE_STYLES: [&str; 4] = [
    include_str!("../../styles/home.css"),
    include_str!("../../styles/today.css"),
    include_str!("../../styles/form.css"),
    your_games::CSS,
];
/// Those of them that a page which stands alone needs too.
const TEXT_STYLES: [&str; 2] =
    [include_str!("../../styles/reading.css"), include_str!("../../styles/figures.css")];

const SITE: &str = include_str!("../../scripts/site.js");
const PAGES: &str = include_str!("../../scripts/pages.js");
const SEARCH: &str =
    concat!(include_str!("../../scripts/fold.js"), include_str!("../../scripts/search.js"));
const DISK: &str = include_str!("../../scripts/disk.js");
const START: &str = include_str!("../../scripts/start.js");
const LOADER: &str = include_str!("../../scripts/loader.js");
const WAKER: &str = include_str!("../../scripts/waker.js");
const THINKER: &str = include_str!("../../scripts/thinker.js");
const WORKER: &str = include_str!("../../scripts/engine.js");

/// The module of live diagrams.
pub const LIVE: &str = "live";

/// Where a module runs.
enum Runs {
    /// These scripts follow its glue.
    Page(&'static [&'static str]),
    Worker,
}

/// The paths of a module's three files.
pub struct Module {
    pub script: String,
    pub wasm: String,
    /// The wasm as a script, for pages opened from a disk, which cannot fetch.
    pub fallback: String,
}

/// What a page with a live diagram loads before it is touched.
pub struct Live {
    pub style: String,
    pub waker: String,
}

pub struct Assets {
    /// The stylesheet of every page but the play pages.
    pub style: String,
    /// What all play pages have, and what each game's has on top of that.
    pub table: String,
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
    pub today: String,
    pub live: Live,
    pub icons: Icons,
    pub modules: BTreeMap<&'static str, Module>,
}

impl Assets {
    pub fn build(content: &Content, site: &mut Site) -> Result<Self, Problems> {
        let mut warnings = Vec::new();
        let icons = Icons::publish(content, site)?;
        let mut text = |name: &str, ending, text: String| {
            let (path, file) = named(name, ending, File::new(text, Offline::Everyone));
            site.files.insert(path.clone(), file);
            path
        };
        let [base, pages, prose] = STYLES
            .map(|path| content.sources.text(path).map(|text| sheet(&text.unwrap_or_default())));
        let base = base? + &accent(content.settings.accent) + &light::only_light();
        let shared: String = content.listings.iter().map(|game| sheet(&game.shared_css)).collect();
        let own = [&*base, &pages?, &prose?].concat();
        let for_text = sheet(&TEXT_STYLES.concat()) + &shared;
        let site_css =
            [&*own, &sheet(&PAGE_STYLES.concat()), &for_text, &continue_rules(content)].concat();
        let custom = super::custom::read(content, &mut warnings)?;
        let embedded = custom.as_ref().map_or("", |custom| &custom.embedded);
        let inline = [&own, &for_text, embedded].concat().replace("</", "<\\/");
        let tables = content.games().map(|game| {
            let board = if game.two_seats { BOARD_CSS } else { "" };
            let css = sheet(&[board, &game.shared_css, game.table_css].concat());
            (game.slug, text(&format!("assets/{}", game.slug), "css", css))
        });
        let further: BTreeMap<_, _> = content.games().flat_map(|game| game.further()).collect();
        let mut assets = Self {
            tables: tables.collect(),
            game_pages: (further.iter())
                .map(|(&name, css)| (name, text(&format!("assets/{name}"), "css", sheet(css))))
                .collect(),
            table: text("assets/table", "css", base + &sheet(TABLE_CSS)),
            style: text("assets/site", "css", site_css),
            custom: custom.map(|custom| text("custom", "css", custom.linked)),
            inline: (policy_hash(&inline), inline),
            script: text("assets/site", "js", tighten_script(SITE)),
            pages_script: text("assets/pages", "js", tighten_script(&[SITE, PAGES].concat())),
            search: text("assets/search", "js", tighten_script(SEARCH)),
            today: text(
                "assets/today",
                "js",
                tighten_script(include_str!("../../scripts/today.js")),
            ),
            live: Live {
                style: text("assets/diagrams", "css", sheet(live::CSS)),
                waker: text("assets/waker", "js", tighten_script(WAKER)),
            },
            icons,
            modules: BTreeMap::new(),
        };
        let forms = content.games().any(|game| !game.fields.is_empty()).then_some("forms");
        let scores =
            content.games().any(|game| !game.scoreboards.is_empty()).then_some("scoreboard");
        let further = content.games().flat_map(|game| &game.pages).map(|page| page.name);
        let games = content.games().map(|game| game.slug).chain(further);
        let islands = games.chain(forms).chain(scores).chain(["records", "games"]);
        let pages =
            islands.map(|island| (module_of(island), Runs::Page(&[DISK, THINKER, START, LOADER])));
        let pages = pages.chain([(LIVE, Runs::Page(&[DISK, START]))]);
        let engines =
            content.games().filter_map(|game| game.engine).map(|name| (name, Runs::Worker));
        let wanted: BTreeMap<_, _> = pages.chain(engines).collect();
        let made = wanted.into_par_iter().map(|(name, runs)| (name, module(name, runs)));
        for (name, files) in made.collect::<Vec<_>>() {
            let [script, wasm, fallback] = files?.map(|(path, file)| {
                site.files.insert(path.clone(), file);
                path
            });
            assets.modules.insert(name, Module { script, wasm, fallback });
        }
        site.remarks.problems.extend(warnings);
        Ok(assets)
    }

    /// For a site that has no live diagram, which is known only once its pages have been read.
    pub fn withdraw_live(&self, site: &mut Site) {
        let (Live { style, waker }, Module { script, wasm, fallback }) =
            (&self.live, &self.modules[LIVE]);
        for path in [style, waker, script, wasm, fallback] {
            site.files.remove(path);
        }
    }
}

/// The module that has an island. Each carries Sycamore and the kit, so the islands beyond the tables
/// share modules, and leave room in what is stored for offline play.
pub fn module_of(island: &str) -> &str {
    let shared = [("desk", desk::ISLANDS), ("lobby", lobby::ISLANDS)];
    shared.into_iter().find(|module| module.1.contains(&island)).map_or(island, |module| module.0)
}

fn sheet(css: &str) -> String {
    light::with_fallbacks(tighten(css))
}

/// A file in memory, with a path that holds its hash.
fn named(stem: &str, ending: &str, file: File) -> (String, File) {
    (format!("{stem}.{}.{ending}", digest(file.body.held().unwrap_or_default())), file)
}

/// The files of a [`Module`], in its order.
fn module(name: &str, runs: Runs) -> Result<[(String, File); 3], Problem> {
    let (module, stem) = (embedded::module(name)?, format!("assets/{name}"));
    let scripts = if let Runs::Page(scripts) = runs { scripts } else { &[WORKER] };
    let script = [module.glue, &tighten_script(&scripts.concat())].concat();
    let packed = |Packed { bytes, deflated }, offline| File {
        deflated: Some(deflated),
        ..File::new(bytes, offline)
    };
    let fallback = if matches!(runs, Runs::Worker) {
        // A worker started from a disk cannot load a script, so its source comes along.
        let source =
            format!("document.currentScript.source={};", serde_json::Value::from(&*script));
        File::new([source.as_bytes(), module.disk.bytes].concat(), Offline::Nobody)
    } else {
        packed(module.disk, Offline::Nobody)
    };
    let fallback = named(&format!("{stem}-disk"), "js", fallback);
    let wasm =
        File { stand_in: Some(fallback.0.clone()), ..packed(module.wasm, Offline::Everyone) };
    Ok([
        named(&stem, "js", File::new(script, Offline::Everyone)),
        named(&stem, "wasm", wasm),
        fallback,
    ])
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
