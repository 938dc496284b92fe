// The picture of a board's walk, and the rule that is read from it.
import { facts, svg, tone } from "./dom.js";
import { label, placed, stroke } from "./tiles.js";

/** @import { End, Race, Turn, WalkAnswer } from "./bridge.js" */
/** @import { Control, Figure } from "./figure.js" */
/** @import { Row } from "./tiles.js" */

/** The end that the walk is read from. @type {(figure: Figure) => End} */
export const endOf = ({ scene }) => (scene.from === "right" ? "right" : "left");

/** @type {(figure: Figure) => Control} */
export function otherEnd(figure) {
  const from = endOf(figure) === "left" ? "right" : "left";
  const action = () => figure.look({ from });
  return { label: `Read from the ${from}`, action, key: "end" };
}

export class Path {
  /**
   * Scales the walk so that its reach fits, from whichever end it is read.
   * @param {Row} row
   * @param {number} top
   * @param {string} board
   * @param {WalkAnswer} answer
   * @param {End} end
   */
  constructor(row, top, board, answer, end) {
    const last = answer.heights[board.length];
    const [left, right] = [answer.left.races.length, answer.right.races.length];
    const low = Math.min(-left, last - right);
    this.high = Math.max(left, last + right);
    this.rise = Math.min(row.pitch, 170 / (this.high - low));
    this.bottom = top + (this.high - low) * this.rise;
    this.top = top;
    this.row = row;
    this.board = board;
    this.heights = answer.heights;
    this.end = end;
    this.races = answer[end].races;
    this.start = end === "left" ? 0 : board.length;
    this.ground = answer.heights[this.start];
  }

  /** @type {(edge: number, height?: number) => [number, number]} */
  point(edge, height = this.heights[edge]) {
    return [this.row.edge(edge), this.top + (this.high - height) * this.rise];
  }

  /** A line through the walk's points. @param {number[]} edges */
  through(...edges) {
    return `M${edges.map((edge) => this.point(edge)).join("L")}`;
  }

  /** @type {(height: number, classes: string) => SVGElement} */
  level(height, classes) {
    const ends = [0, this.board.length].map((edge) => this.point(edge, height));
    return stroke(`M${ends.join("L")}`, `line ${classes}`);
  }

  /** The ground, and the walk on it. */
  steps() {
    const [x, y] = [this.row.edge(this.start), this.bottom + 28];
    const caption = { left: "from the left →", right: "← from the right" };
    return [
      this.level(this.ground, "faint"),
      ...[...this.board].map((letter, at) =>
        stroke(this.through(at, at + 1), `step ${letter}`),
      ),
      ...this.heights.map((_, edge) => {
        const [cx, cy] = this.point(edge);
        return svg("circle", { cx, cy, r: 2.2, class: "solid" });
      }),
      label(x, y, caption[this.end], `quiet small ${this.end}`),
    ];
  }

  /** The reach above and below the ground, and the records that widen it. */
  records() {
    const back = this.end === "left" ? -1 : 1;
    const bounds = [1, -1].map((side) => {
      const corners = this.races.flatMap(({ first }, reach) => [
        this.point(first + back, this.ground + side * reach),
        this.point(first, this.ground + side * (reach + 1)),
      ]);
      const far = this.row.edge(this.board.length - this.start);
      return stroke(`M${corners.join("L")}H${far}`, "line quiet reach");
    });
    const records = this.races.map(({ at, winner }) =>
      stroke(this.through(at, at + 1), `record ${winner}`),
    );
    return [...bounds, ...records];
  }

  /** One race's fences, each with its owner's letter. @param {Race} race */
  fences(race) {
    const own = this.heights[race.first];
    const loser = race.winner === "A" ? "B" : "A";
    const fences = { [race.winner]: own, [loser]: 2 * this.ground - own };
    // The letters keep out of the first touch's way.
    const early = race.first < this.board.length / 2;
    const [edge, side] = early ? [this.board.length, "right"] : [0, "left"];
    return Object.entries(fences).flatMap(([owner, height]) => {
      const [x, y] = this.point(edge, height);
      const away = height > this.ground ? -10 : 11;
      return [
        this.level(height, "quiet dashed fence"),
        label(x, y + away, `${owner}’s`, `small strong ${owner} ${side}`),
      ];
    });
  }

  /** A circled 1 and 2. @param {Race} race */
  touches({ first, second }) {
    return (second === undefined ? [first] : [first, second]).map((edge, at) =>
      placed(
        ...this.point(edge),
        "touch",
        svg("circle", { r: 8 }),
        label(0, 0, `${at + 1}`),
      ),
    );
  }

  /** A peak or a valley, shaded and named. @param {Turn} turn */
  turn({ letters: { begin }, costly }) {
    const [x, y] = this.point(begin + 1);
    const away = this.board[begin] === "A" ? -16 : 17;
    const corner = `${this.through(begin, begin + 1, begin + 2)}Z`;
    return [
      stroke(corner, `turn ${tone(!costly)}`),
      label(x, y + away, costly ? "costly" : "free", `small ${tone(!costly)}`),
    ];
  }
}

/**
 * What the rule counts, and what it gives. If a move would change one of
 * those, an arrow leads to the new one.
 * @type {(board: string, answer: WalkAnswer, after?: string, later?: WalkAnswer) => HTMLElement}
 */
export function ruleFacts(board, answer, after = board, later = answer) {
  const { rarer } = answer;
  /** @type {(board: string, answer: WalkAnswer) => [string, string | number][]} */
  const listed = (board, { left, right, value }) => [
    ["Rarer letter", rarer],
    ["Its count", board.split(rarer).length - 1],
    ["Its records from the left", left.count],
    ["From the right", right.count],
    ["Score", `${value.score}`.replace("-", "−")],
    ["Star", value.star ? "on" : "off"],
  ];
  const then = listed(after, later);
  return facts(
    listed(board, answer).map(([name, fact], at) => [
      name,
      fact === then[at][1] ? `${fact}` : `${fact} → ${then[at][1]}`,
    ]),
  );
}
