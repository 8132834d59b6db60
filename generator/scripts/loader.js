// Follows a module's glue, and starts its island.
(() => {
  "use strict";
  const { wasm = "", disk = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

  /**
   * The options match the page's preload, so the file is fetched once.
   * @type {() => Promise<WebAssembly.Module>}
   */
  const compile = async () => {
    if (location.protocol === "file:") return WebAssembly.compile((await fromDisk(disk)).wasm);
    const response = await fetch(wasm, { mode: "no-cors", credentials: "include" });
    const streams = response.headers.get("content-type") === "application/wasm";
    return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  };

  /** @type {() => boolean} */
  const runsWasm = () => {
    try {
      return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
    } catch {
      return false;
    }
  };

  /**
   * Puts back the comments that an island is hydrated by, if the host has stripped them. `render/marks.rs` has the form.
   * @type {(parent: Element) => void}
   */
  const restoreMarks = (parent) => {
    let next = parent.firstChild;
    for (const [mark] of (parent.getAttribute("data-marks") ?? "").matchAll(/\d+|./g)) {
      if (mark === "e") next = (next instanceof Text ? next.nextElementSibling : next)?.nextSibling ?? null;
      else if (!Number(mark)) parent.insertBefore(new Comment(mark.replace("-", "")), next);
      else if (next instanceof Text) next = next.splitText(Math.min(Number(mark), next.length));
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

  compile()
    .then((module) => {
      const island = document.getElementById("island");
      const isStripped = island && !document.createTreeWalker(island, NodeFilter.SHOW_COMMENT).nextNode();
      if (isStripped) document.querySelectorAll("[data-marks]").forEach(restoreMarks);
      wasm_bindgen.initSync({ module });
      if (!wasm_bindgen.hydrate(island)) throw new Error("the island has no props");
    })
    .catch((/** @type {unknown} */ error) => {
      const failure = document.querySelector("[data-no-wasm]");
      if (!runsWasm()) failure?.firstElementChild?.replaceChildren(failure.getAttribute("data-no-wasm") ?? "");
      document.documentElement.dataset.failed = "";
      console.error(error);
    });
})();
