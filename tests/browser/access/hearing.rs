//! What is heard: announcements in live regions, and sounds.

use parlour_tests::Page;

use super::scenes::{BLACKJACK, DICE_A_ROO, OTHELLO, PIG, STATUS};

/// Counts in `notes` every sound source that is started.
const COUNT_NOTES: &str = "
    window.notes = 0;
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        const { start } = prototype;
        prototype.start = function (...when) { notes += 1; return start.apply(this, when); };
    }";

/// Keeps in `heard` what the status says each time that it changes, as a screen reader would.
fn listen(page: &Page) {
    page.expect(&format!("{STATUS}:is([role=status], [aria-live])"));
    page.run(&format!(
        "const region = $('{STATUS}');
         window.heard = [];
         new MutationObserver(() => heard.push(region.textContent))
             .observe(region, {{ childList: true, characterData: true, subtree: true }});"
    ));
}

/// Clicks a control, and returns the announcement that follows.
#[track_caller]
fn hear(page: &Page, control: &str) -> String {
    page.run("heard.length = 0");
    page.click(control);
    page.wait_for("heard.length");
    page.eval("heard.at(-1)").as_str().expect("words").to_owned()
}

#[test]
fn the_same_words_twice_are_announced_twice() {
    // With one seed for every roll, the rolls are alike.
    let page = Page::with_script("crypto.getRandomValues = (bytes) => bytes.fill(7)");
    page.open(&DICE_A_ROO.start());
    listen(&page);
    let said: Vec<String> = (0..7).map(|_| hear(&page, "#roll")).collect();
    assert!(said.windows(2).any(|pair| pair[0] == pair[1] && !pair[0].is_empty()), "{said:?}");
}

#[test]
fn a_repeated_face_in_pig_is_announced() {
    let page = Page::with_script("crypto.getRandomValues = (bytes) => bytes.fill(window.seed)");
    for seed in (1..=255).rev().step_by(23) {
        page.open(&PIG.start());
        page.run(&format!("window.seed = {seed}"));
        listen(&page);
        let first = hear(&page, "#roll");
        let face = page.attribute("#die", "data-face").expect("a face");
        if face != "1" {
            let rolled = format!("You rolled {face}");
            assert!(first.contains(&rolled), "{first}");
            assert!(hear(&page, "#roll").contains(&rolled));
            return;
        }
    }
    panic!("every seed rolls a 1");
}

#[test]
fn the_computers_roll_is_announced() {
    let page = Page::served();
    page.open(&PIG.middle());
    listen(&page);
    assert!(hear(&page, "#hold").contains("You held"));
    page.wait_for("heard.some((words) => /The computer rolled [1-6]/.test(words))");
}

#[test]
fn a_move_a_pass_and_each_refusal_are_announced() {
    let page = Page::served();
    page.open(&OTHELLO.after("d3c3b3b2f5a3a1"));
    listen(&page);
    for _ in 0..2 {
        assert!(hear(&page, "[data-cell=h8]").contains("Not h8"));
    }
    let words = hear(&page, "[data-cell=c1]");
    assert!(words.contains("c1") && words.contains("passes"), "{words}");
}

#[test]
fn sounds_due_before_the_first_click_are_dropped() {
    let page = Page::with_script(COUNT_NOTES);
    // The dealer has 5, and draws unprompted.
    page.open(&BLACKJACK.after("b10h10d2s10c3k"));
    page.wait_for("$('#game[data-state=playing]') && $$('#dealer [data-card]').length > 3");
    assert_eq!(page.eval("notes"), 0);

    page.fill("#bet", "5");
    assert_eq!(page.eval("notes"), 0, "sounds were kept for the first click");
    page.click("#deal");
    page.wait_for("notes > 0");
}

#[test]
fn mute_is_remembered() {
    let page = Page::with_script(COUNT_NOTES);
    page.open(&BLACKJACK.start());
    page.click("#sound-button[aria-pressed=true]");
    page.reload();
    page.expect("#sound-button[aria-pressed=false]");
    (BLACKJACK.begin)(&page);
    assert_eq!(page.eval("notes"), 0);

    // The cards are still flying, past this button.
    assert_eq!(page.style("#dealer .card svg", "pointer-events"), "none");
    page.click("#sound-button");
    page.click("#hit");
    page.wait_for("notes > 0");
}
