// Lists what is wrong with the layout of a play page, under the rules in `arguments[0]`.
const { scrolls, board: boardRule } = arguments[0];
const root = document.documentElement;
const faults = [];
const SLACK = 1;
const box = (element) => element.getBoundingClientRect();
const label = (element) => (element.id ? `#${element.id}` : element.cloneNode().outerHTML.slice(0, 70));
const holds = (outer, inner) =>
  inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK &&
  inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
const meet = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
const isForScreenReaders = (element) =>
  element && (getComputedStyle(element).clipPath == "inset(50%)" || isForScreenReaders(element.parentElement));
const isSeen = (element) =>
  !isForScreenReaders(element) &&
  element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
  !element.closest("#moves *, .coordinates");

if (root.scrollWidth > root.clientWidth) faults.push(`the page scrolls sideways, to ${root.scrollWidth}`);
if (!scrolls && root.scrollHeight > root.clientHeight) faults.push(`the page scrolls down, to ${root.scrollHeight}`);

const board = $("#board") && box($("#board"));
const [short, long] = [innerWidth, innerHeight].sort((a, b) => a - b);
if (boardRule == "largest square" && long / short >= 4 / 3 && board.width < 0.9 * short)
  faults.push(`the board's side is only ${board.width}`);
if (boardRule == "full width" && board.width < root.clientWidth - 2 * SLACK)
  faults.push(`the board is only ${board.width} wide`);
if (boardRule == "full height" && board.height < 0.95 * innerHeight)
  faults.push(`the board is only ${board.height} tall`);

for (const selector of ["[data-cell]", "[data-hole]", "[data-key]", "#palette [data-colour]"]) {
  const boxes = $$(selector).map(box);
  const odd = boxes.find(({ width, height }) =>
    width < 2 || Math.abs(width - height) > SLACK || Math.abs(width - boxes[0].width) > SLACK);
  if (odd) faults.push(`${selector} is ${odd.width}×${odd.height}, and the first is ${boxes[0].width} wide`);
}

// Each control, piece and line of text. A board that scrolls passes under the bars by design.
const solids = "button, a, input, #disc, #moves, #secret, [data-hole], [data-key], img#die, img#dice";
const things = $$(`#game :is(${solids}${scrolls ? "" : ", #board[role=grid]"})`)
  .filter(isSeen)
  .map((element) => ({ element, name: label(element), rect: box(element) }));
const texts = document.createTreeWalker($("#game"), NodeFilter.SHOW_TEXT);
while (texts.nextNode()) {
  const { parentElement: element, data } = texts.currentNode;
  if (!data.trim() || !isSeen(element)) continue;
  const range = new Range();
  range.selectNode(texts.currentNode);
  for (const { x, y, width, height } of range.getClientRects()) {
    // A line's box is taller than its letters.
    const rect = new DOMRect(x, y + 0.2 * height, width, 0.6 * height);
    // What an ellipsis stands for is not drawn.
    if (getComputedStyle(element).textOverflow == "ellipsis" && width > box(element).width)
      Object.assign(rect, { x: box(element).x, width: box(element).width });
    things.push({ element, name: `“${data.slice(0, 30)}”`, rect });
  }
}

const viewport = new DOMRect(0, 0, root.clientWidth, root.clientHeight);
things.forEach(({ element, name, rect }, index) => {
  if (!holds(viewport, rect)) faults.push(`${name} leaves the window`);
  for (let frame = element; frame != document.body; frame = frame.parentElement) {
    const confines = frame.matches("button, .seat, #status, #board") || getComputedStyle(frame).overflow != "visible";
    if (confines && !holds(box(frame), rect)) faults.push(`${name} does not fit in ${label(frame)}`);
  }
  for (const other of things.slice(0, index)) {
    const related = element.contains(other.element) || other.element.contains(element);
    if (!related && meet(rect, other.rect)) faults.push(`${name} overlaps ${other.name}`);
  }
});
return [...new Set(faults)].slice(0, 6);
