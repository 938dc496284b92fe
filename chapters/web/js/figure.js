// What every live figure does: it takes a board from the field, keeps its
// scene in the address, undoes, and draws. A Kind supplies the rest.
import { copyAddress, keepInAddress, sceneInAddress } from "./address.js";
import { html } from "./dom.js";
import { buttonRow, frame } from "./frame.js";
import { keepingFocus } from "./keyboard.js";
import { wantsMotion } from "./motion.js";
import { Stage } from "./stage.js";
import { tapGuard } from "./taps.js";
import { flipped, readBoard } from "./typing.js";

/** @import { Scene } from "./address.js" */
/** @import { Motion } from "./motion.js" */

/**
 * @typedef {object} Kind
 * @property {string} title
 * @property {(chapter: number) => string[]} examples
 * @property {number} [hintsFrom] if it has hints: the first chapter to show them unasked
 * @property {boolean} [editsOnly] it has no moves, so nothing to restart
 * @property {typeof readBoard} [read] if its field holds more than a board
 * @property {(figure: Figure) => View} view
 */

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {(() => void) | string} action or the reason why there is none
 * @property {boolean} [primary]
 * @property {string} [key] if its label changes, what stays the same
 */

/**
 * @typedef {object} Words
 * @property {string} verdict a few of them
 * @property {string} [tone] "good" or "bad"
 * @property {string} reason
 */

/** @typedef {[Partial<Scene>, Motion?]} Change */

/**
 * @typedef {object} View
 * @property {SVGElement} picture
 * @property {Control[]} controls
 * @property {Words} words
 * @property {string} legend how to read the picture and use it
 * @property {HTMLElement | false} [details]
 * @property {Change} [reply] what follows by itself, after a pause
 */

const REPLY_PAUSE = 1100; // milliseconds

export class Figure {
  /** @type {Scene[]} */
  past = [];
  fault = ""; // what is wrong in the field
  typing = false;
  timer = 0;

  /**
   * @param {HTMLElement} root an empty figure, from the page
   * @param {Kind} kind
   * @param {number} chapter it gives away nothing that this hasn't reached
   */
  constructor(root, kind, chapter) {
    this.root = root;
    this.kind = kind;
    this.chapter = chapter;
    this.read = kind.read ?? readBoard;
    const reading = this.read(root.dataset.board ?? "");
    if ("fault" in reading) throw new Error(`${root.id}: ${reading.fault}`);
    this.home = reading.board;
    /** @type {Scene} */
    this.scene = { board: this.home };
    this.stage = new Stage(() => this.draw());
    this.guardTaps = tapGuard(root);
    this.parts = frame(this);
  }

  open() {
    const { field } = this.parts;
    field.addEventListener("input", () => this.type());
    field.addEventListener("change", () => (this.typing = false));
    addEventListener("popstate", () => this.followAddress());
    this.root.hidden = false;
    this.followAddress();
  }

  followAddress() {
    const { board = this.home, ...rest } = sceneInAddress(this.root.id);
    const reading = this.read(board);
    this.fault = "fault" in reading ? reading.fault : "";
    this.scene =
      "fault" in reading ? { board: this.home } : { ...rest, ...reading };
    this.parts.field.value = this.fault ? board : this.scene.board;
    this.draw();
  }

  get hints() {
    const usual = this.chapter >= (this.kind.hintsFrom ?? Infinity);
    return this.scene.hints ? this.scene.hints === "on" : usual;
  }

  /**
   * A new game keeps the reader's preferences.
   * @type {(board: string) => Scene}
   */
  afresh(board) {
    const { hints, side, from } = this.scene;
    return { board, hints, side, from };
  }

  /** Takes the board from the field. A burst of typing is one step to undo. */
  type() {
    const reading = this.read(this.parts.field.value);
    this.fault = "fault" in reading ? reading.fault : "";
    if ("fault" in reading || reading.board === this.scene.board)
      return this.draw();
    if (!this.typing) this.past.push(this.scene);
    this.typing = true;
    this.show(this.afresh(reading.board));
  }

  /** @type {(board: string, change?: Change) => void} */
  edit(board, [rest, motion] = [{}]) {
    this.past.push(this.scene);
    this.settle({ ...this.afresh(board), ...rest }, motion);
  }

  /** @type {(board: string, at: number) => void} */
  flip = (board, at) => this.edit(flipped(board, at));

  /** Goes on with the game. @type {(...change: Change) => void} */
  play(change, motion) {
    if (motion) this.guardTaps();
    this.past.push(this.scene);
    this.settle({ ...this.scene, ...change }, motion);
  }

  /**
   * The same, but it is no step to undo.
   * @type {(...change: Change) => void}
   */
  look(change, motion) {
    this.show({ ...this.scene, ...change }, motion);
  }

  /** A slip in the field is the first thing to take back. */
  undo() {
    const last = this.fault ? this.scene : this.past.pop();
    if (last) this.settle({ ...last, hints: this.scene.hints });
  }

  /** @type {(scene: Scene, motion?: Motion) => void} */
  settle(scene, motion) {
    this.typing = false;
    this.fault = "";
    this.parts.field.value = scene.board;
    this.show(scene, motion);
  }

  /** @type {(scene: Scene, motion?: Motion) => void} */
  show(scene, motion) {
    this.scene = scene;
    this.draw(motion);
    keepInAddress(this.root.id, scene);
  }

  async share() {
    keepInAddress(this.root.id, this.scene);
    this.parts.copied.textContent = this.fault
      ? "Mend the board first."
      : await copyAddress();
  }

  /** @param {string} remark it stays until the next drawing */
  say(remark) {
    this.parts.remark.textContent = remark;
  }

  /** @param {Motion} [motion] */
  draw(motion) {
    const { parts, stage } = this;
    const view = this.kind.view(this);
    const { verdict, tone, reason } = view.words;
    const before = stage.element.firstElementChild;
    keepingFocus(this.root, stage.element, () => {
      parts.buttons.replaceChildren(...buttonRow(this, view.controls));
      parts.details.replaceChildren(view.details || "");
      stage.show(view.picture);
    });
    stage.slide();
    const lead = html("strong", { class: tone }, verdict);
    parts.status.replaceChildren(lead, " ", reason);
    parts.legend.textContent = view.legend;
    parts.hints?.setAttribute("aria-pressed", `${this.hints}`);
    parts.fault.textContent = this.fault;
    parts.field.setAttribute("aria-invalid", `${this.fault !== ""}`);
    parts.play.inert = this.fault !== "";
    parts.remark.textContent = parts.copied.textContent = "";
    if (motion && before && wantsMotion()) motion(before, view.picture);
    this.expect(this.fault ? undefined : view.reply);
  }

  /**
   * A reply belongs to the move before it, so undo takes back both.
   * @param {Change | undefined} reply
   */
  expect(reply) {
    clearTimeout(this.timer);
    if (reply)
      this.timer = window.setTimeout(() => this.look(...reply), REPLY_PAUSE);
  }
}
