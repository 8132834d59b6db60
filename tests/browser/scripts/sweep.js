// Loads the play page at `arguments[0]` in a frame, and takes that through windows of every shape. Lists the sizes at
// which it scrolls, a control is out of view, or the board is smaller than a long window allows.
const frame = Object.assign(document.createElement("iframe"), { src: arguments[0] });
frame.style = "position: fixed; border: 0";
document.body.replaceChildren(frame);

function faultAt(width, height) {
  Object.assign(frame, { width, height });
  const page = frame.contentDocument;
  const box = (element) => element.getBoundingClientRect();
  const { scrollWidth, scrollHeight } = page.documentElement;
  if (scrollWidth > width || scrollHeight > height) return "it scrolls";
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if (long / short >= 4 / 3 && box(page.querySelector("#board")).width < 0.9 * short) return "the board is small";
  const isOut = ({ left, top, right, bottom }, outer) =>
    left < outer.left - 1 || top < outer.top - 1 || right > outer.right + 1 || bottom > outer.bottom + 1;
  const controls = [...page.querySelectorAll("#game :is(button, a)")];
  const shown = controls.filter((control) => control.checkVisibility({ visibilityProperty: true }));
  return shown.find((control) => isOut(box(control), box(control.closest("#result, .top, .bottom"))))?.id;
}

function sweep() {
  const faults = [];
  // Small phones, less their browsers' bars.
  for (const [width, height] of [[375, 553], [360, 520], [390, 560], [320, 480]]) {
    const fault = faultAt(width, height);
    if (fault) faults.push(`${width}×${height}: ${fault}`);
  }
  for (let short = 320; short <= 1440; short = Math.ceil(short * 1.2)) {
    // The layout changes at a square and at 4:3, so each is tried from both sides.
    const fourThirds = Math.ceil((short * 4) / 3);
    const longs = [short, short + 1, short * 1.1, short * 1.2, fourThirds - 1, fourThirds, short * 1.5, short * 1.8, short * 2.3];
    for (const long of new Set(longs.map((long) => Math.max(568, Math.round(long))))) {
      for (const [width, height] of [[short, long], [long, short]]) {
        const fault = faultAt(width, height);
        if (fault) faults.push(`${width}×${height}: ${fault}`);
      }
    }
  }
  return faults;
}

return new Promise((resolve) => {
  const isReady = () => frame.contentDocument?.documentElement?.hasAttribute("data-ready");
  const check = () => (isReady() ? resolve(sweep()) : requestAnimationFrame(check));
  check();
});
