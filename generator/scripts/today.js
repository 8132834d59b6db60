// Today, on home: a tick for each daily puzzle that is solved, the streak, the result to share, and past days.
// It follows `stored.js`.
(() => {
  "use strict";
  const DAYS_LISTED = 14;
  const { lang } = document.documentElement;
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const [section, days] = [find("section#today"), find("#today-days ol")];
  const links = [...section.querySelectorAll("a")];
  /** @type {Record<string, string>} */
  const words = JSON.parse(section.dataset.words ?? "{}");

  /** @type {(key: string, number: number) => string} */
  const count = (key, number) => {
    const form = words[`${key}.${new Intl.PluralRules(lang).select(number)}`] ?? words[`${key}.other`] ?? "";
    return form.replace("{count}", number.toLocaleString(lang));
  };

  /**
   * Noon, this many days ago, which no change of the clocks can move to another day.
   * @type {(ago: number) => Date}
   */
  const noon = (ago) => {
    const now = new Date();
    return new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago, 12);
  };

  /** @type {(day: Date) => string} */
  const dateOf = (day) => [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, "0")).join("-");

  /** @type {ReturnType<typeof stored.dailies>[]} */
  let dailies = [];

  /** @type {(place: number, date: string) => Result | undefined} */
  const result = (place, date) => dailies[place]?.result(date);

  /**
   * The days in a row, up to today or yesterday, with a puzzle solved.
   * @type {() => number}
   */
  const streak = () => {
    const isSolved = (/** @type {number} */ ago) => dailies.some(({ isInStreak }) => isInStreak(dateOf(noon(ago))));
    const first = isSolved(0) ? 0 : 1;
    let ago = first;
    while (isSolved(ago)) ago++;
    return ago - first;
  };

  /** @type {(link: HTMLAnchorElement, outcome: Result | undefined, when?: string) => void} */
  const tick = (link, outcome, when) => {
    const state = outcome && (outcome.tries > 0 ? "solved" : "lost");
    link.toggleAttribute("data-solved", state === "solved");
    link.toggleAttribute("data-lost", state === "lost");
    link.lastElementChild?.replaceChildren([when, state && words[state]].flatMap((part) => (part ? [", ", part] : [])).join(""));
  };

  /** @type {(ago: number) => HTMLElement} */
  const pastDay = (ago) => {
    const [row, time, day] = [document.createElement("li"), document.createElement("time"), noon(ago)];
    time.dateTime = dateOf(day);
    const year = day.getFullYear() === noon(0).getFullYear() ? undefined : "numeric";
    time.append(day.toLocaleDateString(lang, { weekday: "long", day: "numeric", month: "long", year }));
    const copies = links.map((link, place) => {
      const copy = /** @type {HTMLAnchorElement} */ (link.cloneNode(true));
      copy.setAttribute("href", link.getAttribute("href")?.replace(/today$/, time.dateTime) ?? "");
      tick(copy, result(place, time.dateTime), time.innerText);
      return copy;
    });
    row.append(time, ...copies);
    return row;
  };

  /** @type {(length: number) => void} */
  const listDays = (length) => days.replaceChildren(...Array.from({ length }, (_, place) => pastDay(place + 1)));

  /**
   * How the day went, with no move in it.
   * @type {() => string}
   */
  const summary = () => {
    const [date, run] = [dateOf(noon(0)), streak()];
    const lines = links.map((link, place) => {
      const [outcome, game] = [result(place, date), link.firstElementChild?.textContent];
      if (!outcome?.tries) return `${outcome ? "❌" : "➖"} ${game}`;
      return `✅ ${game}: ${count("tries", outcome.tries)}${outcome.helped ? ` (${words.helped})` : ""}`;
    });
    const address = location.protocol === "file:" ? section.dataset.published : location.href.split("#")[0];
    return [`${section.dataset.site} ${date}`, ...lines, run && count("streak", run), address].filter(Boolean).join("\n");
  };

  // Phones have a share sheet worth opening. Plain http has neither that nor a clipboard.
  /** @type {() => void} */
  const share = () => {
    const [field, status, text] = [/** @type {HTMLTextAreaElement} */ (find("#share-text")), find("#today-sharing [role=status]"), summary()];
    const say = (/** @type {string} */ what) => status.replaceChildren(status.dataset[what] ?? "");
    field.value = text;
    say("selected");
    const hasSheet = "share" in navigator && matchMedia("(pointer:coarse)").matches;
    const sent = hasSheet ? navigator.share({ text }) : navigator.clipboard?.writeText(text);
    sent?.then(() => say(hasSheet ? "shared" : "copied"), () => undefined);
  };

  let midnight = 0;

  /** @type {() => void} */
  const recall = () => {
    dailies = links.map(({ dataset }) => stored.dailies(dataset.ledger ?? "", dataset.game ?? ""));
    const [results, run] = [links.map((_, place) => result(place, dateOf(noon(0)))), streak()];
    links.forEach((link, place) => tick(link, results[place]));
    find("#today-streak").replaceChildren(run > 0 ? count("streak", run) : (words.lead ?? ""));
    find("#today-share").hidden = !results.some(Boolean);
    listDays(days.childElementCount);
    clearTimeout(midnight);
    midnight = setTimeout(recall, noon(-1).setHours(0) - Date.now());
  };

  recall();
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, recall);
  find("#today-share").addEventListener("click", share);
  find("#today-sharing").addEventListener("toggle", () => /** @type {HTMLTextAreaElement} */ (find("#share-text")).select());
  find("#today-past").addEventListener("click", () => listDays(DAYS_LISTED));
  find("#today-earlier").addEventListener("click", () => {
    const shown = days.childElementCount;
    listDays(shown + DAYS_LISTED);
    days.children[shown]?.querySelector("a")?.focus();
  });
})();
