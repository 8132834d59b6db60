// Follows `stored.js`. How the daily puzzles stand, and the streak: for home, and for the islands that tell of them.
"use strict";

/** @typedef {{game: string, ledger: string, title: string, page: string}} Daily */

/* exported dailies */
const dailies = (() => {
  /**
   * Noon, this many days ago, which no change of the clocks can move to another day.
   * @type {(ago: number) => Date}
   */
  const noon = (ago) => {
    const now = new Date();
    return new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago, 12);
  };

  /** @type {(day: Date) => string} */
  const dateOf = (day) => [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, "0")).join("-");

  /** @type {(date: string) => number} */
  const numberOf = (date) => Date.parse(date) / 86_400_000;

  /** The streak is the days in a row, up to today or yesterday, on which any of that day's puzzles was solved. */
  const read = () => {
    const { content, dataset } = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=dailies]"));
    const listed = /** @type {Daily[]} */ (JSON.parse(content));
    const games = listed.map((daily) => ({ ...daily, ...stored.dailies(daily.ledger, daily.game) }));
    const today = dateOf(noon(0));
    const kept = new Set(games.flatMap(({ kept }) => kept).filter((date) => date <= today));
    /** @type {Map<number, number>} */
    const runs = new Map();
    for (const day of [...kept].sort().map(numberOf)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
    const open = games.filter(({ result }) => !result(today));
    return {
      games,
      kept,
      streak: runs.get(numberOf(today)) ?? runs.get(numberOf(today) - 1) ?? 0,
      longest: Math.max(0, ...runs.values()),
      all: games.length,
      done: games.length - open.length,
      next: open[0]?.title ?? "",
      href: open[0] ? `${open[0].page}#daily=today` : `${dataset.home}#day`,
    };
  };

  window.parlourDay = read;
  return { noon, dateOf, read };
})();
