//! Dice-A-Roo.

use parlour_tests::Step::{Down, To, Up};
use parlour_tests::{Host, Page, Pointer};

use crate::table::{come_from_home, game_data, is_over, is_usable, open, places, start};

/// Counts the times that the commentary is spoken anew.
const COUNT_ROLLS: &str = "window.spoken = 0;
    new MutationObserver(() => window.spoken++).observe($('#commentary'), { childList: true })";

fn pot(page: &Page) -> i64 {
    game_data(page, "pot").parse().unwrap()
}

#[track_caller]
fn expect_picture(page: &Page, name: &str) {
    page.wait_for(&format!(
        "$('#dice').src.endsWith('/dice/{name}.gif') && $('#dice').naturalWidth"
    ));
}

/// Rolls once, and checks that the words, the picture and the pot tell of the same roll.
fn roll(page: &Page) {
    let (before, level, spoken) = (pot(page), game_data(page, "level"), page.eval("spoken"));
    page.click_when_usable("#roll");
    page.wait_for(&format!("spoken > {spoken}"));
    let words = page.text("#commentary");
    let points = words.split(' ').find_map(|word| word.parse().ok()).unwrap_or(0);
    let meanings = [
        ("Yay!", "win", before + points),
        ("Oops!", "lose", (before - points).max(0)),
        ("Nothing", "nothing", before),
        ("Up you go", "continue", before),
        ("So close", "continue", before),
        ("You died", "death", 0),
        ("Phew!", "death", before),
        ("You missed", "jackpot", before),
        ("Jackpot!", "jackpot", 0),
    ];
    let (_, face, after) =
        meanings.into_iter().find(|meaning| words.starts_with(meaning.0)).expect(&words);
    expect_picture(page, &format!("{level}-{face}"));
    assert_eq!(pot(page), after, "{words}");
    page.expect_words("#quit", &format!(" {after} "));
}

/// Rolls until there is more than `best` in the pot.
fn roll_past(page: &Page, best: i64) -> i64 {
    page.run(COUNT_ROLLS);
    while pot(page) <= best {
        roll(page);
    }
    pot(page)
}

fn plays_through(page: &Page) {
    come_from_home(page, "dice-a-roo");
    start(page, "dice-a-roo");
    let steady = ["#roll", "#quit", ".commentary", "#ladder", "#highscore"];
    let before = places(page, &steady);
    let score = roll_past(page, 0);
    page.click("#quit");
    page.expect_text("#commentary", &format!("You cashed in {score} points."));
    expect_picture(page, "red-nothing");
    page.expect_text("#result .detail", "A new best!");
    assert!(is_over(page) && page.shows("#again"));
    assert_eq!((pot(page), game_data(page, "level")), (0, "red".into()));
    assert_eq!(places(page, &steady), before);

    page.expect_words("#highscore p", &format!("High score: {score},"));
    page.expect_words("#highscore p", &page.eval("new Date().getFullYear()").to_string());
    let high_score = page.text("#highscore p");
    page.reload();
    assert_eq!(page.text("#highscore p"), high_score);
    page.run(COUNT_ROLLS);
    roll(page);
}

#[test]
fn plays_through_over_http() {
    plays_through(&Page::served());
}

#[test]
fn plays_through_from_a_disk() {
    plays_through(&Page::from_disk());
}

#[test]
fn each_outcome_has_its_words_picture_pot_and_level() {
    let page = Page::served();
    for (moves, words, picture, pot, level) in [
        ("w7", "Yay! You won 7 Points.", "red-win", 7, "red"),
        ("w1", "Yay! You won 1 Points.", "red-win", 1, "red"),
        ("w7cl12", "Oops! You lost 12 Points.", "blue-lose", 0, "blue"),
        ("w7n", "Nothing happened.", "red-nothing", 7, "red"),
        ("w7cc", "green level", "blue-continue", 7, "green"),
        ("ccs", "So close, but you can't continue just yet..", "green-continue", 0, "green"),
        ("w7cccd", "You died", "yellow-death", 0, "red"),
        ("w7ccca", "almost died", "yellow-death", 7, "yellow"),
        ("w7ccccm", "missed the jackpot", "silver-jackpot", 7, "silver"),
        ("w7ccccj", "won the game with 1,000,007", "silver-jackpot", 0, "red"),
        ("w7ccq", "You cashed in 7 points.", "red-nothing", 0, "red"),
    ] {
        page.open(&format!("dice-a-roo/play.html#moves={moves}"));
        page.expect_words("#commentary", words);
        expect_picture(&page, picture);
        assert_eq!((self::pot(&page), game_data(&page, "level")), (pot, level.into()), "{moves}");
        assert_eq!(page.read_all("#ladder [aria-current]", "element.dataset.rung"), [level]);
    }
    page.expect_text("#highscore p", "No high score yet");
}

#[test]
fn a_double_click_cashes_in_once_and_a_lower_pot_leaves_the_high_score() {
    let page = open("dice-a-roo/play.html");
    let score = roll_past(&page, 0);
    page.double_click("#quit");
    page.expect_text("#commentary", &format!("You cashed in {score} points."));
    let high_score = page.text("#highscore p");
    page.click("#again");
    page.click("#quit");
    page.expect_text("#commentary", "You cashed in 0 points.");
    assert_eq!(page.text("#result .detail"), "");
    assert_eq!(page.text("#highscore p"), high_score);
}

