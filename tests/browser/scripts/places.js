// Where each of the elements named in `arguments[0]` is in the page, in whole pixels.
return arguments[0].map((selector) => {
  const { x, y, width, height } = $(selector).getBoundingClientRect();
  return `${selector} ${[x + scrollX, y + scrollY, width, height].map(Math.round)}`;
});
