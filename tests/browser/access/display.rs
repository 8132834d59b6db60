//! Themes, reduced motion, forced colours, zoom and turning the phone.

use parlour_tests::{Page, wait_until};
use serde_json::json;

use super::scenes::{
    DICE_A_ROO, GAMES, GOMOKU, MASTERMIND, OTHELLO, PIG, STATUS, assert_none, open_menu, position,
};

/// Notes the theme at the moment that the body appears, before which nothing can be painted.
const FIRST_THEME: &str = "
    new MutationObserver((_, observer) => {
        if (!document.body) return;
        window.firstTheme = document.documentElement.dataset.theme;
        observer.disconnect();
    }).observe(document.documentElement, { childList: true });";

/// Picks a theme by its first letter.
fn choose_theme(page: &Page, theme: &str) {
    page.read("#theme", "element.focus()");
    page.press(&theme[..1]);
    page.expect(&format!("html[data-theme={theme}]"));
}

/// Whether the page's text is light, and so its ground dark.
fn is_dark(page: &Page) -> bool {
    page.eval("getComputedStyle(document.body).color.match(/[\\d.]+/g)[1] > 128") == true
}

#[test]
fn the_theme_is_remembered_and_set_before_the_first_paint() {
    let page = Page::with_script(FIRST_THEME);
    page.open("index.html");
    choose_theme(&page, "dark");
    for path in ["fi/pig/rules.html", "gomoku/index.html", &OTHELLO.start()] {
        page.open(path);
        assert_eq!(page.eval("firstTheme"), "dark", "{path}");
        assert_eq!(page.value("#theme"), "dark", "{path}");
        assert!(is_dark(&page), "{path}");
    }
    open_menu(&page);
    choose_theme(&page, "light");
    page.open("index.html");
    assert_eq!(page.eval("firstTheme"), "light");
    assert!(!is_dark(&page));
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_the_theme_follows_the_system_until_one_is_chosen() {
    let page = Page::served();
    page.open("index.html");
    for scheme in ["light", "dark"] {
        page.emulate_media(&[("prefers-color-scheme", scheme)]);
        assert_eq!(is_dark(&page), scheme == "dark");
    }
    choose_theme(&page, "light");
    assert!(!is_dark(&page));
}

/// Keeps in `moved` the name of every animation and transition that takes any time.
const NOTE_MOTION: &str = "
    window.moved = [];
    addEventListener('transitionrun', (event) => moved.push(event.propertyName));
    addEventListener('animationstart', ({ target, pseudoElement, animationName }) => {
        const { animationDuration } = getComputedStyle(target, pseudoElement);
        if (parseFloat(animationDuration) > 0) moved.push(animationName);
    });";

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_nothing_moves_with_reduced_motion() {
    let page = Page::with_script(NOTE_MOTION);
    for game in [DICE_A_ROO, OTHELLO, PIG] {
        page.open(&game.start());
        (game.begin)(&page);
        page.wait_for("moved.length");
    }
    page.emulate_media(&[("prefers-reduced-motion", "reduce")]);
    for game in GAMES {
        page.open(&game.start());
        (game.begin)(&page);
        page.next_frames();
        assert_eq!(page.eval("moved"), json!([]), "{} in play", game.slug);
        page.open(&game.end());
        page.next_frames();
        assert_eq!(page.eval("moved"), json!([]), "{} at its end", game.slug);
    }
}

/// The pairs among some elements that look alike in a screenshot reduced to greys. Two differ if
/// a twentieth of the middle of one is much lighter or darker than the same part of the other.
const LOOK_ALIKE: &str = "
    const [png, selectors] = arguments, SIDE = 24;
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    return createImageBitmap(new Blob([bytes])).then((picture) => {
        const greys = selectors.map((selector) => {
            const { x, y, width, height } = $(selector).getBoundingClientRect();
            const canvas = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
            const middle = [x + width * 0.15, y + height * 0.15, width * 0.7, height * 0.7];
            canvas.drawImage(picture, ...middle, 0, 0, SIDE, SIDE);
            const { data } = canvas.getImageData(0, 0, SIDE, SIDE);
            return Array.from({ length: SIDE * SIDE }, (_, at) =>
                0.21 * data[at * 4] + 0.72 * data[at * 4 + 1] + 0.07 * data[at * 4 + 2]);
        });
        const alike = (one, other) =>
            one.filter((grey, at) => Math.abs(grey - other[at]) > 48).length < SIDE * SIDE / 20;
        return greys.flatMap((one, first) => greys.flatMap((other, second) =>
            first < second && alike(one, other) ? [`${selectors[first]} and ${selectors[second]}`] : []));
    });";

fn look_alike(page: &Page, selectors: &[String]) -> Vec<String> {
    page.settle();
    let png = page.cdp("Page.captureScreenshot", json!({}))["data"].take();
    serde_json::from_value(page.run_with(LOOK_ALIKE, &[png, json!(selectors)])).expect("a list")
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_pieces_stay_distinct_in_forced_colours_and_in_grey() {
    let cells = |names: [&str; 3]| names.map(|name| format!("[data-cell={name}]")).to_vec();
    let pegs = (1..=16).map(|colour| format!("#palette [data-colour='{colour}']")).collect();
    let keys = ["[data-key=red]", "[data-key=white]", "[data-row='1'] .keys > :not([data-key])"];
    let scenes = [
        (GOMOKU.middle(), cells(["e5", "e6", "b2"])),
        (OTHELLO.start(), cells(["d5", "d4", "b2"])),
        ("mastermind/play.html#colours=16".to_owned(), pegs),
        (MASTERMIND.middle(), keys.map(String::from).to_vec()),
    ];
    let (page, mut faults) = (Page::served(), Vec::new());
    for (link, selectors) in scenes {
        page.open(&link);
        for (forced, scheme) in [("none", "light"), ("active", "light"), ("active", "dark")] {
            page.emulate_media(&[("forced-colors", forced), ("prefers-color-scheme", scheme)]);
            let alike = look_alike(&page, &selectors).into_iter();
            faults.extend(alike.map(|pair| format!("{link}, forced {forced}, {scheme}: {pair}")));
        }
    }
    assert_none(&faults);

    let empty = ["[data-row='3'] [data-hole='1']", "[data-row='4'] [data-hole='2']"];
    assert_eq!(look_alike(&page, &empty.map(String::from)).len(), 1, "like must be found alike");
}

/// What cannot be scrolled to and pressed: the status, each control, and a board's corners.
const OUT_OF_REACH: &str = "
    const cells = $$('[data-cell]');
    const parts = [...$$(`#game :is(button, input), ${arguments[0]}`), cells[0], cells.at(-1)];
    const isReached = (part) => {
        part.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
        const { x, y, width, height } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    return parts
        .filter((part) => part?.checkVisibility({ visibilityProperty: true }) && !isReached(part))
        .map((part) => part.id || part.ariaLabel || part.textContent);";

/// Takes every game through these windows in mid-play, and makes a move in the last.
fn plays_on_through(windows: &[(u32, u32)]) {
    let (page, mut faults) = (Page::served(), Vec::new());
    for game in GAMES {
        page.resize(windows[0].0, windows[0].1);
        page.open(&game.middle());
        page.settle();
        let (before, said) = (position(&page), page.text(STATUS));
        for &(width, height) in windows {
            page.resize(width, height);
            assert_eq!(position(&page), before, "{} at {width}×{height}", game.slug);
            let lost = page.run_with(OUT_OF_REACH, &[json!(STATUS)]);
            if lost != json!([]) {
                faults.push(format!("{} at {width}×{height}: {lost}", game.slug));
            }
        }
        page.click(game.control);
        // A roll may bring the same words again, but then the pot or the total has grown.
        wait_until("the game goes on", || page.text(STATUS) != said || position(&page) != before);
    }
    assert_none(&faults);
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_a_game_goes_on_as_the_phone_is_turned() {
    plays_on_through(&[(390, 844), (844, 390), (320, 568), (568, 320)]);
}

/// Zoom to 200% halves the window in CSS pixels: here a phone's either way up, and a laptop's.
#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_a_game_goes_on_at_double_zoom() {
    plays_on_through(&[(1280, 720), (195, 422), (422, 195), (640, 360)]);
}
