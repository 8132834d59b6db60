// Today, on home: a tick for each daily puzzle that is solved, the streak, the result to share, and the calendar.
// It follows `dailies.js`.
(() => {
  "use strict";
  const { lang } = document.documentElement;
  const { noon, dateOf } = dailies;
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const [section, calendar] = [find("section#today"), find("#calendar")];
  const links = [...section.querySelectorAll("a")];
  /** @type {Record<string, string>} */
  const words = JSON.parse(section.dataset.words ?? "{}");
  let day = dailies.read();
  /** The day whose month and puzzles the calendar shows. */
  let chosen = noon(0);

  /** @type {(key: string, number: number) => string} */
  const count = (key, number) => {
    const form = words[`${key}.${new Intl.PluralRules(lang).select(number)}`] ?? words[`${key}.other`] ?? "";
    return form.replace("{count}", number.toLocaleString(lang));
  };

  /** @type {(place: number, date: string) => string | undefined} */
  const stateOf = (place, date) => {
    const [outcome, isBegun] = [day.games[place]?.result(date), day.games[place]?.isBegun(date)];
    return outcome ? (outcome.tries > 0 ? "solved" : "lost") : isBegun ? "begun" : undefined;
  };

  /** @type {(link: HTMLAnchorElement, state: string | undefined) => void} */
  const tick = (link, state) => {
    for (const name of ["solved", "lost", "begun"]) link.toggleAttribute(`data-${name}`, state === name);
    link.lastElementChild?.replaceChildren(state ? `, ${words[state]}` : "");
  };

  /** @type {(when: Date) => string} */
  const inFull = (when) => when.toLocaleDateString(lang, { weekday: "long", day: "numeric", month: "long" });

  /** @type {(when: Date) => HTMLButtonElement} */
  const square = (when) => {
    const [button, date] = [document.createElement("button"), dateOf(when)];
    const solved = links.filter((_, place) => stateOf(place, date) === "solved").length;
    Object.assign(button, { type: "button", textContent: when.getDate(), disabled: when > noon(0), tabIndex: date === dateOf(chosen) ? 0 : -1 });
    button.setAttribute("aria-label", `${inFull(when)}, ${words.solved} ${solved}/${links.length}`);
    button.setAttribute("aria-pressed", String(date === dateOf(chosen)));
    button.toggleAttribute("data-kept", day.kept.has(date));
    Object.assign(button.dataset, { date, dots: "•".repeat(solved) });
    // The week begins on Monday.
    if (when.getDate() === 1) button.style.gridColumnStart = String(when.getDay() || 7);
    return button;
  };

  /** @type {() => void} */
  const drawCalendar = () => {
    const [year, month, date, hadFocus] = [chosen.getFullYear(), chosen.getMonth(), dateOf(chosen), calendar.matches(":focus-within")];
    const length = new Date(year, month + 1, 0).getDate();
    calendar.replaceChildren(...Array.from({ length }, (_, place) => square(new Date(year, month, place + 1, 12))));
    if (hadFocus) find("#calendar [aria-pressed=true]").focus();
    find("#month").replaceChildren(chosen.toLocaleDateString(lang, { month: "long", year: "numeric" }));
    find("#later-month").setAttribute("aria-disabled", String(date.slice(0, 7) === dateOf(noon(0)).slice(0, 7)));
    const copies = links.map((link, place) => {
      const copy = /** @type {HTMLAnchorElement} */ (link.cloneNode(true));
      copy.setAttribute("href", link.getAttribute("href")?.replace(/today$/, date) ?? "");
      tick(copy, stateOf(place, date));
      return copy;
    });
    find("#chosen-day").replaceChildren(Object.assign(document.createElement("time"), { dateTime: date, textContent: inFull(chosen) }), ...copies);
  };

  /** @type {(when: Date) => void} */
  const choose = (when) => {
    chosen = when > noon(0) ? noon(0) : when;
    drawCalendar();
  };

  /**
   * How the day went, with no move in it.
   * @type {() => string}
   */
  const summary = () => {
    const date = dateOf(noon(0));
    const lines = day.games.map(({ result, title }) => {
      const outcome = result(date);
      if (!outcome?.tries) return `${outcome ? "❌" : "➖"} ${title}`;
      return `✅ ${title}: ${count("tries", outcome.tries)}${outcome.helped ? ` (${words.helped})` : ""}`;
    });
    const address = location.protocol === "file:" ? section.dataset.published : location.href.split("#")[0];
    return [`${section.dataset.site} ${date}`, ...lines, day.streak && count("streak", day.streak), address].filter(Boolean).join("\n");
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

  let timer = 0;

  /** @type {() => void} */
  const recall = () => {
    day = dailies.read();
    const [streak, left] = [day.streak > 0 ? count("streak", day.streak) : "", noon(-1).setHours(0) - Date.now()];
    links.forEach((link, place) => tick(link, stateOf(place, dateOf(noon(0)))));
    find("#today-streak").replaceChildren(streak || (words.lead ?? ""));
    for (const button of ["#today-share", "#day-share"]) find(button).hidden = day.done === 0;
    const [isDone, minutes] = [day.done === day.all, Math.ceil(left / 60_000)];
    const until = find("#tomorrow").getAttribute("data-words")?.replace("{hours}", String(Math.floor(minutes / 60))).replace("{minutes}", String(minutes % 60));
    find("#day-streak").replaceChildren([isDone && words["all-done"], streak].filter(Boolean).join(" "));
    find("#tomorrow").replaceChildren(isDone ? (until ?? "") : "");
    clearTimeout(timer);
    timer = setTimeout(recall, isDone ? left % 60_000 || 60_000 : left);
  };

  recall();
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, recall);
  for (const button of ["#today-share", "#day-share"]) find(button).addEventListener("click", share);
  find("#today-sharing").addEventListener("toggle", () => /** @type {HTMLTextAreaElement} */ (find("#share-text")).select());
  // 1 January 2024 was a Monday.
  find("#weekdays").append(...[1, 2, 3, 4, 5, 6, 7].map((date) => Object.assign(document.createElement("span"), { textContent: new Date(2024, 0, date).toLocaleDateString(lang, { weekday: "narrow" }) })));
  find("#today-past").addEventListener("click", () => choose(noon(0)));
  find("#today-earlier").addEventListener("click", () => choose(new Date(chosen.getFullYear(), chosen.getMonth(), 0, 12)));
  find("#later-month").addEventListener("click", () => choose(new Date(chosen.getFullYear(), chosen.getMonth() + 1, 1, 12)));
  calendar.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && choose(new Date(`${target.dataset.date}T12:00`)));
  calendar.addEventListener("keydown", (event) => {
    const days = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
    if (!days) return;
    event.preventDefault();
    choose(new Date(chosen.getFullYear(), chosen.getMonth(), chosen.getDate() + days, 12));
  });
  // The last of a day's puzzles leads here.
  if (location.hash === "#day") {
    history.replaceState(history.state, "", location.pathname);
    drawCalendar();
    find("#today-days").showPopover();
  }
})();
