// Stands inside the rule book, after its controls. A saved copy has no site around it, so it only prints.
(() => {
  "use strict";
  for (const control of document.querySelectorAll("[data-served]")) control.toggleAttribute("hidden", location.protocol === "file:");
  const [save, printer] = ["save", "print"].map((id) => document.getElementById(id));
  printer?.removeAttribute("hidden");
  printer?.addEventListener("click", () => print());

  // A download goes past the service worker, and so would fail offline. A fetch does not.
  if (location.protocol === "file:") return;
  fetch(location.href)
    .then(async (page) => page.ok && save?.setAttribute("href", URL.createObjectURL(await page.blob())))
    .catch(() => undefined);
})();
