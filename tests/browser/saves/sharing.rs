//! Share, transcripts and challenges.

use parlour_tests::{Page, encode};

use super::{CLIPBOARD, guess, play, position, resume, stored};

fn share(page: &Page) -> String {
    page.click("#share");
    page.wait_for("$('#share-link').value.includes('#')");
    page.value("#share-link")
}

#[test]
fn two_people_play_by_sending_a_link_back_and_forth() {
    let (page, name) = (Page::with_script(CLIPBOARD), "Ann & Bo=#1%");
    page.open(&format!("othello/play.html#first={}&second=Cy", encode(name)));
    for cell in ["f5", "d6"] {
        play(&page, cell);
        let (sent, link) = (position(&page), share(&page));
        page.expect_words("#sharing", "Copied to the clipboard.");
        assert_eq!(page.eval("window.copied"), link);
        page.open(&link);
        assert_eq!((position(&page), page.text("#name-1")), (sent, name.to_owned()));
    }
    share(&page);
    page.click("#copy-text");
    page.wait_for("window.copied == 'f5d6'");
}

#[test]
fn a_phone_gets_the_share_sheet() {
    let page = Page::with_script(
        "const match = matchMedia.bind(window); \
         window.matchMedia = (query) => match(query.includes('coarse') ? 'all' : query); \
         navigator.share = async ({ url }) => { window.shared = url };",
    );
    resume(&page, "gomoku", "h8");
    let link = share(&page);
    assert!(link.ends_with("moves=h8") && page.eval("window.shared") == link, "{link}");
}

#[test]
fn a_link_leaves_out_what_is_hidden_and_still_plays() {
    let page = Page::with_script(CLIPBOARD);
    resume(&page, "blackjack", "b25s10h10s9d8");
    let link = share(&page);
    assert!(link.ends_with("moves=b25s10h10s9u"), "{link}");
    page.open(&link);
    assert_eq!(page.read_all("#dealer [data-card]", "element.dataset.card"), ["TH", "back"]);
    page.click("#stand");
    page.expect_text("#pot", "0");

    resume(&page, "mastermind", "s01020304g01010202");
    let link = share(&page);
    assert!(link.ends_with("moves=k0101020211"), "{link}");
    page.open(&link);
    guess(&page, "1122");
    assert_eq!(
        page.read_all("[data-key]", "element.dataset.key"),
        ["red", "white", "red", "white"]
    );
}

#[test]
fn a_challenge_carries_its_secret_unreadably_and_sets_no_best() {
    let page = Page::with_script(CLIPBOARD);
    page.open("mastermind/index.html");
    page.click("#challenge summary");
    page.click("#share");
    page.expect_words("#challenge .error", "Choose 4 more pegs.");
    for colour in [3, 1, 6, 1] {
        page.click(&format!("#challenge-palette [data-colour='{colour}']"));
    }
    let link = share(&page);
    assert!(link.split_once("secret=").unwrap().1.bytes().all(|byte| byte.is_ascii_lowercase()));
    page.open(&link);
    page.expect_words("#status", "A friend’s challenge.");
    assert!(!page.has("#secret [data-colour]"));
    guess(&page, "3161");
    page.expect_words("#status", "with your first guess");
    assert_eq!(stored(&page, "mastermind.records"), None);
}

#[test]
fn a_link_from_a_disk_says_that_it_works_only_there() {
    let page = Page::from_folder(parlour_tests::site(), CLIPBOARD);
    page.open("othello/play.html#moves=f5");
    assert!(share(&page).starts_with("file:"));
    page.expect_words("#sharing", "works only here");
}
