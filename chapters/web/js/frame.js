// The parts that every live figure has, laid out round its picture.
import { button, html } from "./dom.js";

/** @import { Control, Figure } from "./figure.js" */

/**
 * A button that can't act can still hold the focus, and says why when it is
 * pointed at or pressed.
 * @type {(figure: Figure, control: Control) => HTMLElement}
 */
function controlButton(figure, { label, action, primary, key = label }) {
  const refused = typeof action === "string";
  return button(label, refused ? () => figure.say(action) : action, {
    class: primary ? "primary" : undefined,
    title: refused ? action : undefined,
    "aria-disabled": refused,
    "data-key": key,
  });
}

/**
 * The kind's own controls, then Undo and Restart.
 * @type {(figure: Figure, controls: Control[]) => HTMLElement[]}
 */
export function buttonRow(figure, controls) {
  const { fault, past, kind } = figure;
  const { board, moves, step } = figure.scene;
  /** @param {Control} control */
  const unlessFaulty = ({ action, ...rest }) =>
    controlButton(figure, {
      ...rest,
      action: fault ? "Mend the board first, or press Undo." : action,
    });
  const undo = controlButton(figure, {
    label: "Undo",
    action:
      fault || past.length > 0
        ? () => figure.undo()
        : "There is nothing to undo.",
  });
  const restart = unlessFaulty({
    label: "Restart",
    action: moves || step ? () => figure.edit(board) : "No move has been made.",
  });
  const common = html(
    "span",
    { class: "common" },
    undo,
    !kind.editsOnly && restart,
  );
  return [...controls.map(unlessFaulty), common];
}

/** @param {Figure} figure */
function footerButtons(figure) {
  const { kind, home, chapter } = figure;
  const boards = [...new Set([home, ...kind.examples(chapter)])];
  return [
    ...boards.map((board) => button(board, () => figure.edit(board))),
    button("Copy a link to this board", () => figure.share(), {
      class: "share",
    }),
  ];
}

/** @param {Figure} figure */
function hintSwitch(figure) {
  const toggle = () => figure.look({ hints: figure.hints ? "off" : "on" });
  return figure.kind.hintsFrom === undefined
    ? undefined
    : button("Hints", toggle);
}

/**
 * Fills the figure, and returns the parts that change.
 * @param {Figure} figure
 */
export function frame(figure) {
  const { root, kind, stage } = figure;
  const parts = {
    hints: hintSwitch(figure),
    field: html("input", {
      type: "text",
      spellcheck: false,
      autocomplete: "off",
      autocapitalize: "characters",
      "aria-describedby": `${root.id}-fault`,
    }),
    fault: html("p", { class: "fault", id: `${root.id}-fault`, role: "alert" }),
    buttons: html("div", { class: "buttons" }),
    remark: html("p", { class: "remark", "aria-live": "polite" }),
    play: html("div", { class: "play" }),
    status: html("p", { class: "status", role: "status" }),
    details: html("div", { class: "details" }),
    legend: html("p", { class: "legend" }),
    copied: html("p", { class: "copied", "aria-live": "polite" }),
  };
  const caption = [html("b", {}, "Try it"), " ", kind.title, parts.hints];
  const examples = ["Boards to try:", ...footerButtons(figure)];
  parts.play.append(stage.element, stage.cue, parts.status, parts.details);
  root.replaceChildren(
    html("figcaption", {}, ...caption),
    html("label", { class: "field" }, kind.read ? "Row" : "Board", parts.field),
    parts.fault,
    parts.buttons,
    parts.remark,
    parts.play,
    html(
      "footer",
      {},
      parts.legend,
      html("p", { class: "examples" }, ...examples),
      parts.copied,
    ),
  );
  return parts;
}
