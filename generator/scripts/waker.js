// On a page with live diagrams. The first touch loads their module, and what the reader does meanwhile is done once it runs.
(() => {
  "use strict";
  const { module = "", moduleWasm = "", moduleDisk = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const STEPPING = /^(ArrowLeft|ArrowRight|Home|End)$/;
  const CHOOSING = /^([\da-f]|Backspace)$/i;
  const FOLLOWING = /^(Arrow\w+|Home|End|Enter| )$/;

  /** @type {Promise<unknown> | undefined} */
  let script;
  /** @type {ReturnType<typeof startModule> | undefined} */
  let started;
  /**
   * What each diagram that is waking has yet to do.
   * @type {Map<HTMLElement, (() => void)[]>}
   */
  const waiting = new Map();

  /** @type {() => ReturnType<typeof startModule>} */
  const start = async () => {
    script ??= new Promise((onload, onerror) => {
      const ahead = Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", href: moduleWasm });
      if (location.protocol !== "file:") document.head.append(ahead);
      document.head.append(Object.assign(document.createElement("script"), { src: module, onload, onerror }));
    }).catch(() => {
      script = undefined;
      throw new Error(`${module} did not load`);
    });
    await script;
    return startModule(moduleWasm, moduleDisk);
  };

  /**
   * After a failure the diagram shows its notes, and the next touch tries again.
   * @type {(figure: HTMLElement) => Promise<void>}
   */
  const wake = async (figure) => {
    const failure = figure.querySelector(".live-failure");
    figure.setAttribute("aria-busy", "true");
    let failed = false;
    try {
      started ??= start().catch((/** @type {unknown} */ error) => {
        started = undefined;
        throw error;
      });
      const hydrate = await started;
      // The island draws itself in a microtask, which this waits for.
      await hydrate(figure.querySelector(".live-island"));
    } catch (error) {
      failed = true;
      console.error(error);
    }
    const deeds = waiting.get(figure) ?? [];
    waiting.delete(figure);
    figure.removeAttribute("aria-busy");
    figure.toggleAttribute("data-failed", failed);
    failure?.replaceChildren(failed ? (failure.getAttribute("data-words") ?? "") : "");
    if (!failed) deeds.forEach((deed) => deed());
  };

  /**
   * The diagram that an event happened in, unless it is awake.
   * @type {(event: Event) => HTMLElement | null}
   */
  const sleeper = ({ target }) =>
    target instanceof Element ? (target.closest(".live-parts:not([data-awake])")?.closest("figure") ?? null) : null;

  /** @type {(figure: HTMLElement, deed: () => void) => void} */
  const defer = (figure, deed) => {
    const deeds = waiting.get(figure);
    waiting.set(figure, [...(deeds ?? []), deed]);
    if (!deeds) void wake(figure);
  };

  addEventListener("click", (event) => {
    const figure = sleeper(event);
    if (!figure) return;
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("button") ?? target.closest("svg");
    // The cells are not there yet, and by the time that they are, the page may have been scrolled.
    const before = figure.getBoundingClientRect();
    defer(figure, () => {
      const now = figure.getBoundingClientRect();
      const [x, y] = [event.clientX + now.x - before.x, event.clientY + now.y - before.y];
      const cell = [...figure.querySelectorAll("[data-cell]")].find((cell) => {
        const { left, right, top, bottom } = cell.getBoundingClientRect();
        return control instanceof SVGElement && x >= left && x < right && y >= top && y < bottom;
      });
      (cell ?? control)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    });
  });

  addEventListener("keydown", (event) => {
    const figure = sleeper(event);
    if (!figure || event.ctrlKey || event.altKey || event.metaKey) return;
    const { key, code } = event;
    const isGame = figure.dataset.live === "game";
    const isOwn = isGame ? STEPPING.test(key) : figure.querySelector(".live-palette") && CHOOSING.test(key);
    // A task's button leads the focus on to its board, and the keys that follow are meant for that.
    if (!isOwn && (isGame || !waiting.has(figure) || !FOLLOWING.test(key))) return;
    event.preventDefault();
    defer(figure, () => {
      const target = figure.contains(document.activeElement) ? document.activeElement : event.target;
      const isUnused = target?.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true }));
      if (isUnused && ["Enter", " "].includes(key) && target instanceof HTMLElement) target.click();
    });
  });
})();
