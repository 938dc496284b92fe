// The window on a figure's picture. A board that is too long for it slides
// sideways: a cue counts the letters out of sight, and a move stays in view.
import { button, counted, html, xOf } from "./dom.js";

export class Stage {
  element = html("div", { class: "stage", tabindex: -1 });
  sides = [-1, 1].map((way) =>
    button("", () => this.element.scrollBy(way * 0.7 * this.room, 0)),
  );
  cue = html("p", { class: "cue" }, ...this.sides);
  drawnFor = 320;

  /** @param {() => void} redraw is called when the width changes */
  constructor(redraw) {
    this.element.addEventListener("scroll", () => this.count());
    new ResizeObserver(() => {
      if (this.room !== this.drawnFor) requestAnimationFrame(redraw);
    }).observe(this.element);
  }

  /** The width for a picture. There is none while hidden, as in print. */
  get room() {
    return this.element.clientWidth || this.drawnFor;
  }

  /** @param {SVGElement} picture */
  show(picture) {
    const { scrollLeft } = this.element;
    this.drawnFor = this.room;
    this.element.replaceChildren(picture);
    this.element.scrollLeft = scrollLeft;
  }

  /**
   * Where some shapes stand, from the window's left edge.
   * @param {string} selector
   */
  places(selector) {
    return [...this.element.querySelectorAll(selector)].map(
      (shape) => xOf(shape) - this.element.scrollLeft,
    );
  }

  /**
   * Slides, if need be, to the control that the reader is using; or else to
   * the letters that go next; or else to any move.
   */
  slide() {
    const wanted = [":focus", ".outline:not(.preview)", "[data-key^=move]"]
      .map((selector) => this.places(selector))
      .find((places) => places.length > 0);
    if (wanted && !wanted.some((x) => x > 12 && x < this.room - 12))
      this.element.scrollLeft += wanted[0] - this.room / 2;
    this.count();
  }

  count() {
    const letters = this.places(".tile[role]");
    const left = letters.filter((x) => x < 0).length;
    const right = letters.filter((x) => x > this.room).length;
    const [back, on] = this.sides;
    back.textContent = left ? `← ${counted(left, "more letter")}` : "Left end";
    on.textContent = right ? `${counted(right, "more letter")} →` : "Right end";
    back.classList.toggle("spent", !left);
    on.classList.toggle("spent", !right);
    this.cue.hidden = this.element.scrollWidth <= this.room;
  }
}
