//! A page's `<head>`: its policy, what it loads, and where else it can be found.

use super::scene::{Chrome, Frame, RelayUse, Scene};
use crate::paths::{HOME, NOT_FOUND};
use crate::render::addresses::APP_MANIFEST;
use crate::render::assets::{Assets, DIAGRAM, ModulePaths, SEAL, policy_hash};
use kit::listing::{Daily, Listing};
use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

pub const FEED_TYPE: &str = "application/atom+xml";
pub const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src-attr 'unsafe-inline'";

/// Tells a page's island of the relay, and of the files to load for a live game. `to_file` gives a file's address.
pub fn relay_tag(address: &str, assets: &Assets, to_file: impl Fn(&str) -> String) -> Markup {
    html! {
        @if let Some(ModulePaths { script, wasm, fallback }) = assets.modules.get(SEAL) {
            meta name="relay" content=(address) data-script=(to_file(script)) data-wasm=(to_file(wasm)) data-disk=(to_file(fallback));
        }
    }
}

impl Scene<'_> {
    pub(super) fn head(&self, frame: &Frame) -> Markup {
        let (site, assets) = (&self.identity().title, self.assets);
        let title = if frame.title.is_empty() {
            site.clone()
        } else {
            format!("{} · {site}", frame.title)
        };
        let (inline_hash, inline) = &assets.inline;
        let relay = self.content.settings.relay.as_ref().filter(|_| frame.relay != RelayUse::None);
        html! {
            meta charset="utf-8";
            meta http-equiv="Content-Security-Policy" content={
                (POLICY)
                @if let Some(relay) = relay.filter(|_| frame.relay == RelayUse::Calls) { "; connect-src 'self' " (relay.origin) }
                @if let Some(script) = frame.inline_script { "; script-src-elem 'self' 'sha256-" (policy_hash(script)) "'" }
                @for of_kind in Vec::from_iter(&frame.origin.embeds).chunk_by(|one, other| one.0 == other.0) {
                    "; " (of_kind[0].0) " 'self'" @for (_, source) in of_kind { " " (source) }
                }
                @if frame.chrome == Chrome::Alone { "; style-src 'sha256-" (inline_hash) "'; img-src 'self' data:" }
            };
            meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover";
            title { (title) }
            meta name="description" content=(frame.description);
            @if let Some(relay) = relay { (relay_tag(&relay.address, assets, |path| self.to_file(path))) }
            @if frame.has_dailies { meta name="dailies" content=(self.dailies()) data-home=(self.to(HOME)); }
            meta name="color-scheme" content="light dark";
            // The site has a dark theme of its own, and an extension's would make pieces alike.
            meta name="darkreader-lock" content="";
            @if frame.chrome == Chrome::Alone {
                link rel="icon" href="data:,";
                style { (PreEscaped(inline)) }
            } @else {
                (self.resources(frame))
            }
            @if self.local != NOT_FOUND { (self.whereabouts(frame, &title)) }
        }
    }

    /// The list that `dailies.js` reads.
    fn dailies(&self) -> Value {
        let daily = |game: &Listing| {
            let Daily { page, ledger } = game.daily.as_ref()?;
            let (title, page) =
                (self.word(game.slug, "title"), self.to(&[game.slug, page].join("/")));
            Some(json!({ "game": game.slug, "ledger": ledger, "title": title, "page": page }))
        };
        self.content.games().filter_map(daily).collect()
    }

    fn resources(&self, frame: &Frame) -> Markup {
        let assets = self.assets;
        let table = frame
            .game
            .filter(|_| frame.chrome == Chrome::Table)
            .map(|game| &assets.tables[game.slug]);
        let engine = frame
            .game
            .and_then(|game| game.engine)
            .filter(|_| table.is_some() || frame.leads_to_play);
        let engine = |file: fn(&ModulePaths) -> &String| {
            engine.map(|name| self.to_file(file(&assets.modules[name])))
        };
        let module = frame.island.map(|island| &assets.modules[island]);
        let script = match table {
            Some(_) if frame.has_dailies => &assets.daily_script,
            Some(_) => &assets.script,
            None => &assets.pages_script,
        };
        let ahead = match frame.game {
            Some(game) if frame.leads_to_play => Some(self.table_ahead(game)),
            None if self.local == HOME => self.home_ahead(),
            _ => None,
        };
        let live = frame.is_live.then_some(&assets.live);
        let others = self.content.settings.languages[1..].join(" ");
        let languages = Some(others).filter(|others| self.path == HOME && !others.is_empty());
        html! {
            @for style in [table.map_or(&assets.style, |_| &assets.table)].into_iter().chain(table).chain(frame.style).chain(live.map(|live| &live.style)).chain(&assets.custom) {
                link rel="stylesheet" href=(self.to_file(style));
            }
            @if let Some(module) = module {
                link rel="preload" as="fetch" href=(self.to_file(&module.wasm));
                script defer fetchpriority="high" src=(self.to_file(&module.script)) data-wasm=(self.to_file(&module.wasm)) data-disk=(self.to_file(&module.fallback))
                    data-engine=[engine(|files| &files.script)] data-engine-wasm=[engine(|files| &files.wasm)] data-engine-disk=[engine(|files| &files.fallback)] {}
            }
            @if let Some(live) = live {
                @let module = &assets.modules[DIAGRAM];
                script defer src=(self.to_file(&live.waker)) data-module=(self.to_file(&module.script)) data-module-wasm=(self.to_file(&module.wasm))
                    data-module-disk=(self.to_file(&module.fallback)) {}
            }
            // This one holds up the parser, and under a policy in a meta tag Chromium does not look ahead.
            script src=(self.to_file(script)) data-ahead=[ahead] data-languages=[languages] {}
            @if let Some(script) = frame.script { script defer src=(self.to_file(script)) {} }
            link rel="icon" href=(self.to_file(&assets.icons.svg));
            link rel="apple-touch-icon" href=(self.to_file(&assets.icons.touch));
            link rel="manifest" href=(self.to(APP_MANIFEST));
        }
    }

    /// The page's other languages and, where the site's address is known, its own and its preview.
    fn whereabouts(&self, frame: &Frame, title: &str) -> Markup {
        let (settings, base) = (&self.content.settings, &self.content.settings.base_url);
        let address =
            |path: &str| if base.is_some() { settings.address(path) } else { self.to_file(path) };
        html! {
            @if let Some(feed) = &frame.feed { link rel="alternate" type=(FEED_TYPE) href=(address(feed)); }
            @for (language, path) in self.versions().filter(|_| self.content.languages.len() > 1) {
                @if let Some(path) = path { link rel="alternate" hreflang=(language.code) href=(address(&path)); }
            }
            @if base.is_some() {
                link rel="canonical" href=(address(&self.path));
                @for (property, value) in [
                    ("type", "website"),
                    ("site_name", &self.identity().title),
                    ("title", title),
                    ("description", frame.description),
                    ("url", &address(&self.path)),
                    ("image", &address(&self.assets.icons.preview)),
                ] {
                    meta property={ "og:" (property) } content=(value);
                }
                meta name="twitter:card" content="summary_large_image";
            }
        }
    }
}
