// Follows `fold.js`, on a page with a tournament. Its list keeps the games that have all of the typed words.
(() => {
  "use strict";
  addEventListener("input", ({ target }) => {
    const tournament = target instanceof HTMLInputElement && target.closest(".tournament");
    if (!tournament) return;
    const [words, games] = [folding.fold(target.value).split(/[^\p{L}\p{N}]+/u), [...tournament.querySelectorAll("li")]];
    for (const game of games) {
      const text = folding.fold(game.textContent ?? "");
      game.hidden = !words.every((word) => text.includes(word));
    }
    tournament.querySelector("output")?.replaceChildren(`${games.filter((game) => !game.hidden).length} / ${games.length}`);
  });
})();
