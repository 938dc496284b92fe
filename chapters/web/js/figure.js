// What every live figure has: a field for the board, undo, a picture, a
// verdict in words, and a place in the address. A Kind supplies the rest.
import { addressWith, boardInAddress, keepInAddress } from "./address.js";
import { ask } from "./bridge.js";
import { button, html } from "./dom.js";
import { keepingFocus } from "./keyboard.js";
import { wantsMotion } from "./motion.js";

/** @import { Motion } from "./motion.js" */

/**
 * @template State never changed, only replaced
 * @typedef {object} Kind
 * @property {string} title
 * @property {string[]} examples
 * @property {number} [hintsFrom] if it has hints: the first chapter to show them unasked
 * @property {boolean} [editsOnly] it has no moves, so nothing to restart
 * @property {(board: string) => State} begin
 * @property {(state: State, figure: Figure<State>) => View<State>} view
 */

/**
 * @template State
 * @typedef {object} View
 * @property {SVGElement} picture
 * @property {HTMLElement[]} buttons
 * @property {string} verdict a few words
 * @property {string} tone "good", "bad" or ""
 * @property {string} reason
 * @property {string} legend how to read the picture and use it
 * @property {HTMLElement} [details]
 * @property {[State, Motion]} [reply] what follows by itself, after a pause
 */

const REPLY_PAUSE = 1100; // milliseconds

/** @template State */
export class Figure {
  /** @type {{start: string, state: State}[]} */
  past = [];
  typing = false;
  timer = 0;
  room = 320; // the width for the picture

  /**
   * @param {HTMLElement} root an empty figure, from the page
   * @param {Kind<State>} kind
   */
  constructor(root, kind) {
    this.root = root;
    this.kind = kind;
    // A figure gives away nothing that its chapter hasn't reached.
    this.chapter = Number(root.dataset.chapter ?? Infinity);
    this.hints = this.chapter >= (kind.hintsFrom ?? Infinity);
    this.parts = figureParts(root.id);
    this.start = root.dataset.board ?? "";
    const reading = ask.read(this.start);
    if ("fault" in reading) throw new Error(`${root.id}: ${reading.fault}`);
    this.state = kind.begin(this.start);
  }

  open() {
    const { field, stage } = this.parts;
    this.layOut();
    field.addEventListener("input", () => this.type());
    field.addEventListener("change", () => (this.typing = false));
    const shared = boardInAddress(this.root.id);
    field.value = shared ?? this.start;
    if (shared !== null) this.type();
    this.typing = false;
    this.past = [];
    this.draw();
    new ResizeObserver(() => {
      if (this.room !== this.measure())
        requestAnimationFrame(() => this.draw());
    }).observe(stage);
  }

  /** A figure has no width while it is hidden, as it is in print. */
  measure() {
    return this.parts.stage.clientWidth || this.room;
  }

  layOut() {
    const { field, fault, buttons, stage, status, details, legend, link } =
      this.parts;
    const examples = this.kind.examples.map((board) =>
      button(board, () => this.edit(board)),
    );
    this.root.replaceChildren(
      html(
        "figcaption",
        {},
        html("b", {}, "Try it"),
        " ",
        this.kind.title,
        this.hintSwitch(),
      ),
      html("label", { class: "field" }, "Board", field),
      fault,
      buttons,
      stage,
      status,
      details,
      html(
        "footer",
        {},
        legend,
        html("p", { class: "examples" }, "Other boards:", ...examples, link),
      ),
    );
    this.root.hidden = false;
  }

  /** Takes the board from the field. A burst of typing is one step to undo. */
  type() {
    const reading = ask.read(this.parts.field.value);
    if ("fault" in reading) {
      this.complain(`Column ${reading.column}: ${reading.fault}.`);
      return;
    }
    if (!this.typing && reading.board !== this.start) this.remember();
    this.typing ||= reading.board !== this.start;
    this.show(reading.board, this.kind.begin(reading.board));
  }

  /** @param {string} message or "" if all is well */
  complain(message) {
    this.parts.fault.textContent = message;
    this.parts.field.setAttribute("aria-invalid", `${message !== ""}`);
    this.root.classList.toggle("faulty", message !== "");
  }

  remember() {
    this.past.push({ start: this.start, state: this.state });
  }

