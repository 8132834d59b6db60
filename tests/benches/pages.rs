//! Each page on a throttled phone, memory over long play, and the engine's speed in wasm. Chromium only.

use parlour_tests::{Host, Page, first_visit, key, site};
use serde_json::json;

const GAMES: [(&str, &str); 6] = [
    ("dice-a-roo", "new"),
    ("pig", "opponent=hold20"),
    ("blackjack", "rules=casino"),
    ("gomoku", "size=26"),
    ("othello", "size=16"),
    ("mastermind", "colours=16&pegs=8&rows=16"),
];
/// Position 40 of the French Othello federation's endgame tests.
const ENDGAME: &str = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X";

fn watched() -> Page {
    let page = Page::on(Host {
        probe: false,
        gzip: true,
        cache_control: "max-age=600",
        ..Host::default()
    });
    page.resize(390, 844);
    page.cdp(
        "Page.addScriptToEvaluateOnNewDocument",
        json!({ "source": include_str!("watch.js") }),
    );
    page
}

fn number(page: &Page, expression: &str) -> f64 {
    page.eval(expression).as_f64().expect("a number")
}

/// A first visit at 1.6 Mbit/s, with a round trip of 150 ms and the processor slowed four times.
fn on_a_phone(path: &str) -> (Page, f64) {
    let page = watched();
    page.visit("404.html");
    page.cdp("Network.enable", json!({}));
    let line = json!({ "offline": false, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000 });
    page.cdp("Network.emulateNetworkConditions", line);
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    page.open(path);
    page.wait_for("performance.getEntriesByType('navigation')[0].loadEventEnd > 0");
    let ms = number(
        &page,
        "watched.ready || performance.getEntriesByType('navigation')[0].loadEventEnd",
    );
    (page, ms)
}

fn play_a_little(page: &Page, game: &str) {
    for turn in 0..12 {
        match game {
            "dice-a-roo" => page.tap("#roll"),
            "gomoku" => page.tap(&format!("[data-cell={}{}]", ["k", "m"][turn % 2], 8 + turn)),
            "othello" => page.tap("[data-legal]"),
            "mastermind" => page.press(&format!("1234567{}{}", turn % 9 + 1, key::ENTER)),
            "pig" if turn < 2 => page.press("r"),
            "blackjack" if turn < 2 => page.press(["d", "h"][turn]),
            _ => {}
        }
        // A first touch on a small cell only selects it.
        if page.has("[data-mark=target]") {
            page.tap("[data-mark=target]");
        }
        page.settle();
    }
}

/// From an input to its paint, at the median and at worst. The browser reports none under 16 ms.
fn inputs(page: &Page) -> String {
    let sorted = "[16, ...watched.inputs.values()].sort((a, b) => a - b)";
    let [median, worst] = [".at((watched.inputs.size + 1) / 2)", ".at(-1)"]
        .map(|pick| number(page, &format!("{sorted}{pick}")));
    format!("{median} / {worst} ms")
}

fn pages() {
    println!(
        "| Page | KB by gzip | Requests | Loaded or playable | Layout shift | Input to paint, median / worst |\n|---|---:|---:|---:|---:|---:|"
    );
    let others = [
        "index.html",
        "othello/rules.html",
        "othello/index.html",
        "blackjack/score.html",
        "records.html",
    ];
    let plays = GAMES.map(|(game, settings)| (format!("{game}/play.html#{settings}"), Some(game)));
    for (path, game) in others.map(|path| (path.to_owned(), None)).into_iter().chain(plays) {
        let mut times = [(); 2].map(|()| on_a_phone(&path).1).to_vec();
        let (page, ms) = on_a_phone(&path);
        times.push(ms);
        times.sort_by(f64::total_cmp);
        page.settle();
        let requests = 1.0
            + number(
                &page,
                "performance.getEntriesByType('resource').filter((file) => !file.name.includes('/dice/')).length",
            );
        let (file, shift) = (path.split('#').next().unwrap_or(""), number(&page, "watched.shift"));
        let slowest = game.inspect(|game| play_a_little(&page, game)).map(|_| inputs(&page));
        let weight = first_visit(site(), file) as f64 / 1000.0;
        println!(
            "| `{file}` | {weight:.1} | {requests} | {:.0} ms | {shift:.3} | {} |",
            times[1],
            slowest.unwrap_or_default()
        );
    }
}

/// What the machine itself takes: a button on an empty page, which changes its own label.
fn least_input_time() {
    let (page, _) = on_a_phone("404.html");
    page.run(
        "const button = Object.assign(document.createElement('button'), { textContent: 0 });
         button.onclick = () => button.textContent++;
         document.body.replaceChildren(button)",
    );
    for _ in 0..12 {
        page.tap("button");
        page.settle();
    }
    println!("| one button on an empty page | | | | | {} |", inputs(&page));
}

/// Runs a script 21 times, and reads memory after the first run, ten runs later, and ten after that.
fn memory(name: &str, path: &str, steps: &str) {
    let page = watched();
    page.open(path);
    let readings: Vec<String> = (0..21)
        .map(|_| {
            page.run(&format!(
                "const click = (selector) => document.querySelector(selector).click(); {steps}"
            ));
            for _ in 0..2 {
                page.next_frames();
                page.cdp("HeapProfiler.collectGarbage", json!({}));
            }
            let heap =
                page.cdp("Runtime.getHeapUsage", json!({}))["usedSize"].as_f64().expect("a size");
            let nodes = &page.cdp("Memory.getDOMCounters", json!({}))["nodes"];
            format!(
                "{:.0} KB wasm, {:.0} KB heap, {nodes} nodes",
                number(&page, "watched.memory.buffer.byteLength") / 1000.0,
                heap / 1000.0
            )
        })
        .collect();
    println!("| {name} | {} | {} | {} |", readings[0], readings[10], readings[20]);
}

fn engine() {
    let page = watched();
    page.open("othello/play.html#size=8");
    let question = format!("game=othello&ask=solve&position={ENDGAME}");
    page.run_with(
        "const ask = (then) => { const start = performance.now(); parlourThink(arguments[0], (reply) => then([reply, performance.now() - start])) };
         ask(() => ask((solved) => (window.solved = solved)))",
        &[question.into()],
    );
    page.wait_for("window.solved");
    let nodes = number(&page, "Number(new URLSearchParams(solved[0]).get('nodes'))");
    println!(
        "\nThe Othello solver in wasm: {nodes} nodes, {:.1} million a second.",
        nodes / number(&page, "solved[1]") / 1000.0
    );
}

fn main() {
    pages();
    least_input_time();
    println!("\n| Play | After warming up | At the end | After as much again |\n|---|---|---|---|");
    memory(
        "10,000 rolls of Dice-A-Roo",
        "dice-a-roo/play.html",
        "for (let roll = 0; roll < 1000; roll++) click('#roll')",
    );
    let games = "for (let game = 0; game < 10; game++) { while (document.querySelector('[data-legal]')) click('[data-legal]'); click('#again') }";
    memory("100 games of Othello", "othello/play.html#size=8", games);
    engine();
}
