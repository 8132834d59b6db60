//! The generator beside Hugo, on the same Markdown pages. It needs GNU time, for peak memory.
//!
//! Parlour also builds its six games in English, lists and indexes the pages, checks every link and
//! writes its zip. Hugo has one
//! small layout, and its taxonomies, feeds and sitemap are off.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use parlour_tests::{scratch, workspace};

const LAYOUT: &str = r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>{{ .Title }}</title><meta name="description" content="{{ .Description }}"></head><body><header><a href="{{ site.Home.RelPermalink }}">{{ site.Title }}</a></header><main>{{ .Content }}</main></body></html>"#;
const HUGO_SETTINGS: &str = "title = 'Parlour'\nuglyURLs = true\ndisableKinds = ['taxonomy', 'term', 'rss', 'sitemap', 'section']\n";
const RUNS: usize = 5;

fn page(number: usize, pages: usize) -> String {
    const WORDS: [&str; 12] = [
        "disc", "corner", "edge", "peg", "*die*", "roll", "**hold**", "card", "table", "turn",
        "`move`", "score",
    ];
    let mut state = number as u64 + 1;
    let mut prose = |words: usize| {
        let word = |_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            WORDS[(state >> 33) as usize % WORDS.len()]
        };
        (0..words).map(word).collect::<Vec<_>>().join(" ")
    };
    let mut text =
        format!("+++\ntitle = \"Page {number}\"\ndescription = \"About page {number}\"\n+++\n");
    for part in 1..=4 {
        let link = (number + part * 7) % pages;
        text += &format!(
            "\n## Part {part}\n\n{}. See [page {link}](p{link}.html#part-1).\n\n- {}\n- {}\n",
            prose(80),
            prose(8),
            prose(8)
        );
    }
    text + "\n| Side | Discs |\n|---|---|\n| Black | 33 |\n| White | 31 |\n\nThe end.[^1]\n\n[^1]: A footnote.\n"
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().expect("a folder"))
        .and_then(|()| fs::write(path, text))
        .expect("a scratch file");
}

fn run(command: &mut Command) {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

/// The milliseconds and the peak megabytes of a build into an empty `out`.
fn measure(program: &Path, folder: &Path, out: &str) -> (f64, f64) {
    let _ = fs::remove_dir_all(folder.join(out));
    run(&mut Command::new("sync"));
    let (start, memory) = (Instant::now(), folder.join("memory"));
    run(Command::new("time")
        .args(["--format=%M", "--output"])
        .arg(&memory)
        .arg(program)
        .current_dir(folder));
    let ms = start.elapsed().as_secs_f64() * 1000.0;
    (
        ms,
        fs::read_to_string(memory)
            .ok()
            .and_then(|kb| kb.trim().parse::<f64>().ok())
            .expect("a size")
            / 1000.0,
    )
}

fn main() {
    let hugo = env::var_os("HUGO").map_or("hugo".into(), PathBuf::from);
    let parlour = env::var_os("PARLOUR_BIN")
        .map_or_else(|| workspace().join("target/release/parlour"), PathBuf::from);
    println!(
        "| Pages | Parlour | Hugo | Times as fast | Parlour's memory | Hugo's memory |\n|---:|---:|---:|---:|---:|---:|"
    );
    for pages in [100, 1000, 10_000] {
        let (ours, theirs) = (scratch("parlour"), scratch("hugo"));
        run(Command::new(&parlour).arg("init").current_dir(&ours));
        write(&ours.join("content/site.toml"), "languages = [\"en\"]\n");
        write(&theirs.join("hugo.toml"), HUGO_SETTINGS);
        for layout in ["page", "home"] {
            write(&theirs.join(format!("layouts/{layout}.html")), LAYOUT);
        }
        for number in 0..pages {
            for folder in [ours.join("content/en"), theirs.join("content")] {
                write(&folder.join(format!("notes/p{number}.md")), &page(number, pages));
            }
        }
        let runs: Vec<_> = (0..RUNS)
            .map(|_| [measure(&parlour, &ours, "dist"), measure(&hugo, &theirs, "public")])
            .collect();
        for built in [ours.join("dist/notes"), theirs.join("public/notes")] {
            let names =
                fs::read_dir(built).expect("built pages").flatten().map(|file| file.file_name());
            assert_eq!(names.filter(|name| name.to_string_lossy().starts_with('p')).count(), pages);
        }
        let [(our_ms, our_mb), (their_ms, their_mb)] = [0, 1].map(|who| {
            let mut own: Vec<(f64, f64)> = runs.iter().map(|run| run[who]).collect();
            own.sort_by(|a, b| a.0.total_cmp(&b.0));
            own[RUNS / 2]
        });
        println!(
            "| {pages} | {our_ms:.0} ms | {their_ms:.0} ms | {:.1} | {our_mb:.0} MB | {their_mb:.0} MB |",
            their_ms / our_ms
        );
    }
}
