//! The sitemap, in the form of sitemaps.org.

use maud::{PreEscaped, html};

const PATH: &str = "sitemap.xml";
const DECLARATION: PreEscaped<&str> = PreEscaped(r#"<?xml version="1.0" encoding="UTF-8"?>"#);
const SCHEMA: &str = "http://www.sitemaps.org/schemas/sitemap/0.9";
/// The most addresses that one sitemap may have.
const MOST: usize = 50_000;

/// Each file's path and text. `address` gives the whole address of a path.
pub fn files(pages: &[String], address: impl Fn(&str) -> String) -> Vec<(String, String)> {
    let map = |pages: &[String]| {
        html! { (DECLARATION) urlset xmlns=(SCHEMA) { @for page in pages { url { loc { (page) } } } } }.0
    };
    if pages.len() <= MOST {
        return vec![(PATH.to_owned(), map(pages))];
    }
    let part = |(number, pages)| (format!("sitemap-{number}.xml"), map(pages));
    let mut files: Vec<_> = (1..).zip(pages.chunks(MOST)).map(part).collect();
    let index = html! {
        (DECLARATION)
        sitemapindex xmlns=(SCHEMA) { @for (path, _) in &files { sitemap { loc { (address(path)) } } } }
    };
    files.push((PATH.to_owned(), index.0));
    files
}

#[cfg(test)]
mod tests {
    #[test]
    fn past_50_000_pages_the_sitemap_is_an_index_of_several() {
        let pages: Vec<String> = (0..50_001).map(|number| format!("/{number}")).collect();
        let counts = |pages| -> Vec<(String, usize)> {
            let files = super::files(pages, |path| format!("/{path}")).into_iter();
            files.map(|(path, text)| (path, text.matches("<url>").count())).collect()
        };
        assert_eq!(counts(&pages[1..]), [("sitemap.xml".into(), 50_000)]);
        let parts = [("sitemap-1.xml", 50_000), ("sitemap-2.xml", 1), ("sitemap.xml", 0)];
        assert_eq!(counts(&pages), parts.map(|(path, count)| (path.into(), count)));
        let index = super::files(&pages, |path| format!("/{path}")).pop().unwrap().1;
        assert!(index.ends_with("<sitemap><loc>/sitemap-2.xml</loc></sitemap></sitemapindex>"));
    }
}
