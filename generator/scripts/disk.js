"use strict";
/**
 * A page on a disk, or on a host that refuses wasm, can still run a script that holds a module.
 * @type {(src: string) => Promise<{source: string, wasm: BufferSource}>}
 */
/* exported fromDisk */
const fromDisk = (src) =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src, source: "", wasm: "", onerror: reject });
    script.onload = () => resolve({ source: script.source, wasm: Uint8Array.from(atob(script.wasm), (letter) => letter.charCodeAt(0)) });
    document.head.append(script);
  });
