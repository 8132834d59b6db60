// Stands inside the strategy chart's page, whose styles show the right chart without it. It leaves each cell
// only the play that is shown, and marks the weak spots that the address names.
(() => {
  "use strict";
  const main = document.querySelector("main");
  const plays = [...document.querySelectorAll("td > [data-only]")].map((play) => ({ play, cell: play.parentElement }));
  /** @type {string[]} */
  let weak = [];

  /** @type {() => void} */
  const show = () => {
    const link = new URLSearchParams(location.hash.slice(1));
    // Another anchor, such as that of the link that skips the header, leaves the chart as it is.
    if (location.hash.length > 1 && !location.hash.includes("=") && main?.dataset.chart) return;
    const chart = (link.get("soft17") === "hit" ? "hit" : "stand") + (link.get("surrender") === "late" ? "-late" : "");
    main?.setAttribute("data-chart", chart);
    for (const { play, cell } of plays) if (play.matches(`[data-only~="${chart}"]`)) cell?.replaceChildren(play);
    weak = link.get("weak")?.split(".") ?? weak;
    for (const play of document.querySelectorAll("[data-hand]")) {
      play.toggleAttribute("data-weak", weak.includes(`${play.getAttribute("data-hand")}-${play.getAttribute("data-up")}`));
    }
    document.getElementById("insurance")?.toggleAttribute("data-weak", weak.includes("insurance-A"));
  };

  show();
  addEventListener("hashchange", show);
})();
