// A play page's line to the engine's worker. Nothing is loaded until the first question.
(() => {
  "use strict";
  const { engine = "", engineWasm = "", engineDisk = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  /** @type {Promise<{address: string, wasm: BufferSource}> | undefined} */
  let files;
  /** @type {Worker | undefined} */
  let worker;
  let busy = false;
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
    busy = false;
  };

  // Each question cancels the one before, and an empty one does nothing else. The reply to one that failed is empty.
  window.parlourThink = (question, reply) => {
    const turn = ++latest;
    // A search cannot be interrupted, only ended with its worker.
    if (busy) stop();
    if (!question) return;
    const fail = () => {
      if (turn !== latest) return;
      stop();
      files = undefined;
      reply("");
    };
    (files ??= load())
      .then(({ address, wasm }) => {
        if (turn !== latest) return;
        if (!worker) (worker = new Worker(address)).postMessage(wasm);
        worker.onerror = (event) => {
          event.preventDefault();
          fail();
        };
        worker.onmessage = ({ data }) => {
          busy = false;
          reply(String(data));
        };
        busy = true;
        worker.postMessage(question);
      })
      .catch(fail);
  };
})();
