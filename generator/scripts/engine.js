// Follows the engine's glue, in its worker. The first message is the wasm, and each later one a question.
"use strict";
addEventListener("message", ({ data }) => {
  if (data.question) postMessage(wasm_bindgen.think(data.question) ?? new Uint8Array());
  else wasm_bindgen.initSync({ module: data.wasm });
});
