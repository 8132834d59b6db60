// Follows the engine's glue, in its worker. The first message is the wasm, and each later one a question.
"use strict";
addEventListener("message", ({ data }) => {
  if (typeof data === "string") postMessage(wasm_bindgen.think(data));
  else wasm_bindgen.initSync({ module: data });
});
