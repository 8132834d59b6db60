// Stands inside the rule book, after its controls. A saved copy has no site around it, so it only prints.
(() => {
  "use strict";
  const served = location.protocol !== "file:";
  for (const control of document.querySelectorAll(served ? ".to-play [hidden]" : "#print")) control.removeAttribute("hidden");
  document.getElementById("print")?.addEventListener("click", () => print());
})();
