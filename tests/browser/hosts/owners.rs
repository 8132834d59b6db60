//! An owner's own pages, files and languages, offline.

use std::fs;

use parlour_tests::{Host, Page, build_site, photo, project_with};
use serde_json::json;

use super::{expect_pictures, install, play, set_down, with_worker};

const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#;

/// The status, the range and the text of the answer.
const PART: &str = "return fetch('song.mp3', { headers: { range: arguments[0] } })
    .then(async (part) => [part.status, part.headers.get('content-range'), await part.text()])";

#[test]
fn an_owners_files_are_stored_as_they_are_read_and_the_page_says_why_others_are_not() {
    let folder = project_with(&[
        ("site.toml", "games = ['pig']\nlanguages = ['en', 'fi', 'pt-BR']"),
        ("pt-BR/strings.toml", "[site]\nlanguage-name = 'Português'"),
        ("first.md", "# First\n\n![](first.svg)"),
        ("second.md", "# Second\n\n![](second.svg)"),
        ("unread.md", "# Unread\n\n![](unread.svg)"),
        ("first.svg", PICTURE),
        ("second.svg", PICTURE),
        ("unread.svg", PICTURE),
        ("song.mp3", "0123456789"),
        ("members/.htaccess", "Require valid-user"),
        ("members/phones.md", "# Phones"),
    ]);
    let page = with_worker(Host { root: build_site(&folder), lower_case: true, ..Host::default() });
    install(&page, "first.html");
    page.open("members/phones.html");
    page.expect_text("h1", "Phones");
    page.open("second.html");
    expect_pictures(&page);
    let part = |range: &str| page.run_with(PART, &[json!(range)]);
    assert_eq!(part("bytes=0-"), json!([206, "bytes 0-9/10", "0123456789"]));
    install(&page, "pt-BR/index.html");
    assert_eq!(page.url(), page.address("pt-br/index.html"));
    assert!(!page.server().requests().iter().any(|request| request.path.contains("unread")));

    // A stored copy hides no edit.
    let second = folder.join("dist/second.html");
    fs::write(&second, fs::read_to_string(&second).unwrap().replace("Second", "Edited")).unwrap();
    page.open("second.html");
    page.expect_text("h1", "Edited");

    set_down(&page, true);
    play(&page, "pt-br/", "pig");
    for (path, title) in [("first.html", "First"), ("second.html", "Edited")] {
        page.open(path);
        page.expect_text("h1", title);
        expect_pictures(&page);
    }
    assert_eq!(part("bytes=0-1"), json!([206, "bytes 0-1/10", "01"]));
    assert_eq!(part("bytes=7-99"), json!([206, "bytes 7-9/10", "789"]));
    assert_eq!(part("bytes=-2"), json!([206, "bytes 8-9/10", "89"]));
    assert_eq!(part("bytes=10-"), json!([416, "bytes */10", ""]));
    for path in ["unread.html", "members/phones.html"] {
        page.open(path);
        page.expect("#not-stored");
    }
    page.open("pig/rules.html");
    page.click("a[hreflang=fi]");
    page.expect_words("#not-stored", "once you have opened it online");
    assert!(!page.style("html", "--accent").is_empty());
    page.click("#not-stored a");
    page.arrive("index.html");
}

/// A picture's width, height and pixels, as the browser draws it.
const DRAWN: &str = "const picture = Object.assign(new Image(), { src: arguments[0] });
    return picture.decode().then(() => {
        const { width, height } = picture;
        const canvas = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
        canvas.drawImage(picture, 0, 0);
        return [width, height, canvas.getImageData(0, 0, width, height).data.join()];
    })";

#[test]
fn a_photo_without_its_metadata_has_the_same_pixels_colours_and_orientation() {
    let photos = ["phone.jpg", "phone.png", "phone.webp"].map(|name| (name, photo(name)));
    let root = build_site(&project_with(&photos));
    let page = Page::on(Host { root: root.clone(), ..Host::default() });
    page.open("index.html");
    let drawn = |path: &str| page.run_with(DRAWN, &[json!(path)]);
    for (name, bytes) in photos {
        assert!(fs::read(root.join(name)).unwrap().len() < bytes.len());
        fs::write(root.join(format!("taken-{name}")), bytes).unwrap();
        assert_eq!(drawn(name), drawn(&format!("taken-{name}")), "{name}");
    }
    assert_eq!(drawn("phone.jpg")[0], 16, "it is turned upright");
}
