// After Back or a reload, the page is as the reader left it. A browser
// that loads the page afresh shuts every fold, and scrolls by a distance
// that is wrong once the window has changed its width.

/**
 * Which folds are open, and the first block in view with the height of its top.
 * @typedef {{ open: boolean[], block: number, top: number }} Place
 */

const folds = () => [...document.querySelectorAll("details")];
const blocks = () => [...document.querySelectorAll("main > *")];

function notePlace() {
  const boxes = blocks().map((block) => block.getBoundingClientRect());
  const block = boxes.findIndex((box) => box.bottom > 0);
  const open = folds().map((fold) => fold.open);
  /** @type {Place} */
  const place = { open, block, top: boxes[block]?.top };
  history.replaceState({ ...history.state, place }, "");
}

/** @param {Place} place */
function returnTo({ open, block, top }) {
  folds().forEach((fold, at) => (fold.open = open[at]));
  const box = blocks()[block]?.getBoundingClientRect();
  if (box) scrollBy(0, box.top - top);
}

/**
 * The browser may scroll to its own idea of the place at any time until the
 * page has loaded. So we have the last word, unless the reader has moved on.
 * @param {Place} place
 */
function insistOn(place) {
  returnTo(place);
  let moved = false;
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, () => (moved = true), { once: true, passive: true });
  addEventListener("load", () =>
    requestAnimationFrame(() => moved || returnTo(place)),
  );
}

// Not every browser opens a fold that the address points into.
function unfoldTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const fold = target?.closest("details");
  if (!fold || fold.open) return;
  fold.open = true;
  target?.scrollIntoView();
}

export function keepPlace() {
  if (history.state?.place) insistOn(history.state.place);
  else unfoldTarget();
  addEventListener("hashchange", unfoldTarget);

  // Browsers limit how often history may be written, so wait for a pause.
  let pause = 0;
  const noteSoon = () => {
    clearTimeout(pause);
    pause = window.setTimeout(notePlace, 150);
  };
  addEventListener("scroll", noteSoon, { passive: true });
  addEventListener("toggle", noteSoon, { capture: true });
  // A link leaves no time for one.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) notePlace();
  });
}
