//! Sounds, and the one switch that mutes them.

use parlour_tests::Page;

const COUNT_SOUNDS: &str = "window.sounds = 0;
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        const { start } = prototype;
        prototype.start = function (...times) { sounds++; start.apply(this, times); };
    }";

/// A position in each game, and a control that makes a sound there.
const NOISES: [(&str, &str); 6] = [
    ("blackjack/play.html#rules=house", "#deal"),
    ("dice-a-roo/play.html", "#roll"),
    ("pig/play.html#opponent=hold20", "#roll"),
    ("gomoku/play.html#size=15", "[data-cell=h8]"),
    ("othello/play.html#size=8", "[data-cell=d3]"),
    ("mastermind/play.html#moves=s01020304g01010202", "#repeat"),
];

#[test]
fn every_game_sounds_until_the_remembered_switch_mutes_them_all() {
    let page = Page::with_script(COUNT_SOUNDS);
    for (link, control) in NOISES {
        page.open(link);
        page.click(control);
        page.wait_for("sounds > 0");
    }
    page.click("#menu-button");
    page.click("#sound");
    for (link, control) in NOISES {
        page.open(link);
        page.expect("#sound[aria-pressed=false]");
        page.click(control);
        page.expect("#game[data-beat], [data-legal][data-colour]");
        assert_eq!(page.eval("sounds"), 0, "{link}");
    }
}
