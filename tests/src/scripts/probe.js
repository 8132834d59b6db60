// Runs first in every page under test. Problems are kept in the window's name, which lasts from
// page to page and needs no storage.
(() => {
  "use strict";
  const note = (problem) => {
    window.name += `${location.pathname}: ${String(problem).replaceAll("\n", " ")}\n`;
  };
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(`unhandled: ${event.reason}`));
  addEventListener("securitypolicyviolation", (event) =>
    note(`policy: ${event.violatedDirective} blocked ${event.blockedURI}`),
  );
  const { error } = console;
  console.error = (...parts) => {
    note(parts.join(" "));
    error(...parts);
  };
  window.noteMissingStrings = () => {
    const missing = document.documentElement.outerHTML.match(/⟦[^⟧]{0,60}/);
    if (missing) note(`missing string ${missing[0]}`);
  };
  addEventListener("pagehide", window.noteMissingStrings);
})();
