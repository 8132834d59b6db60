"use strict";
/**
 * Follows a module's glue. Starts its wasm, and gives the function that hydrates an island with it.
 * @type {(wasm: string, disk: string) => Promise<(island: Element | null) => void>}
 */
/* exported startModule */
const startModule = async (wasm, disk) => {
  /**
   * The options match the page's preload, so the file is fetched once.
   * @type {() => Promise<WebAssembly.Module>}
   */
  const compile = async () => {
    if (location.protocol === "file:" || origin === "null") throw new Error("a page on a disk or in a sandbox cannot fetch");
    const response = await fetch(wasm, { mode: "no-cors", credentials: "include" });
    const streams = response.headers.get("content-type") === "application/wasm";
    return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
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

  // Some hosts refuse wasm files. The copy for a disk is a script, which they all take.
  wasm_bindgen.initSync({ module: await compile().catch(async () => WebAssembly.compile((await fromDisk(disk)).wasm)) });
  return (island) => {
    const isStripped = island && !document.createTreeWalker(island, NodeFilter.SHOW_COMMENT).nextNode();
    if (isStripped) [island, ...island.querySelectorAll("[data-marks]")].forEach(restoreMarks);
    if (!wasm_bindgen.hydrate(island)) throw new Error("the island has no props");
  };
};
