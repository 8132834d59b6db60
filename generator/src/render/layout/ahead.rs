//! The files that a page fetches while it is idle, for the pages that are likely to come next.

use super::scene::Scene;
use crate::render::addresses::RECORDS;
use kit::listing::Listing;

impl Scene<'_> {
    /// For `data-ahead`: a game's table.
    pub fn table_ahead(&self, game: &Listing) -> String {
        let assets = self.assets;
        let script =
            if game.has_daily_on("play.html") { &assets.daily_script } else { &assets.script };
        let styles = [&assets.table, &assets.tables[game.slug], script];
        let page = self.page_ahead(&format!("{}/play.html", game.slug), game.slug);
        [page, styles.map(|file| self.to_file(file)).join(" ")].join(" ")
    }

    /// For home's `data-ahead`. A slow line has time for about four pages, so one board game stands for all: its
    /// table, its daily puzzle, Records, and its form.
    pub fn home_ahead(&self) -> Option<String> {
        let games = || self.content.games();
        let game = games().filter(|game| game.two_seats).last().or(games().next())?;
        let mut lists = vec![self.table_ahead(game)];
        if let Some(page) = game.pages.iter().find(|page| game.has_daily_on(&page.file())) {
            lists.push(self.page_ahead(&[game.slug, &page.file()].join("/"), page.name));
            let files = [&self.assets.game_pages[page.name], &self.assets.daily_script];
            lists.extend(files.map(|file| self.to_file(file)));
        }
        lists.push(self.page_ahead(RECORDS, "records"));
        if !game.fields.is_empty() {
            let [page, island] = ["/index.html", "-form"].map(|end| [game.slug, end].concat());
            lists.push(self.page_ahead(&page, &island));
        }
        Some(lists.join(" "))
    }

    fn page_ahead(&self, page: &str, island: &str) -> String {
        let module = &self.assets.modules[island];
        [self.to_file(&module.wasm), self.to_file(&module.script), self.to(page)].join(" ")
    }
}
