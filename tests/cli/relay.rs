//! `relay` in `site.toml`, and the relay that `parlour serve` has.

use std::fs;

use parlour_tests::{Preview, build_site, project_with};

fn files_with(site: &std::path::Path, text: &str) -> Vec<String> {
    let files = walkdir::WalkDir::new(site).sort_by_file_name().into_iter().map(Result::unwrap);
    let files =
        files.filter(|file| fs::read_to_string(file.path()).is_ok_and(|it| it.contains(text)));
    files.map(|file| file.path().strip_prefix(site).unwrap().display().to_string()).collect()
}

#[test]
fn only_the_pages_that_call_the_relay_may_and_only_its_origin() {
    let settings = "languages = [\"en\"]\nrelay = \" https://Relay.example.org:8443/ntfy/ \"";
    let site = build_site(&project_with(&[("site.toml", settings)]));
    assert_eq!(
        files_with(&site, "; connect-src 'self' https://Relay.example.org:8443\""),
        ["games.html", "gomoku/play.html", "othello/play.html", "pig/play.html"]
    );
    assert_eq!(files_with(&site, "connect-src").len(), 4);
    assert!(!fs::read_to_string(site.join("sw.js")).unwrap().contains("assets/seal"));
}

#[test]
fn an_address_that_is_open_to_others_or_could_widen_the_policy_is_refused() {
    for address in [
        "http://ntfy.example.org",
        "http://localhost.example.org",
        "ntfy.sh",
        "https://ntfy.sh/chess",
        "https://ann:secret@example.org",
        "https://*",
        "https://a.org; script-src *",
        "",
    ] {
        let project = project_with(&[("site.toml", format!("\nrelay = \"{address}\""))]);
        let mut check = std::process::Command::new(parlour_tests::parlour_bin());
        let errors = check.arg("check").current_dir(project).output().unwrap().stderr;
        let errors = String::from_utf8_lossy(&errors);
        assert!(
            errors.contains("site.toml:2") && errors.contains("`relay` must be"),
            "{address}: {errors}"
        );
    }
}

#[test]
fn the_previews_relay_serves_this_machine_alone_and_stays_out_of_the_site() {
    let project = project_with(&[("site.toml", "languages = [\"en\"]")]);
    let preview = Preview::start(&project);
    let agent: ureq::Agent =
        ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
    let get = |path: &str| {
        let mut response = agent.get(format!("http://{}/{path}", preview.address)).call().unwrap();
        response.body_mut().read_to_string().unwrap()
    };
    let post = |origin: &str, text: &str| {
        let request = agent.post(format!("http://{}/.parlour/relay/topic", preview.address));
        request.header("Origin", origin).send(text).unwrap().status().as_u16()
    };
    assert!(get("pig/play.html").contains("<meta name=\"relay\" content=\"/.parlour/relay\""));
    assert_eq!(files_with(&project.join("dist"), "name=\"relay\""), [""; 0]);

    let statuses = [
        post("http://localhost:8000", "ours"),
        post("https://example.org", "theirs"),
        post("http://localhost:8000", &"x".repeat(4097)),
    ];
    let held = get(".parlour/relay/topic/json?poll=1");
    assert!(
        statuses == [200, 403, 413] && held.lines().count() == 1 && held.contains("ours"),
        "{statuses:?}"
    );
    assert_eq!(get(".parlour/relay/other/json?poll=1"), "");
}
