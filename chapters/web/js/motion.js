// Movement from one drawing to the next. The new drawing is already in
// place and can be used at once; these only show how it came about.
import { xOf } from "./dom.js";

/** @typedef {(before: Element, after: Element) => void} Motion */

/** @type {KeyframeAnimationOptions} */
const GLIDE = { duration: 420, easing: "ease-in-out" };

export const wantsMotion = () =>
  !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} drawing */
const tilesOf = (drawing) => [...drawing.querySelectorAll(".tile[role]")];

/** @type {(tile: Element, drawing: Element) => void} */
function fadeAway(tile, drawing) {
  for (const name of ["role", "tabindex", "data-key", "aria-label"])
    tile.removeAttribute(name);
  tile.classList.add("ghost");
  drawing.prepend(tile);
  const frames = { opacity: [1, 0, 0], scale: [1, 0.4, 0.4] };
  const fading = tile.children[0].animate(frames, GLIDE);
  fading.addEventListener("finish", () => tile.remove());
}

/**
 * Some letters fade, and the rest close up.
 * @param {number[]} gone their positions
 * @returns {Motion}
 */
export const closingUp = (gone) => (before, after) => {
  const old = tilesOf(before);
  const kept = old.filter((_, at) => !gone.includes(at));
  for (const [at, tile] of tilesOf(after).entries()) {
    const from = `${xOf(kept[at]) - xOf(tile)}px`;
    const frames = { translate: [from, from, "0px"], offset: [0, 0.25] };
    tile.children[0].animate(frames, GLIDE);
  }
  for (const shape of after.querySelectorAll(".notes, .chip"))
    shape.animate({ opacity: [0, 0, 1], offset: [0, 0.7] }, GLIDE);
  for (const at of gone) fadeAway(old[at], after);
};

/**
 * The wheel turns into place, and what is written on it stays upright.
 * @param {number} degrees clockwise
 * @returns {Motion}
 */
export const turning = (degrees) => (_, after) => {
  const wheel = after.querySelector(".wheel > g");
  wheel?.animate({ rotate: [`${-degrees}deg`, "0deg"] }, GLIDE);
  for (const shape of after.querySelectorAll(
    ".wheel :is(.tile, .flag, .upright) > g",
  ))
    shape.animate({ rotate: [`${degrees}deg`, "0deg"] }, GLIDE);
};
