// A play page's line to the engine's worker. Nothing is loaded until the first question.
(() => {
  "use strict";
  const { engine = "", engineWasm = "", engineDisk = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  /** @type {Promise<{address: string, wasm: BufferSource}> | undefined} */
  let files;
  /** @type {Worker | undefined} */
  let worker;
  /** What the worker is on, and a promise that it is done. */
  let task = "";
  /** @type {Promise<unknown>} */
  let free = Promise.resolve();
  let latest = 0;

  /**
   * From a disk, a worker can only be made from a Blob.
   * @type {() => Promise<{address: string, wasm: BufferSource}>}
   */
  const load = async () => {
    if (location.protocol === "file:") {
      const { source, wasm } = await fromDisk(engineDisk);
      return { address: URL.createObjectURL(new Blob([source], { type: "text/javascript" })), wasm };
    }
    const response = await fetch(engineWasm);
    if (!response.ok) throw new Error(`${engineWasm}: ${response.status}`);
    return { address: engine, wasm: await response.arrayBuffer() };
  };

  /** @type {() => void} */
  const stop = () => {
    worker?.terminate();
    worker = undefined;
    task = "";
    free = Promise.resolve();
  };

  // Each question cancels the one before, and an empty one does nothing else. The reply to one that failed is empty.
  window.parlourThink = (question, reply) => {
    const turn = ++latest;
    // A search can only be ended with its worker. Advice may finish, as later advice builds on its work.
    if (task && !task.includes("&ask=advice&")) stop();
    if (!question) return;
    const fail = () => {
      if (turn !== latest) return;
      stop();
      files = undefined;
      reply("");
    };
    Promise.all([(files ??= load()), free])
      .then(([{ address, wasm }]) => {
        if (turn !== latest) return;
        if (!worker) (worker = new Worker(address)).postMessage(wasm);
        const asked = worker;
        task = question;
        free = new Promise((done) => {
          asked.onerror = (event) => {
            event.preventDefault();
            if (asked === worker) stop();
            done(undefined);
            fail();
          };
          asked.onmessage = ({ data }) => {
            task = "";
            done(undefined);
            if (turn === latest) reply(String(data));
          };
        });
        asked.postMessage(question);
      })
      .catch(fail);
  };
})();
