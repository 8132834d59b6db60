// Stands inside the strategy chart's page, whose styles show the right rule without it. It leaves each cell
// only the play that is shown, says which rule is chosen, and prints.
(() => {
  "use strict";
  const plays = [...document.querySelectorAll("td > [data-only]")].map((play) => ({ play, cell: play.parentElement }));

  /** @type {() => void} */
  const show = () => {
    const rule = /[#&]soft17=hit\b/.test(location.hash) ? "hit" : "stand";
    // Another anchor, such as that of the link that skips the header, leaves the rule as it is.
    if (location.hash.length > 1 && !location.hash.includes("soft17=") && document.querySelector("[data-soft17]")) return;
    document.querySelector("main")?.setAttribute("data-soft17", rule);
    for (const { play, cell } of plays) if (play.getAttribute("data-only") === rule) cell?.replaceChildren(play);
    for (const link of document.querySelectorAll("[data-rule]")) link.ariaCurrent = link.getAttribute("data-rule") === rule ? "true" : null;
  };

  show();
  addEventListener("hashchange", show);
  document.getElementById("print")?.addEventListener("click", () => print());
})();