#[test]
fn every_click_is_one_roll_however_fast() {
    // With this seed for every roll, none ends the game.
    let page = Page::with_script("crypto.getRandomValues = (bytes) => bytes.fill(7)");
    page.open("dice-a-roo/play.html");
    page.wait_for("[...document.images].every((image) => image.complete)");
    page.run(COUNT_ROLLS);
    let clicks = [Down, Up].repeat(20);
    page.gesture(Pointer::Mouse, &[&[To(page.aim("#roll"))], &clicks[..]].concat());
    page.next_frames();
    assert_eq!(page.eval("spoken"), 20);
}

#[test]
fn a_click_that_follows_a_fatal_roll_at_once_begins_no_game() {
    let page = Page::with_script("window.due = []; setTimeout = (then) => due.push(then)");
    page.open("dice-a-roo/play.html");
    page.wait_for("[...document.images].every((image) => image.complete)");
    while !page.has("#game[data-state=over]") {
        page.click("#roll");
    }
    page.gesture(Pointer::Mouse, &[To(page.rect("#roll").centre()), Down, Up]);
    page.expect("#game[data-state=over] #roll[aria-disabled=true]");
}

#[test]
fn the_same_face_twice_is_spoken_and_fades_each_time() {
    // The same seed for every roll brings up the same face.
    let page = Page::with_script("crypto.getRandomValues = (bytes) => bytes.fill(7)");
    page.open("dice-a-roo/play.html");
    page.expect("#commentary[aria-live=polite]");
    page.run(COUNT_ROLLS);
    page.run(
        "window.fades = []; addEventListener('animationstart', (fade) => fades.push(fade.target))",
    );
    let faces = [1, 2].map(|rolls| {
        roll(&page);
        for part in ["#dice", "#commentary"] {
            page.wait_for(&format!(
                "fades.filter((faded) => faded.closest('{part}')).length == {rolls}"
            ));
        }
        page.attribute("#dice", "src")
    });
    assert_eq!(faces[0], faces[1]);
}

#[test]
fn a_roll_is_not_shown_before_its_picture() {
    let slow = ["win", "lose", "continue", "death"].map(|face| format!("red-{face}.gif"));
    // The first win may come on any level.
    let later = ["blue", "green", "yellow", "silver"].map(|level| format!("{level}-win.gif"));
    let page = Page::on(Host { held: slow.into_iter().chain(later).collect(), ..Host::default() });
    page.visit("404.html");
    page.run(&format!("location.href = '{}'", page.address("dice-a-roo/play.html")));
    page.expect("html[data-ready]");
    while !page
        .eval("localStorage['parlour.dice-a-roo.records'] ?? ''")
        .to_string()
        .contains("face-win")
    {
        page.click_when_usable("#roll");
    }
    assert!(!page.text("#commentary").contains("Yay!") && !is_usable(&page, "#quit"));
    assert_eq!([page.text(".pot .points"), page.text("#quit")], ["0", "Quit with 0 points"]);
    assert_eq!(pot(&page), 0);
    assert_eq!(page.eval("$('#dice').complete && $('#dice').naturalWidth > 0"), true);
    page.server().change(|host| host.held.clear());
    page.expect_words("#commentary", "Yay!");
    assert!(pot(&page) > 0 && is_usable(&page, "#quit"));
}

#[test]
fn quit_is_inert_after_a_jackpot_and_in_its_replay() {
    let page = open("dice-a-roo/play.html#moves=w7ccccj");
    page.expect_text("#result[data-mood=jackpot] .headline", "1,000,007 points");
    for words in ["Jackpot!", "silver level"] {
        page.expect_words("#commentary", words);
        assert!(!is_usable(&page, "#quit"));
        page.click("#quit");
        page.press("q");
        page.expect_words("#commentary", words);
        page.click("#replay-back");
    }
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_reduced_motion_shows_a_roll_at_once() {
    let page = open("dice-a-roo/play.html");
    page.emulate_media(&[("prefers-reduced-motion", "reduce")]);
    page.run(COUNT_ROLLS);
    page.run(
        "window.longest = 0;
         addEventListener('animationstart', ({ target }) => target.getAnimations().forEach((animation) =>
             longest = Math.max(longest, animation.effect.getComputedTiming().endTime)))",
    );
    roll(&page);
    page.next_frames();
    assert!(page.eval("longest").as_f64() < Some(20.0));
    assert_eq!([page.style("#dice", "opacity"), page.style("#commentary", "opacity")], ["1", "1"]);
}

#[test]
fn a_tie_leaves_the_earlier_high_score_standing() {
    let page = open("dice-a-roo/play.html");
    let pot = roll_past(&page, 0);
    page.run(&format!(
        "localStorage['parlour.dice-a-roo.records'] = 'v=1&device=&high.pot={pot}_5_&end=1'"
    ));
    page.click("#quit");
    page.expect_words("#highscore p", "19");
    assert!(!page.has("#highscore[data-won]") && page.text("#result .detail").is_empty());
}
