//! Stylesheets, scripts and wasm, each named by a hash of its contents.

mod custom;
mod icons;
mod light;
mod modules;

pub use icons::Icons;
pub use modules::{DIAGRAM, ModulePaths, SEAL};

use crate::problem::Problems;
use crate::read::{Content, STYLES};
use crate::site::{File, Offline, Site};
use base64::prelude::*;
use kit::listing::{BOARD_CSS, TABLE_CSS};
use light::with_fallbacks;
use std::collections::BTreeMap;

/// One sheet for each kind of page. They follow the content's sheets, which have what all pages share.
const PAGE_STYLES: [&str; 5] = [
    include_str!("../../../styles/home.css"),
    include_str!("../../../styles/today.css"),
    include_str!("../../../styles/form.css"),
    include_str!("../../../styles/search.css"),
    records::CSS,
];
/// The sheets that a page which stands alone needs too.
const TEXT_STYLES: [&str; 3] = [
    include_str!("../../../styles/header.css"),
    include_str!("../../../styles/article.css"),
    include_str!("../../../styles/figures.css"),
];

/// What every page has, which outranks the layers.
const SETTING_STYLES: &str = concat!(
    include_str!("../../../styles/framed.css"),
    include_str!("../../../styles/direction.css")
);

const WAKER: &str = concat!(
    include_str!("../../../scripts/waker.js"),
    include_str!("../../../scripts/fold.js"),
    include_str!("../../../scripts/sifter.js")
);
const SITE: &str = include_str!("../../../scripts/site.js");
const PAGES: &str = include_str!("../../../scripts/pages.js");
const STORED: &str = include_str!("../../../scripts/stored.js");
const DAILIES: &str = include_str!("../../../scripts/dailies.js");
const TODAY: &str = include_str!("../../../scripts/today.js");
const SEARCH: &str =
    concat!(include_str!("../../../scripts/fold.js"), include_str!("../../../scripts/search.js"));

/// What a page with a live diagram or a tournament loads before it is touched.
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
    /// That, and what tells of the day's puzzles.
    pub daily_script: String,
    /// Those, and what the other pages need as well.
    pub pages_script: String,
    pub search: String,
    pub today: String,
    pub live: Live,
    pub icons: Icons,
    /// By the name of each island and engine.
    pub modules: BTreeMap<String, ModulePaths>,
}

impl Assets {
    pub fn build(content: &Content, site: &mut Site) -> Result<Self, Problems> {
        let mut warnings = Vec::new();
        let icons = Icons::publish(content, site)?;
        let modules = modules::publish(content, site)?;
        let mut text = |name: &str, ending, text: String| {
            let (path, file) = File::new(text, Offline::Everyone).named(name, ending);
            site.files.insert(path.clone(), file);
            path
        };
        let [base, pages, prose] = STYLES.map(|path| {
            content.sources.text(path).map(|text| with_fallbacks(&text.unwrap_or_default()))
        });
        let base = base? + &accent(content.settings.accent) + &light::only_light() + SETTING_STYLES;
        let shared: String =
            content.listings.iter().map(|game| with_fallbacks(&game.shared_css)).collect();
        let own = [&*base, &pages?, &prose?].concat();
        let for_text = with_fallbacks(&TEXT_STYLES.concat()) + &shared;
        let site_css =
            [&*own, &with_fallbacks(&PAGE_STYLES.concat()), &for_text, &continue_rules(content)]
                .concat();
        let custom = custom::read(content, &mut warnings)?;
        let embedded = custom.as_ref().map_or("", |custom| &custom.embedded);
        let inline = [&own, &for_text, embedded].concat().replace("</", "<\\/");
        let tables = content.games().map(|game| {
            let board = if game.two_seats { BOARD_CSS } else { "" };
            let css = with_fallbacks(&[board, &game.shared_css, game.table_css].concat());
            (game.slug, text(&format!("assets/{}", game.slug), "css", css))
        });
        let further: BTreeMap<_, _> = content.games().flat_map(|game| game.further()).collect();
        let assets = Self {
            tables: tables.collect(),
            game_pages: (further.iter())
                .map(|(&name, css)| {
                    (name, text(&format!("assets/{name}"), "css", with_fallbacks(css)))
                })
                .collect(),
            table: text("assets/table", "css", base + &with_fallbacks(TABLE_CSS)),
            style: text("assets/site", "css", site_css),
            custom: custom.map(|custom| text("custom", "css", custom.linked)),
            inline: (policy_hash(&inline), inline),
            script: text("assets/site", "js", minify(SITE)),
            daily_script: text("assets/daily", "js", minify(&[SITE, STORED, DAILIES].concat())),
            pages_script: text(
                "assets/pages",
                "js",
                minify(&[SITE, STORED, DAILIES, PAGES].concat()),
            ),
            search: text("assets/search", "js", minify(SEARCH)),
            today: text("assets/today", "js", minify(TODAY)),
            live: Live {
                style: text("assets/diagrams", "css", with_fallbacks(diagrams::CSS)),
                waker: text("assets/waker", "js", minify(WAKER)),
            },
            icons,
            modules,
        };
        site.remarks.problems.extend(warnings);
        Ok(assets)
    }

    /// For a site that has no live diagram, which is known only once its pages have been read.
    pub fn withdraw_live(&self, site: &mut Site) {
        let (Live { style, waker }, ModulePaths { script, wasm, fallback }) =
            (&self.live, &self.modules[DIAGRAM]);
        for path in [style, waker, script, wasm, fallback] {
            site.files.remove(path);
        }
    }
}

/// For our own scripts. Styles are left as they are, as this library misreads a nested media query.
pub fn minify(script: &str) -> String {
    minifier::js::minify(script)
        .map_or_else(|error| panic!("a built-in script: {error}"), |it| it.to_string())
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
             [data-saved~={slug}] [data-continue={slug}]+.primary{{border-color:var(--edge);background:var(--card);color:var(--ink);box-shadow:none}}\
             [data-saved~={slug}] .game-card [data-continue={slug}]~:nth-child(3){{display:none}}"
        )
    });
    format!("@layer base{{{}}}", rules.collect::<String>())
}
