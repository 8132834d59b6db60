// Follows `fold.js`. Searches the rules, which stand in the search page, and an owner's pages, whose index it loads.
(() => {
  "use strict";
  const MOST_SHOWN = 100;
  /** A word that is found nowhere is sought again without this many of its last letters, while it keeps a stem. */
  const [LONGEST_ENDING, SHORTEST_STEM] = [3, 4];
  const { fold, unfold } = folding;
  const query = /** @type {HTMLInputElement} */ (document.getElementById("query"));
  const found = /** @type {HTMLElement} */ (document.getElementById("found"));
  const list = /** @type {HTMLElement} */ (document.getElementById("results"));

  /** @type {(entry: string[]) => {href: string, name: string, text: string, title: string, body: string, more: string}} */
  const section = ([href = "", name = "", text = "", more = ""]) => ({ href, name, text, title: fold(name), body: fold(text), more: fold(more) });

  const contents = [...list.querySelectorAll("li")];
  const sections = contents.map((item) => section([item.querySelector("a")?.getAttribute("href") ?? "", item.textContent ?? "", item.dataset.text ?? "", item.dataset.more ?? ""]));
  const unloaded = list.dataset.parts?.split(" ") ?? [];
  /** @type {"idle" | "loading" | "failed"} */
  let index = "idle";

  /**
   * Loads the next part of the index, and searches again.
   * @type {() => void}
   */
  const load = () => {
    const script = Object.assign(document.createElement("script"), { src: unloaded[0], entries: [] });
    script.onload = () => {
      for (const entry of script.entries) sections.push(section(entry));
      unloaded.shift();
      index = "idle";
      search();
    };
    script.onerror = () => {
      index = "failed";
      search();
    };
    index = "loading";
    document.head.append(script);
  };

  /** @type {(text: string, at: number, length: number) => (Node | string)[]} */
  const excerpt = (text, at, length) => {
    const from = at > 50 ? text.indexOf(" ", at - 50) + 1 : 0;
    const start = from > 0 && from <= at ? from : Math.max(0, at - 50);
    const space = text.indexOf(" ", at + length + 90);
    // Some scripts have no spaces to end at.
    const end = Math.min(space < 0 ? text.length : space, at + length + 130);
    const mark = Object.assign(document.createElement("mark"), { textContent: text.slice(at, at + length) });
    const after = text.slice(at + length, end) + (end < text.length ? " …" : "");
    return [(start > 0 ? "… " : "") + text.slice(start, at), ...(length > 0 ? [mark] : []), after];
  };

  /**
   * The query's words and quoted phrases, each as its words without their punctuation.
   * @type {(text: string) => string[][]}
   */
  const terms = (text) =>
    [...fold(text).replace(/[“”„«»]/g, '"').matchAll(/"[^"]*"?|[^\s"]+/g)]
      .map(([term]) => [...(term.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])])
      .filter((words) => words.length > 0);

  /**
   * Finds a term's best match in a text: its worth, and its place. A whole word is worth 3, the start of one 2,
   * any other part 1, and no match 0.
   * @type {(words: string[]) => (text: string) => {worth: number, at: number, length: number}}
   */
  const matcher = (words) => {
    const [before, phrase, after] = ["(?<![\\p{L}\\p{N}])", words.join("[^\\p{L}\\p{N}]+"), "(?![\\p{L}\\p{N}])"];
    const patterns = [before + phrase + after, before + phrase, phrase].map((pattern) => new RegExp(pattern, "u"));
    return (text) => {
      const rank = text.includes(words[0] ?? "") ? patterns.findIndex((pattern) => pattern.test(text)) : -1;
      const hit = patterns[rank]?.exec(text);
      return { worth: hit ? patterns.length - rank : 0, at: hit?.index ?? 0, length: hit?.[0].length ?? 0 };
    };
  };

  /**
   * A term as it is sought. One word that no section has gives way to its stem, so that `doubling` finds "double".
   * @type {(words: string[]) => {words: string[], match: ReturnType<typeof matcher>}}
   */
  const seek = (words) => {
    const [word = "", ...others] = words;
    const isFound = (/** @type {string} */ part) => sections.some(({ title, body, more }) => [title, body, more].some((text) => text.includes(part)));
    const stems = Array.from({ length: LONGEST_ENDING }, (_, cut) => word.slice(0, -1 - cut)).filter(({ length }) => length >= SHORTEST_STEM);
    const isWord = others.length === 0 && /^\p{L}+$/u.test(word);
    const sought = isWord ? [[word, ...stems].find(isFound) ?? word] : words;
    return { words: sought, match: matcher(sought) };
  };

  /** @type {() => void} */
  const search = () => {
    const sought = terms(query.value).map(seek);
    if (sought.length === 0) {
      list.replaceChildren(...contents);
      found.textContent = "";
      return;
    }
    if (index === "idle" && unloaded.length > 0) load();
    const results = sections.flatMap(({ href, name, text, title, body, more }) => {
      const hits = sought.map(({ words, match }) => {
        // A page's further words are in no order, so a phrase is sought among them word by word.
        const further = words.length > 1 ? Number(words.every((word) => more.includes(word))) : match(more).worth;
        return { ...match(body), titled: match(title).worth, further };
      });
      if (hits.some(({ worth, titled, further }) => worth + titled + further === 0)) return [];
      const shown = hits.find(({ worth, titled }) => worth > titled) ?? hits.find(({ worth }) => worth > 0) ?? hits[0];
      const score = hits.reduce((sum, { worth, titled, further }) => sum + 4 * Math.max(worth, titled, further) + titled, 0);
      return [{ href, name, text, shown, score }];
    });
    const best = results.sort((a, b) => b.score - a.score).slice(0, MOST_SHOWN);
    const items = best.map(({ href, name, text, shown }) => {
      const [item, words] = [document.createElement("li"), Object.assign(document.createElement("p"), { className: "aside" })];
      const [start = 0, end = 0] = shown ? [shown.at, shown.at + shown.length].map((place) => unfold(text, place)) : [];
      words.append(...excerpt(text, start, end - start));
      item.append(Object.assign(document.createElement("a"), { href, textContent: name }), words);
      return item;
    });
    // A reader who has moved on to the results keeps their place while more of the index arrives.
    const focused = list.contains(document.activeElement) ? document.activeElement?.getAttribute("href") : null;
    list.replaceChildren(...items);
    items[best.findIndex(({ href }) => href === focused)]?.querySelector("a")?.focus();
    const counted = (/** @type {string} */ key, /** @type {number} */ count) => found.dataset[key]?.replace("{count}", String(count));
    const outcome = [counted(results.length > 0 ? "some" : "none", results.length), results.length > MOST_SHOWN && counted("best", MOST_SHOWN)];
    const parts = index === "loading" ? [found.dataset.loading] : [...outcome, index === "failed" && found.dataset.failed];
    found.textContent = parts.filter(Boolean).join(" · ");
  };

  // The history entry keeps the query, so that Back returns to its results.
  query.addEventListener("input", () => {
    if (index === "failed") index = "idle";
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
