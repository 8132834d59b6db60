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

  /** @type {() => void} */
  const search = () => {
    const words = fold(query.value.normalize()).split(/\s+/).filter(Boolean);
    const scored = sections.map(({ item, text, body, title }) => {
      item.hidden = !words.every((word) => title.includes(word) || body.includes(word));
      const shown = words.find((word) => body.includes(word) && !title.includes(word)) ?? words.find((word) => body.includes(word)) ?? "";
      item.querySelector("p")?.replaceChildren(...(words.length > 0 ? excerpt(text, body.indexOf(shown), shown.length) : []));
      return { item, score: words.filter((word) => title.includes(word)).length };
    });
    list.append(...scored.sort((a, b) => b.score - a.score).map(({ item }) => item));
    const count = scored.filter(({ item }) => !item.hidden).length;
    const message = count > 0 ? found.dataset.some?.replace("{count}", String(count)) : found.dataset.none;
    found.textContent = words.length > 0 ? (message ?? "") : "";
  };

  query.addEventListener("input", search);
  search();
})();
