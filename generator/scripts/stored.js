// What the pages without wasm read of storage. Rust writes it all, as `docs/formats.md` describes.
"use strict";

/** @typedef {{game: string, value: URLSearchParams, played: number, guest: boolean, fragment: string}} Unfinished */
/** @typedef {{tries: number, helped: boolean}} Result `tries` is 0 for a puzzle that was lost. */

/* exported stored */
const stored = (() => {
  /** @type {(key: string) => string | null} */
  const text = (key) => {
    try {
      return localStorage.getItem(`parlour.${key}`);
    } catch {
      return null;
    }
  };

  /**
   * The value under a key, if it is whole and of this version.
   * @type {(key: string, version: number) => URLSearchParams | undefined}
   */
  const read = (key, version) => {
    const value = text(key) ?? "";
    return value.startsWith(`v=${version}&`) && value.endsWith("&end=1") ? new URLSearchParams(value) : undefined;
  };

  /**
   * The values of one version whose keys match: `game` and `name` are the pattern's two groups.
   * @type {(pattern: RegExp, version: number) => {game: string, name: string, value: URLSearchParams}[]}
   */
  const values = (pattern, version) => {
    try {
      return Object.keys(localStorage).flatMap((whole) => {
        const key = /^parlour\.(.*)/.exec(whole)?.[1] ?? "";
        const [, game, name = ""] = pattern.exec(key) ?? [];
        const value = game && read(key, version);
        // Version 2 left version 1's keys in place, and noted each value that it had copied.
        return game && value && text(`${key}.seen`) !== text(key) ? [{ game, name, value }] : [];
      });
    } catch {
      return [];
    }
  };

  /**
   * The one played last comes first.
   * @type {() => Unfinished[]}
   */
  const unfinished = () => {
    const place = /^([^.]+)\.game\.([^.]+)$/;
    const varied = values(place, 3).filter(({ value }) => ["rule", "opening", "position"].some((key) => value.has(key)));
    const games = [...values(place, 2), ...varied, ...values(place, 5), ...values(place, 6)].map(({ game, name, value }) => {
      return { game, value, guest: value.get("guest") === "1", fragment: `#resume=${encodeURIComponent(name)}` };
    });
    // Version 1's saves, until a page with wasm has migrated them.
    const slots = values(/^([^.]+)\.(save|guest)$/, 1).map(({ game, name, value }) => {
      return { game, value, guest: name === "guest", fragment: name === "guest" ? "#resume=guest" : "" };
    });
    return [...games, ...slots]
      .filter(({ value }) => ["playing", "waiting"].includes(value.get("state") ?? ""))
      .map((game) => ({ ...game, played: Number(/^\d{1,15}$/.exec(game.value.get("played") ?? "")?.[0] ?? 0) }))
      .sort((a, b) => b.played - a.played);
  };

  /**
   * The games that have a score still without a name.
   * @type {() => string[]}
   */
  const unnamedScores = () => {
    const scores = [...values(/^([^.]+)\.score\.([^.]+)$/, 2), ...values(/^([^.]+)\.(pending)$/, 1)];
    const unnamed = scores.filter(({ game, value }) => !read(`${game}.records`, 1)?.has(`line.${value.get("board")}.${value.get("match")}`));
    return unnamed.map(({ game }) => game);
  };

  /**
   * One game's daily puzzles, by date. `kept` has the days whose puzzle was solved in time.
   * @type {(ledger: string, game: string) => {result: (date: string) => Result | undefined, isBegun: (date: string) => boolean, kept: string[]}}
   */
  const dailies = (ledger, game) => {
    const records = new Map(read(`${ledger}.records`, 1));
    const kept = [...records].flatMap(([name, entry]) => {
      const [[, isLate, date] = [], [tries, when]] = [/^(?:day\.|(low\.day-))(.+)/.exec(name) ?? undefined, entry.split("_").map(Number)];
      return date && tries && (!isLate || Number(when) < Date.parse(`${date}T00:00`)) ? [date] : [];
    });
    return {
      kept,
      isBegun: (date) => records.has(`high.begun-${date}`) || text(`${game}.game.daily-${date}`) !== null,
      result: (date) => {
        const entry = records.get(`day.${date}`) ?? records.get(`low.day-${date}`);
        // A daily that is a game at a table leaves that game, whichever day it was played on.
        const played = read(`${game}.done.daily-${date}`, 2);
        const [tries, , note] = entry?.split("_") ?? [{ 1: String(played?.get("moves")?.match(/g/g)?.length), 2: "0" }[played?.get("winner") ?? ""]];
        return tries ? { tries: Number(tries), helped: Boolean(note) || played?.get("assisted") === "1" } : undefined;
      },
    };
  };

  /**
   * Whether any of the player's mistakes in a game is due to be tried again.
   * @type {(game: string) => boolean}
   */
  const hasMistakesDue = (game) => [...(read(`${game}-mistakes.records`, 1)?.values() ?? [])].some((entry) => Number(entry.split("_")[1]) <= Date.now());

  return { unfinished, unnamedScores, dailies, hasMistakesDue, choice: (/** @type {string} */ name) => text(`switch.${name}`) };
})();