  /**
   * Starts afresh from another board.
   * @param {string} board
   * @param {Motion} [motion]
   */
  edit(board, motion) {
    this.remember();
    this.settle(board, this.kind.begin(board), motion);
  }

  /** @type {(board: string, at: number) => void} */
  flip = (board, at) => this.edit(ask.flip(board, at));

  /**
   * Goes on from the same starting board.
   * @param {State} state
   * @param {Motion} [motion]
   */
  play(state, motion) {
    this.remember();
    this.settle(this.start, state, motion);
  }

  /**
   * Goes on, but makes no new step to undo.
   * @param {State} state
   * @param {Motion} [motion]
   */
  look(state, motion) {
    this.state = state;
    this.draw(motion);
  }

  undo() {
    const last = this.past.pop();
    if (last) this.settle(last.start, last.state);
  }

  /** @type {(start: string, state: State, motion?: Motion) => void} */
  settle(start, state, motion) {
    this.typing = false;
    this.parts.field.value = start;
    this.show(start, state, motion);
  }

  /** @type {(start: string, state: State, motion?: Motion) => void} */
  show(start, state, motion) {
    const changed = start !== this.start;
    this.start = start;
    this.state = state;
    this.complain("");
    this.draw(motion);
    if (changed) keepInAddress(this.root.id, start);
  }

  /** @param {Motion} [motion] */
  draw(motion) {
    const { stage, buttons, status, details, legend, link } = this.parts;
    this.room = this.measure();
    const view = this.kind.view(this.state, this);
    const before = stage.firstElementChild;
    keepingFocus(this.root, () => {
      buttons.replaceChildren(...view.buttons, this.commonButtons());
      stage.replaceChildren(view.picture);
      details.replaceChildren(view.details ?? "");
    });
    status.replaceChildren(
      html("strong", { class: view.tone }, view.verdict),
      " ",
      view.reason,
    );
    legend.textContent = view.legend;
    link.href = new URL(
      `#${this.root.id}`,
      addressWith(this.root.id, this.start),
    ).href;
    if (motion && before && wantsMotion()) motion(before, view.picture);
    if (motion) showNextMove(stage);
    this.expect(view.reply);
  }

  /**
   * A reply belongs to the move before it, so undo takes back both.
   * @param {View<State>["reply"]} reply
   */
  expect(reply) {
    clearTimeout(this.timer);
    if (!reply) return;
    const [state, motion] = reply;
    this.timer = window.setTimeout(() => {
      this.look(state, motion);
    }, REPLY_PAUSE);
  }

  hintSwitch() {
    if (this.kind.hintsFrom === undefined) return undefined;
    const toggle = () => {
      this.hints = !this.hints;
      control.setAttribute("aria-pressed", `${this.hints}`);
      this.draw();
    };
    const control = button("Hints", toggle, { "aria-pressed": this.hints });
    return control;
  }

  commonButtons() {
    const fresh =
      JSON.stringify(this.state) ===
      JSON.stringify(this.kind.begin(this.start));
    return html(
      "span",
      { class: "common" },
      button("Undo", this.past.length > 0 ? () => this.undo() : undefined),
      !this.kind.editsOnly &&
        button("Restart", fresh ? undefined : () => this.edit(this.start)),
    );
  }
}

/**
 * A long board slides sideways, if need be, to the letters that go next.
 * @param {HTMLElement} stage
 */
function showNextMove(stage) {
  const next = stage.querySelector(".outline:not(.preview)");
  const x = Number(next?.getAttribute("data-x"));
  const left = x - stage.clientWidth / 2;
  if (next && Math.abs(left - stage.scrollLeft) > stage.clientWidth / 3)
    stage.scrollTo({ left, behavior: wantsMotion() ? "smooth" : "auto" });
}

/** @param {string} id */
function figureParts(id) {
  return {
    field: html("input", {
      type: "text",
      spellcheck: false,
      autocomplete: "off",
      autocapitalize: "characters",
      "aria-describedby": `${id}-fault`,
    }),
    fault: html("p", { class: "fault", id: `${id}-fault`, role: "alert" }),
    buttons: html("div", { class: "buttons" }),
    stage: html("div", { class: "stage" }),
    status: html("p", { class: "status", role: "status" }),
    details: html("div", { class: "details" }),
    legend: html("p", { class: "legend" }),
    link: html("a", {}, "Link to this board"),
  };
}
