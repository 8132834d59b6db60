// Follows `start.js`, and starts the page's island.
(() => {
  "use strict";
  const { wasm = "", disk = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

  /** @type {() => boolean} */
  const runsWasm = () => {
    try {
      return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
    } catch {
      return false;
    }
  };

  // A module that has trapped cannot go on. Its game was saved before it was shown, so a reload returns to it.
  addEventListener("error", ({ error }) => {
    if (!runsWasm() || !(error instanceof WebAssembly.RuntimeError)) return;
    const live = "ready" in document.documentElement.dataset;
    for (const part of document.querySelectorAll("#failure > div")) part.toggleAttribute("hidden", part.matches(".stopped") !== live);
    document.documentElement.dataset.failed = "";
    const restart = document.getElementById("restart");
    restart?.addEventListener("click", () => location.reload());
    restart?.focus();
  });

  startModule(wasm, disk)
    .then((hydrate) => hydrate(document.getElementById("island")))
    .catch((/** @type {unknown} */ error) => {
      const failure = document.querySelector("[data-no-wasm]");
      if (!runsWasm()) failure?.firstElementChild?.replaceChildren(failure.getAttribute("data-no-wasm") ?? "");
      document.documentElement.dataset.failed = "";
      console.error(error);
    });
})();
