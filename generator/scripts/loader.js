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

  // A module that has trapped cannot go on. Its game was saved before it was shown, so a reload returns to it.
  addEventListener("error", ({ error }) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    const live = "ready" in document.documentElement.dataset;
    for (const part of document.querySelectorAll("#failure > div")) part.toggleAttribute("hidden", part.matches(".stopped") !== live);
    document.documentElement.dataset.failed = "";
    const restart = document.getElementById("restart");
    restart?.addEventListener("click", () => location.reload());
    restart?.focus();
  });

  compile()
    .then((module) => {
      wasm_bindgen.initSync({ module });
      if (!wasm_bindgen.hydrate(document.getElementById("island"))) throw new Error("the island has no props");
    })
    .catch((/** @type {unknown} */ error) => {
      document.documentElement.dataset.failed = "";
      console.error(error);
    });
})();
