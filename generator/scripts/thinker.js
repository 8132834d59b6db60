// A page's line to the engine's worker. Nothing is loaded until the first question.
(() => {
  "use strict";
  const { engine = "", engineWasm = "", engineDisk = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  /** @type {Promise<{address: string, wasm: BufferSource}> | undefined} */
  let files;
  /** @type {Worker | undefined} */
  let worker;
  /** The worker is on a search that can only be ended with it. */
  let searching = false;
  /** @type {Promise<unknown>} */
  let free = Promise.resolve();
  let latest = 0;

  /**
   * From a disk or in a sandboxed frame, a worker can only be made from a Blob. Where a host refuses the wasm, the disk's copy has it too.
   * @type {() => Promise<{address: string, wasm: BufferSource}>}
   */
  const load = async () => {
    if (location.protocol === "file:" || origin === "null") {
      const { source, wasm } = await fromDisk(engineDisk);
      return { address: URL.createObjectURL(new Blob([source], { type: "text/javascript" })), wasm };
    }
    const response = await fetch(engineWasm).catch(() => undefined);
    const isWasm = response?.ok && !response.headers.get("content-type")?.includes("html");
    return { address: engine, wasm: isWasm ? await response.arrayBuffer() : (await fromDisk(engineDisk)).wasm };
  };

  /** @type {() => void} */
  const stop = () => {
    worker?.terminate();
    worker = undefined;
    searching = false;
    free = Promise.resolve();
  };

  // Each question cancels the one before, and an empty one does nothing else. The reply to one that failed is empty.
  window.parlourThink = (question, reply, lasting) => {
    const turn = ++latest;
    // An empty question that is `lasting` gives up on a worker that has hung.
    if (searching || (!question && lasting)) stop();
    if (!question) {
      // A download that nobody waits for may have hung, so the next question starts another.
      if (!worker) files = undefined;
      return;
    }
    const fail = () => {
      if (turn !== latest) return;
      stop();
      files = undefined;
      reply(new Uint8Array());
    };
    Promise.all([(files ??= load()), free])
      .then(([{ address, wasm }]) => {
        if (turn !== latest) return;
        if (!worker) (worker = new Worker(address)).postMessage({ wasm });
        const asked = worker;
        searching = !lasting;
        free = new Promise((done) => {
          asked.onerror = (event) => {
            event.preventDefault();
            if (asked === worker) stop();
            done(undefined);
            fail();
          };
          asked.onmessage = ({ data }) => {
            searching = false;
            done(undefined);
            if (turn === latest) reply(data);
          };
        });
        asked.postMessage({ question });
      })
      .catch(fail);
  };
})();
