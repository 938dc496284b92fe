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
 * @param {string} label
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** A line of names, each with its fact. @param {[string, string][]} pairs */
export function facts(pairs) {
  const items = pairs.map(([name, fact]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, fact)),
  );
  return html("dl", { class: "facts" }, ...items);
}

/** How far across its picture a shape was placed. @param {Element} shape */
export const xOf = (shape) => Number(shape.getAttribute("data-x"));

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
