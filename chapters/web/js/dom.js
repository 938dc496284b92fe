// Making elements. A string child always becomes text, never markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes those that are undefined are left out
 * @param {Child[]} children so are those that are false or undefined
 */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value));
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(element, attributes, children);
}

/**
 * A button, which is disabled if it has no action. It can hold the focus
 * even then, so that a reader at the keyboard doesn't lose their place.
 * @param {string} label
 * @param {(() => void) | undefined} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const usual = { type: "button", "aria-disabled": !action, "data-key": label };
  const element = html("button", { ...usual, ...attributes }, label);
  if (action) element.addEventListener("click", action);
  return element;
}

/**
 * "1 run" or "3 runs".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {boolean} good */
export const tick = (good) => (good ? "✓" : "✗");

/** @param {boolean} good */
export const tone = (good) => (good ? "good" : "bad");
