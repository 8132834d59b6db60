// What wasm-bindgen's no-modules glue defines. The generator puts it before `start.js` and `engine.js`.

declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module | BufferSource }): unknown;
  /** Starts an island, or is false if it has no props. The worker reads this file too, and has no `Element`. */
  hydrate(element: object | null): boolean;
  /** Answers an encoded question to an engine. */
  think(question: Uint8Array): Uint8Array | undefined;
};

interface Window {
  /** Set by `thinker.js`, and called by an island. */
  parlourThink(question: Uint8Array | "", reply: (answer: Uint8Array) => void, lasting?: boolean): void;
}
