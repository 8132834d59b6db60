// On every page, before the first paint: the theme, the choice of language, and what is stored.
// Pages are complete without it.
(() => {
  "use strict";
  const root = document.documentElement;
  const top = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const THEME = "parlour.switch.theme";
  const PLAIN = "parlour-plain";
  const isFramed = self !== parent;
  const AFTER_PLAY = ["load", "click", "pointerup", "keyup"];

  /** @type {(name: string, on: boolean) => void} */
  const flag = (name, on) => void root.toggleAttribute(`data-${name}`, on);

  /** @type {(theme: string) => void} */
  const wear = (theme) => {
    root.dataset.theme = theme === "light" || theme === "dark" ? theme : "system";
    const select = /** @type {HTMLSelectElement | null} */ (document.querySelector(".theme select, select#theme"));
    if (select) select.value = root.dataset.theme;
  };

  /** @type {(key: string, choice: string) => void} */
  const keep = (key, choice) => {
    try {
      localStorage.setItem(key, choice);
    } catch {
      // The choice then lasts for this page.
    }
  };

  /** @type {() => void} */
  const recall = () => {
    try {
      wear(localStorage.getItem(THEME) ?? "");
    } catch {
      // A frame in another site's page often has no storage, and its player can do nothing about that.
      flag("fleeting", isFramed);
    }
  };

  /**
   * Asks the service worker to store this language, or only whether it has.
   * @type {(store: boolean) => Promise<boolean>}
   */
  const ask = async (store) => {
    const workers = navigator.serviceWorker;
    const known = await workers.getRegistration(top);
    const ours = known?.scope === top.href ? known : undefined;
    if (!ours && !store) return false;
    const doubt = await ours?.update().then(() => false, () => true);
    const registration = ours ?? (await workers.register(new URL("sw.js", top)));
    // A newer worker either takes over or fails.
    const newer = registration.installing ?? registration.waiting ?? registration.active;
    while (newer && !["activated", "redundant"].includes(newer.state)) {
      await new Promise((changed) => newer.addEventListener("statechange", changed, { once: true }));
    }
    const worker = registration.active;
    if (!worker) return false;
    const { port1, port2 } = new MessageChannel();
    const read = ours ? [] : [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)];
    worker.postMessage({ language: root.lang, store, doubt, read }, [port2]);
    return new Promise((answer) => (port1.onmessage = (event) => answer(event.data === true)));
  };

  /** @type {(store: boolean) => Promise<void>} */
  const goOffline = async (store) => {
    flag("offline-ask", false);
    const ready = await ask(store).catch(() => false);
    flag("offline-ready", ready);
    flag("offline-ask", !ready && savesData());
  };

  /** @type {() => boolean} */
  const savesData = () => Boolean(/** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData);

  /**
   * Asks the browser not to clear this site's storage when it is short of room, once a game, a study or a record is in it.
   * @type {() => void}
   */
  const protect = () => {
    try {
      if (!Object.keys(localStorage).some((key) => /^parlour\.[^.]+\.(game|done|study|records)\b/.test(key))) return;
      for (const event of AFTER_PLAY) removeEventListener(event, protect);
      navigator.storage.persist().catch(() => undefined);
    } catch {
      // There is no storage to protect, or no way to ask.
    }
  };

  // Firefox alone would ask the player, and nothing tells that beforehand but the browser's name.
  if (!/Gecko\/\d/.test(navigator.userAgent)) for (const event of AFTER_PLAY) addEventListener(event, protect);

  flag("script", true);
  flag("disk", top.protocol === "file:");
  // A frame's name outlasts its page, so the form, the table and the score all stay plain.
  const isPlain = /[?&]plain\b/.test(location.search) || window.name === PLAIN;
  if (isPlain && isFramed) window.name = PLAIN;
  flag("plain", isPlain);
  recall();
  for (const event of ["DOMContentLoaded", "pageshow", "storage"]) addEventListener(event, recall);

  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || !target.matches(".theme select, #theme")) return;
    wear(target.value);
    keep(THEME, target.value);
  });

  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.id === "offline-ask") void goOffline(true);
    const language = target instanceof HTMLAnchorElement && target.closest(".languages, .language-offers") && target.lang;
    if (language) keep("parlour.switch.language", language);
  });

  // An island's script that does not load cannot report that itself. Firefox may tell of it before this script has run.
  addEventListener("DOMContentLoaded", () => document.querySelector("script[data-wasm]") && typeof startModule === "undefined" && flag("failed", true));

  /**
   * Fetches the files of the pages that are likely to come next: first those of a game that waits on home. Only a few
   * are asked for at once, so that the first page is soon whole.
   * @type {() => Promise<unknown>}
   */
  const fetchAhead = () => {
    const lists = ["#waiting li:first-child [data-ahead]", "script[data-ahead]"].map((selector) => document.querySelector(selector));
    const queue = [...new Set(lists.flatMap((list) => list?.getAttribute("data-ahead")?.split(" ") ?? []))];
    const work = async () => {
      for (let file = queue.shift(); file; file = queue.shift()) await (await fetch(file)).blob();
    };
    return Promise.allSettled([work(), work(), work()]);
  };

  addEventListener("load", () => {
    // A visitor to another site has not asked for this one to be stored.
    if (top.protocol === "file:" || isFramed) return;
    const start = async () => {
      if (!savesData() && !navigator.serviceWorker?.controller) await fetchAhead();
      // A preview must show each edit, so it stores nothing.
      if ("serviceWorker" in navigator && !("preview" in root.dataset)) await goOffline(!savesData());
    };
    // This page comes first: all else waits for its island, and then for a quiet moment.
    const whenQuiet = () => {
      if (document.querySelector("div#island") && !("ready" in root.dataset || "failed" in root.dataset)) setTimeout(whenQuiet, 200);
      else if ("requestIdleCallback" in window) requestIdleCallback(() => void start(), { timeout: 2000 });
      else setTimeout(() => void start(), 300);
    };
    whenQuiet();
  });
})();
