// The keyboard in a picture. Each row of controls is one stop for Tab;
// the arrows, Home and End move along it; Enter or Space presses.
import { fill, svg, xOf } from "./dom.js";

/**
 * Makes a shape into a control.
 * @param {SVGElement} shape
 * @param {string} key names it from one drawing to the next
 * @param {string} label what a screen reader calls it
 * @param {() => void} action
 */
export function pressable(shape, key, label, action) {
  const attributes = { role: "button", tabindex: -1, "aria-label": label };
  shape.addEventListener("click", action);
  shape.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) action();
  });
  return fill(shape, { ...attributes, "data-key": key });
}

/**
 * @param {string} label
 * @param {SVGElement[]} controls
 */
export function controlRow(label, controls) {
  const row = svg("g", { role: "toolbar", "aria-label": label }, ...controls);
  /** @param {EventTarget | null} stop */
  const stopAt = (stop) => {
    for (const control of controls)
      control.tabIndex = control === stop ? 0 : -1;
  };
  stopAt(controls[0]);
  for (const [at, control] of controls.entries()) {
    control.addEventListener("focus", () => stopAt(control));
    control.addEventListener("keydown", (event) => {
      const last = controls.length - 1;
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[
        event.key
      ];
      if (to === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      controls[to]?.focus();
    });
  }
  return row;
}

/**
 * Redraws part of a figure without losing the focus. It goes back to the
 * same control, or to the nearest of its kind. Failing that it rests on the
 * stage, where no key does harm, until there is a move to make.
 * @param {HTMLElement} figure
 * @param {HTMLElement} stage
 * @param {() => void} redraw
 */
export function keepingFocus(figure, stage, redraw) {
  const focused = document.activeElement;
  const resting = focused === stage;
  const key = resting ? "move:" : focused?.getAttribute("data-key");
  redraw();
  if (!focused || !key || (focused.isConnected && !resting)) return;
  /** @param {Element} control */
  const distance = (control) => Math.abs(xOf(control) - xOf(focused));
  const kin = [
    ...figure.querySelectorAll(`[data-key^="${key.split(":")[0]}:"]`),
  ];
  const heir =
    figure.querySelector(`[data-key="${key}"]`) ??
    kin.sort((a, b) => distance(a) - distance(b)).at(0) ??
    stage;
  /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
}
