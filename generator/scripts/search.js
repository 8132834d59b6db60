// Filters the search page's list of sections, and shows where each matches.
(() => {
  "use strict";
  const query = /** @type {HTMLInputElement} */ (document.getElementById("query"));
  const found = /** @type {HTMLElement} */ (document.getElementById("found"));
  const list = /** @type {HTMLElement} */ (document.getElementById("results"));

  /**
   * Without case, accents or curly apostrophes, and with every letter still in its place.
   * @type {(text: string) => string}
   */
  const fold = (text) => text.replace(/[^ -@a-z]/g, (letter) => (letter === "’" ? "'" : letter.normalize("NFD").toLowerCase().charAt(0)));

  const sections = [...list.querySelectorAll("li")].map((item) => {
    const text = item.dataset.text ?? "";
    return { item, text, body: fold(text), title: fold(item.querySelector("a")?.textContent ?? "") };
  });

  /** @type {(text: string, at: number, length: number) => (Node | string)[]} */
  const excerpt = (text, at, length) => {
    const from = at > 50 ? text.indexOf(" ", at - 50) + 1 : 0;
    const start = from > 0 && from <= at ? from : Math.max(0, at - 50);
    const space = text.indexOf(" ", at + length + 90);
    const mark = Object.assign(document.createElement("mark"), { textContent: text.slice(at, at + length) });
    const after = space < 0 ? text.slice(at + length) : `${text.slice(at + length, space)} …`;
    return [(start > 0 ? "… " : "") + text.slice(start, at), ...(length > 0 ? [mark] : []), after];
  };

  /**
   * The query's words and quoted phrases, without their punctuation. Each is sought as a whole word, at the
   * start of one, and anywhere: the best of these first.
   * @type {(text: string) => RegExp[][]}
   */
  const terms = (text) =>
    [...fold(text.normalize("NFKC").replace(/[“”„«»]/g, '"')).matchAll(/"[^"]*"?|[^\s"]+/g)].flatMap(([term]) => {
      const words = term.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("[^\\p{L}\\p{N}]+");
      const [before, after] = ["(?<![\\p{L}\\p{N}])", "(?![\\p{L}\\p{N}])"];
      return words ? [[before + words + after, before + words, words].map((pattern) => new RegExp(pattern, "u"))] : [];
    });

  /**
   * The best match of a term: its worth, from 3 for a whole word to 0 for none, and its place.
   * @type {(term: RegExp[], text: string) => {worth: number, at: number, length: number}}
   */
  const match = (term, text) => {
    const rank = term.findIndex((pattern) => pattern.test(text));
    const hit = term[rank]?.exec(text);
    return { worth: hit ? term.length - rank : 0, at: hit?.index ?? 0, length: hit?.[0].length ?? 0 };
  };

  /** @type {() => void} */
  const search = () => {
    const words = terms(query.value);
    const scored = sections.map(({ item, text, body, title }) => {
      const hits = words.map((word) => ({ ...match(word, body), titled: match(word, title).worth }));
      item.hidden = hits.some(({ worth, titled }) => worth + titled === 0);
      const shown = hits.find(({ worth, titled }) => worth > titled) ?? hits.find(({ worth }) => worth > 0) ?? hits[0];
      item.querySelector("p")?.replaceChildren(...(shown ? excerpt(text, shown.at, shown.length) : []));
      return { item, score: hits.reduce((sum, { worth, titled }) => sum + 4 * Math.max(worth, titled) + titled, 0) };
    });
    list.append(...scored.sort((a, b) => b.score - a.score).map(({ item }) => item));
    const count = scored.filter(({ item }) => !item.hidden).length;
    const message = count > 0 ? found.dataset.some?.replace("{count}", String(count)) : found.dataset.none;
    found.textContent = words.length > 0 ? (message ?? "") : "";
  };

  // The history entry keeps the query, so that Back returns to its results.
  query.addEventListener("input", () => {
    search();
    try {
      history.replaceState(query.value, "");
    } catch {
      // Browsers refuse this when it comes too often.
    }
  });
  if (typeof history.state === "string") query.value ||= history.state;
  search();
})();
