// A move slides another under the finger, so a double tap would play both.

const DOUBLE_TAP = { milliseconds: 400, pixels: 30 };

/**
 * Returns a function to call after each move. For a moment, clicks on the
 * same spot are then dropped. A key's click, which has no `detail`, is not.
 * @param {HTMLElement} figure
 */
export function tapGuard(figure) {
  let spot = { x: 0, y: 0 };
  let until = 0;
  /** @param {MouseEvent} click */
  const sift = (click) => {
    const apart = Math.hypot(click.x - spot.x, click.y - spot.y);
    const again = performance.now() < until && apart < DOUBLE_TAP.pixels;
    if (again && click.detail > 0) click.stopPropagation();
    else spot = { x: click.x, y: click.y };
  };
  figure.addEventListener("click", sift, { capture: true });
  return () => (until = performance.now() + DOUBLE_TAP.milliseconds);
}
