// What wasm-bindgen's no-modules glue defines. The generator puts it before `start.js`, `engine.js` and `relay.js`.

declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module | BufferSource }): unknown;
  /** Starts an island, or is false if it has no props. The worker reads this file too, and has no `Element`. */
  hydrate(element: object | null): boolean;
  /** Answers an encoded question to an engine. */
  think(question: Uint8Array): Uint8Array | undefined;
  /** These three are `islands/core/seal`'s. */
  topic(secret: string): string;
  seal(secret: string, letter: string): string | undefined;
  open(secret: string, message: string): string | undefined;
};

/** `islands/kit/src/relay.rs` says what each is for. `poll` tells the letters as lines of one text. */
interface Relay {
  listen(
    secret: string,
    tell: (heard: { kind: "opening" | "opened" | "connected" | "lost" } | { kind: "letter"; letter: string; age: number }) => void,
  ): { offer(letter: string): void; close(): void };
  poll(secret: string, tell: (letters: string) => void): void;
  post(secret: string, letter: string): Promise<number>;
}

interface Window {
  /** Set by `thinker.js`, and called by an island. */
  parlourThink(question: Uint8Array | "", reply: (answer: Uint8Array) => void, lasting?: boolean): void;
  /** Set by `dailies.js`. `islands/kit/src/day.rs` says what an island reads of it. */
  parlourDay(): object;
  /** Set by `relay.js`. */
  parlourRelay: Relay;
}
