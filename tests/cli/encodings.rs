//! Text files as editors save them.

use crate::project::{Project, assert_same};

const FILES: [&str; 3] = ["content/site.toml", "content/en/strings.toml", "content/en/othello.md"];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn assert_same_site(save: fn(&str) -> Vec<u8>) {
    let project = Project::new();
    project.settings("title = 'Mängutuba 🎲'");
    let expected = project.build();
    for file in FILES {
        project.write(file, save(&project.read(file)));
    }
    assert_same(&project.build(), &expected);
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    assert_same_site(|text| format!("\u{feff}{text}").into());
}

#[test]
fn crlf_changes_nothing() {
    assert_same_site(|text| text.replace('\n', "\r\n").into());
}

#[test]
fn utf16_changes_nothing() {
    assert_same_site(|text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes));
    assert_same_site(|text| utf16(text, u16::to_be_bytes));
}

#[test]
fn blank_lines_before_a_fence_and_spaces_after_it_change_nothing() {
    assert_same_site(|text| format!("\n \n{}", text.replace("+++\n", "+++ \t\n")).into());
}

#[test]
fn windows_1252_is_named_with_its_file_and_line() {
    let project = Project::new();
    project.write("content/en/club.md", b"# Club\n\nCaf\xe9 \x96 open\n");
    project.refuses(&[], &["content/en/club.md:3:", "Windows-1252"]);
}
