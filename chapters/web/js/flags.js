// The flag word under a board: its middle, its gap and its cuts.
import { counted, tick, tone } from "./dom.js";
import { controlRow, pressable } from "./keyboard.js";
import {
  bracket,
  chip,
  flagDisc,
  label,
  lengthOf,
  notes,
  stroke,
} from "./tiles.js";

/** @import { Part, Run, Split, TwosAnswer } from "./bridge.js" */
/** @import { Row } from "./tiles.js" */

const FLAGS_Y = { top: 100, middle: 127, flags: 160, gap: 186, cuts: 246 };

/**
 * Each run narrows to its flag.
 * @type {(row: Row, flags: Row, runs: Run[], board: string) => SVGElement[]}
 */
export const flagWord = (row, flags, runs, board) =>
  runs.flatMap(({ letters, long }, run) => {
    const [top, bottom] = [FLAGS_Y.top, FLAGS_Y.flags - flags.tile / 2 + 3];
    const half = (top + bottom) / 2;
    const left = row.edge(letters.begin) + 3;
    const right = row.edge(letters.end) - 3;
    const [from, to] = [flags.centre(run) - 3, flags.centre(run) + 3];
    const down = `M${left} ${top}C${left} ${half} ${from} ${half} ${from} ${bottom}`;
    const up = `H${to}C${to} ${half} ${right} ${half} ${right} ${top}Z`;
    return [
      stroke(down + up, `funnel ${board[letters.begin]}`),
      flagDisc(flags.centre(run), FLAGS_Y.flags, flags.tile - 3, long),
    ];
  });

/** @type {(flags: Row, part: Part) => SVGElement[]} */
export function partShapes(flags, { flags: span, middle, gap, k, blocked }) {
  const [x, y, colour] = [flags.centre(middle), FLAGS_Y.gap, tone(!blocked)];
  const roomy = lengthOf(span) * flags.pitch > 125;
  const words = roomy ? `: ${blocked ? "blocked" : "not blocked"}` : "";
  const size = lengthOf(gap);
  return [
    label(x, FLAGS_Y.middle, "middle", "small"),
    stroke(`M${x} ${FLAGS_Y.middle + 15}l5 -7h-10z`, "solid"),
    ...(size > 0 ? [bracket(flags, y, gap, `gap ${colour}`)] : []),
    label(
      size > 0 ? flags.middle(gap) : x,
      y + 11,
      `gap ${size}`,
      `small ${colour}`,
    ),
    label(
      x,
      y + 30,
      `k = ${k}${words} ${tick(!blocked)}`,
      `small strong ${colour}`,
    ),
  ];
}

/** @type {(flags: Row, splits: Split[], shown: Split, choose: (cut: number) => void) => SVGElement[]} */
export function cutShapes(flags, splits, shown, choose) {
  const chips = splits.map(({ cut, works }) => {
    const text = `${cut} ${tick(works)}`;
    const shape = chip(flags.edge(cut), FLAGS_Y.cuts, 44, text, tone(works));
    shape.setAttribute("aria-pressed", `${cut === shown.cut}`);
    const name = `Cut ${cut}: ${works ? "works" : "fails"}`;
    return pressable(shape, `cut:${cut}`, name, () => choose(cut));
  });
  const x = flags.edge(shown.cut);
  const line = notes(
    stroke(`M${x} ${FLAGS_Y.top + 19}V${FLAGS_Y.cuts - 14}`, "line dashed"),
    label(x, FLAGS_Y.top + 10, `cut ${shown.cut}`, "small strong"),
  );
  return [line, controlRow("Cuts", chips)];
}

/** @param {Part} part */
function partInWords({ gap, k, blocked }) {
  const fate = blocked ? "is blocked" : "is not blocked";
  return lengthOf(gap) === 0
    ? `has a 1 in the middle, so it ${fate}`
    : `has k = ${k} and a gap of ${lengthOf(gap)} through the middle, so it ${fate}`;
}

/** @type {(answer: TwosAnswer, split: Split) => string} */
export function splitInWords({ runs, splits }, { cut, parts }) {
  const [first, second] = parts.map(partInWords);
  if (!second) return `The word of ${counted(runs.length, "flag")} ${first}.`;
  const working = splits.filter((split) => split.works).length;
  return (
    `With ${runs.length} runs, ${working || "no"} ${working > 1 ? "cuts work" : "cut works"}. ` +
    `At cut ${cut}, the left part ${first}. The right part ${second}.`
  );
}
