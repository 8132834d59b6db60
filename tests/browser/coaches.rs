//! Computer opponents, hints, coaches and reviews, through the engine's worker.

use parlour_tests::{Host, Page};

fn asked_for_engine(page: &Page) -> bool {
    page.server().requests().iter().any(|request| request.path.contains("/engine"))
}

fn othello_against_the_computer(page: &Page) {
    page.open("othello/play.html#size=4&computer=1&level=3&second=Ann");
    loop {
        page.wait_for("document.querySelector('#game').dataset.state !== 'busy'");
        if page.has("#game[data-state=over]") {
            break;
        }
        assert!(page.has("#game[data-turn='2']"));
        page.click("[data-legal]");
    }
    assert_eq!(page.text("#name-1"), "Steady bot");
}

#[test]
fn plays_through_the_computer_over_http() {
    othello_against_the_computer(&Page::served());
}

#[test]
fn plays_through_the_computer_from_a_disk() {
    othello_against_the_computer(&Page::from_disk());
}

#[test]
fn the_engine_loads_only_for_a_hint_and_the_game_then_sets_no_best() {
    let page = Page::served();
    page.open("gomoku/play.html#size=10&run=3");
    for cell in ["a1", "j10", "b1", "j8"] {
        page.click(&format!("[data-cell={cell}]"));
    }
    assert!(!asked_for_engine(&page));
    page.press("h");
    page.expect_words("#hint-words", "Hint 1/3: Win at once.");
    assert!(!page.has("[data-mark]"));
    page.press("h");
    page.expect_count("[data-mark=lit]", 25);
    page.press("h");
    page.expect("[data-cell=c1][data-mark=hint]");
    page.expect_words("#hint-words", "Play c1.");
    page.click("[data-cell=c1]");
    page.expect("#game[data-winner='1']");
    assert!(asked_for_engine(&page) && !page.has("[data-mark=hint]"));
    page.open("records.html");
    page.expect_text("[data-game=gomoku] [data-figure=plays]", "1");
    assert!(!page.has("[data-best]"));
}

#[test]
fn undo_while_the_computer_thinks_drops_its_reply() {
    let page = Page::on(Host { held: vec!["/engine".into()], ..Host::default() });
    page.open("othello/play.html#computer=2&level=2");
    page.run("const think = parlourThink; window.asked = 0; window.parlourThink = (question, reply) => { window.asked += question !== ''; think(question, reply) }");
    page.click("[data-cell=f5]");
    page.wait_for("asked === 1");
    page.click("#undo");
    page.server().change(|host| host.held.clear());
    page.expect("#game[data-state=playing][data-turn='1']");
    page.click("[data-cell=d3]");
    page.expect_count("[data-piece]", 6);
    assert!(page.has("[data-cell=d3][data-piece]") && !page.has("[data-cell=f5][data-piece]"));
    page.click("#undo");
    page.expect_count("[data-piece]", 4);
}

#[test]
fn a_computer_that_must_pass_does_not_move_for_the_player() {
    let page = Page::served();
    page.open("othello/play.html#computer=1&moves=d3c3b3b2f5a3a1");
    page.click("[data-cell=c1]");
    page.expect_words("#status", "passes");
    assert!(page.has("#game[data-state=playing][data-turn='2']"));
    assert_eq!(page.read_all("[data-legal]", "element.dataset.cell"), ["e3", "f6"]);
}

#[test]
fn a_failed_worker_says_so_and_can_be_tried_again() {
    let page = Page::on(Host { blocked: vec!["/engine".into()], ..Host::default() });
    page.open("gomoku/play.html#size=10&computer=1");
    page.expect_words("#status", "could not answer");
    page.server().change(|host| host.blocked.clear());
    page.click("#retry");
    page.expect_count("[data-piece]", 1);
    assert!(!page.has("#retry"));
}

#[test]
fn mastermind_hints_open_as_knuth_does_and_win_in_five() {
    let page = Page::served();
    page.open("mastermind/play.html#colours=6");
    while !page.has("#game[data-state=over]") {
        page.click("#hint");
        page.expect_count("[data-legal][data-colour]", 4);
        page.click("#check");
    }
    assert_eq!(
        page.read_all("[data-row='1'] [data-colour]", "element.dataset.colour"),
        ["1", "1", "2", "2"]
    );
    assert!(page.count("[data-row]:has([data-colour])") <= 5);
}

#[test]
fn masterminds_review_stands_beside_the_rows() {
    let page = Page::served();
    // Against 3456, 1122 leaves the 256 codes of four colours, and then 1333 cannot be the secret.
    page.open("mastermind/play.html#moves=s03040506g01010202g01030303g03040506");
    page.click("#review");
    page.expect_words("#review-body", "Row 1: Left 256 codes.");
    assert_eq!(page.read_all(".row .left", "element.textContent"), ["256", "27", "1"]);
    assert_eq!(page.read_all(".row .slip", "element.textContent"), ["", "× row 1", ""]);
    page.expect("[data-row='2'][aria-label$='Row 1 had already ruled this guess out.']");
    let beside =
        "element.getBoundingClientRect().left >= element.parentNode.getBoundingClientRect().right";
    assert_eq!(page.read_all(".row .margin", &format!("String({beside})")), ["true"; 3]);
    page.click("#again");
    page.expect("#game[data-state=playing] #board:not([data-review])");
    assert!(!page.has(".row .margin"));
}

#[test]
fn each_coach_gives_the_published_figure() {
    for (link, figures) in [
        ("pig/play.html#opponent=hold20", &["Roll", "53.1%"][..]),
        ("blackjack/play.html#moves=b1s10h10s6c5", &["Best: Hit", "-0.51; Stand", "-0.54"]),
        ("dice-a-roo/play.html#moves=cccc", &["jackpot 4.0%", "die 10.0%", "28.6%"]),
    ] {
        let page = Page::served();
        page.open(link);
        assert_eq!(page.text("#advice"), "");
        page.click("#coach");
        figures.iter().for_each(|figure| page.expect_words("#advice", figure));
    }
}

#[test]
fn a_move_does_not_end_the_coachs_first_sums() {
    let page = Page::with_script(
        "window.workers = 0; window.setTimeout = () => {};
        Worker = class extends Worker {
            constructor(address) {
                super(address);
                workers++;
                queueMicrotask(() => (location.hash = 'moves=r6r6r6r6'));
            }
        }",
    );
    page.open("pig/play.html#opponent=hold20");
    page.click("#coach");
    page.expect("#advice[data-best=hold]");
    assert_eq!(page.eval("workers"), 1);
}

#[test]
fn the_perfect_pig_holds_where_hold_at_20_would_roll() {
    // At 50 to 0 the best play holds from 15.
    let lead = "r1".to_owned() + &"r5".repeat(10) + "hr1r6r6r4";
    let page = Page::served();
    page.open(&format!("pig/play.html#opponent=perfect&pace=quick&moves={lead}"));
    page.expect_text("#score-2", "66");
}
