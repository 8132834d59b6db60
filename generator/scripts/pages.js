// Follows `site.js` and `stored.js` on every page but the tables: what waits to be played, and the reader's language.
(() => {
  "use strict";
  const root = document.documentElement;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const MOST_WAITING = 3;

  /** @type {(time: number) => string} */
  const ago = (time) => {
    const minutes = Math.max(0, Math.floor((Date.now() - time) / 60_000));
    const words = new Intl.RelativeTimeFormat(root.lang, { numeric: "auto" });
    if (minutes < 60) return words.format(-minutes, minutes === 0 ? "second" : "minute");
    return minutes < 1440 ? words.format(-Math.floor(minutes / 60), "hour") : words.format(-Math.floor(minutes / 1440), "day");
  };

  /**
   * Who a game is with. Each name is fenced off, so that its direction turns nothing around it.
   * @type {(game: Unfinished, words: DOMStringMap) => string}
   */
  const company = ({ value, guest }, words) => {
    const names = ["first", "second"].map((seat) => value.get(seat)).map((name) => (name ? `\u2068${name}\u2069` : ""));
    const friend = names[Number(value.get("friend")) - 1];
    const computer = value.get("level") === "6" ? words.fitting : words.computer?.replace("{level}", () => value.get("level") ?? "1");
    if (["1", "2"].includes(value.get("computer") ?? "")) return computer ?? "";
    if (friend !== undefined) return (friend ? words.named?.replace("{name}", () => friend) : words.friend) ?? "";
    return names.filter(Boolean).join(" – ") || (guest ? (words.guest ?? "") : "");
  };

  /** @type {(section: HTMLElement, games: Unfinished[]) => void} */
  const listWaiting = (section, games) => {
    const templates = [...section.querySelectorAll("template")];
    const rows = games.flatMap((game) => {
      const template = templates.find(({ dataset }) => dataset.of === game.game);
      return template && game.value.get("state") === "playing" && !game.value.has("note.idle") ? [{ game, template }] : [];
    });
    const items = rows.slice(0, MOST_WAITING).map(({ game, template }) => {
      const row = document.importNode(template.content, true);
      const [link, time] = [row.querySelector("a"), game.played];
      link?.setAttribute("href", link.getAttribute("href") + game.fragment);
      row.querySelector("small")?.append([company(game, section.dataset), time ? ago(time) : ""].filter(Boolean).join(" · "));
      return row;
    });
    section.querySelector("ul")?.replaceChildren(...items);
    const scores = stored.unnamedScores();
    const isDue = (/** @type {DOMStringMap} */ { score, mistakes }) => (mistakes ? stored.hasMistakesDue(mistakes) : scores.includes(score ?? ""));
    const notes = [...section.querySelectorAll("p")].filter((note) => !(note.hidden = !isDue(note.dataset)));
    section.hidden = items.length + notes.length === 0;
  };

  /**
   * Offers home in the browser's language to a reader who has chosen none.
   * @type {(offers: HTMLElement) => void}
   */
  const offerLanguage = (offers) => {
    const links = [...offers.querySelectorAll("a")];
    const family = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
    const spoken = navigator.languages.map(family).find((tag) => tag === family(root.lang) || links.some((link) => family(link.lang) === tag));
    for (const link of links) link.hidden = stored.choice("language") !== null || family(link.lang) !== spoken || spoken === family(root.lang);
  };

  /** @type {() => void} */
  const recall = () => {
    const games = stored.unfinished();
    // Between rounds, the six-deck table has a button of its own.
    const begun = games.filter(({ value }) => value.get("rules") !== "shoe" || !value.has("note.idle"));
    root.dataset.saved = [...new Set(begun.map(({ game, guest }) => (guest ? `${game}-guest` : game)))].join(" ");
    const [waiting, offers] = ["section#waiting", ".language-offers"].map((selector) => document.querySelector(selector));
    if (waiting instanceof HTMLElement) listWaiting(waiting, games);
    if (offers instanceof HTMLElement) offerLanguage(offers);
    for (const link of document.querySelectorAll("a")) {
      const level = link.dataset.computer && stored.choice(`${link.dataset.computer}-level`);
      if (level && /^[1-6]$/.test(level)) link.setAttribute("href", link.getAttribute("href")?.replace(/\d$/, level) ?? "");
      const passed = link.dataset.start && stored.choice(`${link.dataset.start}-passed`);
      if (passed) link.setAttribute("href", link.getAttribute("href")?.replace(/\w+\.html.*/, () => `play.html#${passed}`) ?? "");
    }
  };

  // Whoever comes to the top of the site from elsewhere goes on to the language that they chose.
  const language = stored.choice("language");
  const arrival = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
  const fromOutside = arrival?.type === "navigate" && !document.referrer.startsWith(new URL("..", script.src).href);
  if (language && fromOutside && script.dataset.languages?.split(" ").includes(language)) {
    const home = `${language}/index.html`;
    // Offline, that language may not be stored, and this one is.
    if (navigator.serviceWorker?.controller) fetch(home).then(({ ok }) => ok && location.replace(home), () => undefined);
    else location.replace(home);
  }

  // The same page in another language opens as this one stood: with what its history entry remembers, such as a
  // form's settings or a query, and at the same section, whose anchor is in the other language.
  const CARRIED = "parlour.switch.carried";
  const headings = () => [...document.querySelectorAll("main :is(h2, h3, h4)[id]")];
  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLAnchorElement) || !target.closest(".languages")) return;
    const section = headings().findIndex((heading) => heading.matches(":target"));
    if (section < 0 && location.hash.includes("=")) target.hash = location.hash;
    try {
      sessionStorage.setItem(CARRIED, JSON.stringify({ language: target.lang, state: history.state, section }));
    } catch {
      // The page then opens afresh.
    }
  });
  try {
    /** @type {{language?: string, state?: unknown, section?: number}} */
    const carried = JSON.parse(sessionStorage.getItem(CARRIED) ?? "{}");
    sessionStorage.removeItem(CARRIED);
    if (carried.language === root.lang) {
      history.replaceState(carried.state, "");
      addEventListener("DOMContentLoaded", () => {
        const heading = headings()[carried.section ?? -1];
        if (heading) location.replace(`#${heading.id}`);
      });
    }
  } catch {
    // Nothing was carried.
  }

  // The lists are filled as soon as the parser has passed them, and so before they are painted.
  const parser = new MutationObserver(() => {
    if (!document.querySelector(".game-cards")) return;
    parser.disconnect();
    recall();
  });
  parser.observe(root, { childList: true, subtree: true });
  addEventListener("DOMContentLoaded", () => parser.disconnect());
  recall();
  for (const event of ["DOMContentLoaded", "storage"]) addEventListener(event, recall);
  addEventListener("pageshow", ({ persisted }) => persisted && recall());
})();
