// Comes before `search.js`. It gives all ways of writing a word one form, as the browser's collation compares them.
"use strict";
/* exported folding */
const folding = (() => {
  // English collates by Unicode's own order, which no language has changed.
  const loose = new Intl.Collator("en", { sensitivity: "base" }).compare;
  const exact = new Intl.Collator("en", { sensitivity: "accent" }).compare;
  /** In these scripts people leave the marks out. In others, such as Japanese, a mark makes another letter. */
  const MARKS_ARE_OPTIONAL = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}\p{Nd}]/u;
  /** A separator of thousands, a letter with its marks, or any other character that may change. */
  const UNIT = /((?<=(?<!\d)\d{1,3})[,. \u00a0\u202f](?=\d{3}(?!\d)))|[^]\p{Grapheme_Extend}+|[^ -@a-z]/gu;
  const PLAIN = [..."0123456789abcdefghijklmnopqrstuvwxyz"];
  const letters = PLAIN.slice(10);

  /**
   * Finds the first text that it was given which is equal to this one. `sorted` are the first.
   * @type {(compare: (a: string, b: string) => number, sorted: string[]) => (text: string) => string}
   */
  const firstOfItsKind = (compare, sorted) => (text) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const order = compare(text, sorted[middle] ?? "");
      if (order === 0) return sorted[middle] ?? "";
      [low, high] = order < 0 ? [low, middle] : [middle + 1, high];
    }
    sorted.splice(low, 0, text);
    return text;
  };

  // A letter may be equal to two, as ß is to ss.
  const plainLetter = firstOfItsKind(loose, [...PLAIN, ...letters.flatMap((first) => letters.map((second) => first + second))].sort(loose));
  const otherLetter = firstOfItsKind(exact, []);
  /** @type {Map<string, string>} */
  const known = new Map();

  /** @type {(unit: string) => string} */
  const foldUnit = (unit) => {
    let folded = known.get(unit);
    if (folded === undefined) {
      const parts = unit.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "").match(/[^]\p{Grapheme_Extend}*/gu) ?? [];
      const letter = (/** @type {string} */ part) => (MARKS_ARE_OPTIONAL.test(part) ? plainLetter(part) : otherLetter(part));
      folded = parts.map((part) => (/[\p{L}\p{N}]/u.test(part) ? letter(part) : part)).join("");
      known.set(unit, folded);
    }
    return folded;
  };

  return {
    /** @type {(text: string) => string} */
    fold: (text) => text.replace(UNIT, (unit, separator) => (separator ? "" : foldUnit(unit))),

    /**
     * The place in a text that this place of its folded form stands for.
     * @type {(text: string, place: number) => number}
     */
    unfold: (text, place) => {
      let lost = 0;
      for (const { 0: unit, 1: separator, index } of text.matchAll(UNIT)) {
        if (index - lost >= place) break;
        lost += unit.length - (separator ? 0 : foldUnit(unit).length);
      }
      return place + lost;
    },
  };
})();
