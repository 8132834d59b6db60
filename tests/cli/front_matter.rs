//! Front matter, and what a page's name says in its place.

use crate::project::{Project, assert_has, assert_same, holding, tree};

/// Noon on 4 March 2027.
const NOON: u64 = 1_804_161_600;

fn build_at(project: &Project, seconds: u64) -> String {
    let output = project
        .command(&["--strict"])
        .env("SOURCE_DATE_EPOCH", seconds.to_string())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn what_cannot_be_read_is_an_error_with_file_and_line() {
    let project = Project::new();
    let faults = [
        ("+++\ndraft = false\ntitel = 'A'\n+++\n", 3, "did you mean `title`"),
        ("\n---\ndescripton: A\n---\n", 3, "did you mean `description`"),
        ("---\npublised: false\n---\n", 2, "did you mean `published`"),
        ("+++\ntitle = 'A'\n", 1, "no closing"),
        ("---\n\nText.\n\n# Ruled", 1, "`***`"),
        ("+++\n\ntitle = A b\n+++\n", 3, "string"),
        ("+++\ndraft: true\n+++\n", 2, "expected"),
        ("---\ndraft:true\n---\n", 2, "ordinary space"),
        ("---\ndraft:\u{a0}true\n---\n", 2, "ordinary space"),
        ("---\ntitle: A\ndraft:true\n---\n", 3, "ordinary space"),
        ("---\ntitle: A\ndraft:true\nauthor: B\n---\n", 3, "ordinary space"),
        ("---\ntitle: Cup: final\n---\n", 2, "quotes"),
        ("<!-- note -->\n---\ndraft: true\n---\n", 2, "must come first"),
        ("---\ntitle = 'A'\ndraft = true\n---\n", 2, "not YAML"),
        ("---\n- draft: true\n---\n", 2, "not YAML"),
        ("---\ndraft: ture\n---\n", 2, "true or false"),
        ("---\ndraft: [true]\n---\n", 2, "single value"),
        ("---\ndraft: true\nDraft: false\n---\n", 3, "twice"),
        ("---\nall: &a {draft: true}\n<<: *a\n---\n", 3, "write them out"),
        ("---\ntitle: A\ndate: 1/2/2099\n---\n", 3, "2027-01-31"),
        ("---\npublished: soon\n---\n", 2, "2027-01-31"),
        ("{\n  \"draft\": true,\n}\n", 3, "not JSON"),
        ("{\n  \"title\": \"A\",\n  \"draft\": \"maybe\"\n}\n", 3, "true or false"),
        ("---js\n{ draft: true }\n---\n", 1, "fence"),
    ];
    for (number, (text, ..)) in faults.iter().enumerate() {
        project.write(&format!("content/p{number}.md"), text);
    }
    let said = String::from_utf8(project.command(&[]).output().unwrap().stderr).unwrap();
    for (number, (_, line, cause)) in faults.iter().enumerate() {
        let place = format!("error: content/p{number}.md:{line}: ");
        assert_has(said.lines().find(|line| line.starts_with(&place)).expect(&place), &[cause]);
    }
    assert!(!project.has("dist"));
}

#[test]
fn other_generators_keys_and_names_mean_what_they_mean_there() {
    let project = Project::new();
    for (name, text) in [
        ("_index.md", "# Welcome in"),
        ("news/_index.md", "---\nTitle: Our news\n---\nAll of it."),
        ("news/2026-03-04-cup.md", "Won."),
        (
            "news/2026-01-01-moved.md",
            "---\nDate: 2026-05-06\nexcerpt: New room\ntags: [a]\n...\nText.",
        ),
        ("news/2026-2-2-trip/index.md", "Went."),
        (
            "news/json.md",
            "{\n\t\"title\": \"From JSON\", \"publishDate\": \"2026-04-04\"\n}\nText.",
        ),
        (
            "news/event.md",
            "+++\ndate = 2099-01-01\npublishDate = 2026-01-01\npublisher = 'Us'\n+++\n",
        ),
        ("old.html", "---\nlayout: none\n---\n<p>Kept"),
    ] {
        project.write(&format!("content/{name}"), text);
    }
    project.run(&["--strict"]);
    assert_has(&project.read("dist/index.html"), &["Welcome in"]);
    assert_eq!(project.read("dist/old.html"), "<p>Kept");
    let list = project.read("dist/news/index.html");
    let parts = [
        "All of it.",
        ">Event<",
        "6 May 2026",
        "New room",
        ">From JSON<",
        "\"2026-03-04-cup.html\">Cup<",
        "4 March 2026",
        ">Trip<",
    ];
    assert!(parts.map(|part| list.rfind(part).expect(part)).is_sorted(), "{list}");
}

#[test]
fn a_page_is_published_from_its_day_until_it_expires_and_a_whole_day_gives_the_same_bytes() {
    let project = Project::new();
    project
        .write("content/a.md", "---\ndate: 2027-03-04 18:00\nexpiryDate: 2027-03-06\n---\nquokka");
    let is_published = || !holding(&tree(&project.path("dist")), "quokka").is_empty();
    assert_has(&build_at(&project, NOON - 43_201), &["Held back until their day: content/a.md."]);
    assert!(!is_published());
    build_at(&project, NOON - 43_200);
    let morning = tree(&project.path("dist"));
    build_at(&project, NOON + 43_199);
    assert!(is_published());
    assert_same(&tree(&project.path("dist")), &morning);
    assert_has(&build_at(&project, NOON + 2 * 86_400), &["expired: content/a.md."]);
    assert!(!is_published());

    project.settings("future = true");
    build_at(&project, 0);
    assert!(is_published());
    let refused = project.command(&[]).env("SOURCE_DATE_EPOCH", "2027-03-04").output().unwrap();
    assert_has(&String::from_utf8_lossy(&refused.stderr), &["error: SOURCE_DATE_EPOCH: "]);
}
