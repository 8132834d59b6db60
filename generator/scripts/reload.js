// Added to each page by `parlour serve`: reloads on a new build, and shows a failed build's errors.
(() => {
  "use strict";
  const { version } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const panel = Object.assign(document.createElement("pre"), { id: "build-errors", role: "alert", hidden: true });
  panel.style.cssText =
    "position:fixed;z-index:99;inset:auto 0 0;max-height:70vh;margin:0;padding:1rem;overflow:auto;" +
    "border-top:4px solid #ff8a7a;background:#3a0f0b;color:#fff;font:14px/1.5 monospace;white-space:pre-wrap";
  document.documentElement.dataset.preview = "";
  document.body.append(panel);

  /** @type {() => Promise<void>} */
  const poll = async () => {
    try {
      const [latest, ...errors] = (await (await fetch("/.parlour/state")).text()).split("\n");
      if (latest !== version) return location.reload();
      const text = errors.join("\n");
      if (panel.textContent !== text) panel.textContent = text;
      panel.hidden = text === "";
    } catch {
      // The server has stopped, and may come back.
    }
    setTimeout(poll, 300);
  };
  void poll();
})();
