// Stands inside a page that is made to be printed.
(() => {
  "use strict";
  for (const button of document.querySelectorAll(".print")) button.addEventListener("click", () => print());
})();
