//! Photos lose their private metadata. A browser test shows that they look as they did.

use parlour_tests::photo;

use crate::project::{Project, assert_has, holding};

const PHOTOS: [&str; 3] = ["phone.jpg", "phone.png", "phone.webp"];

#[test]
fn a_photo_is_cleaned_wherever_it_goes_and_whatever_its_name() {
    let project = Project::new();
    let mut shown = String::new();
    for name in PHOTOS {
        assert!(String::from_utf8_lossy(&photo(name)).matches("quokka").count() > 3);
        project.write(&format!("content/{name}"), photo(name));
        shown += &format!("![]({name})");
    }
    project.write("content/a.md", &shown);
    project.write("content/404.md", &shown);
    for other in ["content/IMG_1", "content/icons/preview.png", "dice/red-win.gif"] {
        project.write(other, photo("phone.jpg"));
    }
    let site = project.build();
    assert_eq!(holding(&site, "quokka"), [""; 0]);
    for name in PHOTOS {
        let encoded = base64::Engine::encode(&base64::prelude::BASE64_STANDARD, &site[name]);
        assert_has(&project.read("dist/404.html"), &[&format!(",{encoded}\"")]);
        project.write(&format!("content/{name}"), &site[name]);
    }
    assert!(project.build() == site, "cleaning twice changes nothing");
}

#[test]
fn a_damaged_picture_is_named_however_short_it_is_cut() {
    let project = Project::new();
    let mut names = vec!["content/text.jpg".to_owned()];
    project.write(&names[0], "no picture");
    for name in PHOTOS {
        let whole = photo(name);
        // The last of the JPEG's bytes come after its end.
        for length in (0..whole.len() - if name.ends_with("jpg") { 330 } else { 7 }).step_by(37) {
            names.push(format!("content/{length}-{name}"));
            project.write(&names[names.len() - 1], &whole[..length]);
        }
    }
    let said: Vec<String> =
        names.iter().map(|name| format!("{name}: this picture is damaged")).collect();
    project.refuses(&["check", "--all"], &said.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn a_picture_that_cannot_be_cleaned_is_left_out_unless_included_and_a_film_is_named() {
    let project = Project::new();
    project.write("content/iphone.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic quokka");
    project.write("content/scan.tiff", b"II*\0\x08\0\0\0 quokka");
    project.write("content/final.mp4", b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom");
    let said = project.run(&[]);
    assert_has(
        &said,
        &[
            "cannot be removed: content/iphone.jpg, content/scan.tiff.",
            "that they have: content/final.mp4.",
        ],
    );
    assert_eq!(holding(&project.build(), "quokka"), [""; 0]);
    project.settings("include = ['*.tiff']");
    assert_has(&project.run(&[]), &["that they have: content/final.mp4, content/scan.tiff."]);
    assert!(project.has("dist/scan.tiff"));
}
