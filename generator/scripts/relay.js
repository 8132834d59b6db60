// Follows the glue of the module that seals letters, and `start.js`. Carries a live game's letters by ntfy's protocol.
// The island decides what there is to send, and this script when to try.
(() => {
  "use strict";
  const { content: relay, dataset } = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=relay]"));
  /** What the relay holds arrives within this time of opening. Sending waits for it, as the letter may be there. */
  const BACKLOG_MS = 400;
  /** How long the relay has to open, or to hand a letter back. */
  const PATIENCE_MS = 10_000;
  /** ntfy shows a sign of life every 45 seconds. */
  const SILENCE_MS = 100_000;
  /** A page that was out of view for this long may have slept, and its connection died unnoticed. */
  const SLEEP_MS = 5_000;
  /** The first and the longest wait, after a failure, after many, and after a 429. */
  const BACKOFF = { failed: { first: 1_000, most: 20_000 }, down: { first: 60_000, most: 60_000 }, refused: { first: 10_000, most: 600_000 } };
  /** This many failures running may be a 429 too, as a subscription does not show its status. */
  const LASTING = 12;
  /** @type {RequestInit} */
  const PRIVATE = { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" };

  /** @type {Promise<unknown> | undefined} */
  let started;

  /** @type {(secret: string) => Promise<string>} */
  const topic = async (secret) => {
    await (started ??= startModule(dataset.wasm ?? "", dataset.disk ?? "").catch((/** @type {unknown} */ error) => {
      started = undefined;
      throw error;
    }));
    return `${relay}/${wasm_bindgen.topic(secret)}`;
  };

  /**
   * One of ntfy's events: its time in seconds, and its letter if it has one that opens.
   * @type {(secret: string, json: string) => {time: number, letter?: string}}
   */
  const read = (secret, json) => {
    try {
      const { time, message } = JSON.parse(json);
      return { time: Number(time) || 0, letter: wasm_bindgen.open(secret, String(message)) };
    } catch {
      return { time: 0 };
    }
  };

  /**
   * Gives the relay's status, or 0 if it was not reached.
   * @type {(secret: string, letter: string) => Promise<number>}
   */
  const post = async (secret, letter) => {
    try {
      const [address, body] = [await topic(secret), wasm_bindgen.seal(secret, letter)];
      return body ? (await fetch(address, { ...PRIVATE, method: "POST", body, keepalive: true })).status : 0;
    } catch {
      return 0;
    }
  };

  /** @type {Relay["poll"]} */
  const poll = (secret, tell) =>
    void topic(secret)
      .then((address) => fetch(`${address}/json?poll=1&since=all`, PRIVATE))
      .then((response) => (response.ok ? response.text() : Promise.reject()))
      .then((lines) => tell(lines.split("\n").map((line) => read(secret, line).letter ?? "").join("\n")), () => undefined);

  /**
   * A letter has gone once it comes back, and the island then offers no more. After a failure the line is opened
   * again, which shows what is still to send.
   * @type {Relay["listen"]}
   */
  const listen = (secret, tell) => {
    /** @type {EventSource | undefined} */
    let source;
    /** Counts the times that the line was closed, so that nothing late is taken for the present one's. */
    let closings = 0;
    let [offered, posted] = ["", ""];
    let [isReady, isRefused] = [false, false];
    let [timer, failures, hiddenAt] = [0, 0, Infinity];
    const listeners = new AbortController();

    /** @type {(ms: number, deed: () => void) => void} */
    const after = (ms, deed) => {
      clearTimeout(timer);
      timer = setTimeout(deed, ms);
    };

    /** @type {() => void} */
    const hangUp = () => {
      closings += 1;
      clearTimeout(timer);
      source?.close();
      [isReady, posted] = [false, ""];
    };

    /** @type {(status?: number) => void} */
    const fail = (status) => {
      isRefused = status === 429;
      // A relay that takes no more letters still brings the friend's.
      if (isRefused) isReady = false;
      else hangUp();
      const { first, most } = isRefused ? BACKOFF.refused : failures < LASTING ? BACKOFF.failed : BACKOFF.down;
      after(Math.min(first * 2 ** failures++, most), connect);
      tell({ kind: "lost" });
    };

    /** @type {() => void} */
    const flush = () => {
      if (!isReady || (offered && offered === posted)) return;
      const [line, hasGone] = [closings, posted && !offered];
      posted = offered;
      if (hasGone) failures = 0;
      if (!offered) {
        after(SILENCE_MS, connect);
        // The island may be in the midst of offering.
        return queueMicrotask(() => line === closings && tell({ kind: "connected" }));
      }
      after(PATIENCE_MS, fail);
      void post(secret, offered).then((status) => line === closings && status !== 200 && fail(status));
    };

    /** @type {() => Promise<void>} */
    const connect = async () => {
      hangUp();
      isRefused = false;
      after(PATIENCE_MS, fail);
      const [line, address] = [closings, await topic(secret).catch(() => "")];
      if (line !== closings) return;
      if (!address) return fail();
      if (failures === 0) tell({ kind: "opening" });
      source = new EventSource(`${address}/sse?since=all`);
      let openedAt = 0;
      source.addEventListener("error", () => fail());
      // The browser's own `open` comes first, and then ntfy's, which has the relay's time.
      source.addEventListener("open", (event) => {
        if (event instanceof MessageEvent) return void (openedAt = read(secret, event.data).time);
        tell({ kind: "opened" });
        if (failures === 0) tell({ kind: "connected" });
        after(BACKLOG_MS, () => ((isReady = true), flush()));
      });
      source.addEventListener("message", ({ data }) => {
        const { time, letter } = read(secret, data);
        if (letter) tell({ kind: "letter", letter, age: Math.max(0, openedAt - time) * 1000 });
      });
      source.addEventListener("keepalive", () => {
        if (!offered) failures = 0;
        flush();
      });
    };

    /** @type {() => void} */
    const wake = () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (!isRefused && (Date.now() - hiddenAt >= SLEEP_MS || source?.readyState === EventSource.CLOSED)) void connect();
    };

    addEventListener("visibilitychange", wake, { signal: listeners.signal });
    for (const change of ["online", "offline"]) addEventListener(change, () => isRefused || connect(), { signal: listeners.signal });
    void connect();
    return {
      offer: (letter) => {
        offered = letter;
        flush();
      },
      close: () => {
        listeners.abort();
        hangUp();
      },
    };
  };

  window.parlourRelay = { listen, poll, post };
})();
