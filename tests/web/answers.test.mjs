// What the figures say, against what abgames says, on many boards.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import { withFigure } from "./figures-support.mjs";
import { abgames, useBrowser } from "./support.mjs";

/** @import { Live } from "./figures-support.mjs" */

/** Every board of up to 7 letters. */
const SHORT = Array.from({ length: 254 }, (_, rank) =>
  (rank + 2).toString(2).slice(1).replaceAll("0", "A").replaceAll("1", "B"),
);

/**
 * Seeded boards of up to 40 letters, on both sides of the verdict.
 * @param {string} game
 */
const seeded = (game) =>
  ["random", "barely-won", "barely-lost"].flatMap((family) =>
    Array.from({ length: 33 }, (_, seed) => {
      const command = `${game} gen --family ${family} --size ${8 + seed} --seed ${seed}`;
      return `${abgames(command).at(-1)}`;
    }),
  );

/**
 * Types each board, and collects what the elements under each selector
 * say: their label if they have one, or else their text. Between the two,
 * it presses whatever `pressed` selects, for as long as there is one.
 * @type {(figure: Live, boards: string[], selectors: string[], pressed?: string) => Promise<string[][][]>}
 */
const readings = (figure, boards, selectors, pressed = ":not(*)") =>
  figure.root.evaluate(
    (root, { boards, selectors, pressed }) => {
      // No reader types so fast, and a browser may ration new addresses.
      history.replaceState = () => {};
      const [field] = root.getElementsByTagName("input");
      return boards.map((board) => {
        field.value = board;
        field.dispatchEvent(new Event("input"));
        for (let next; (next = root.querySelector(pressed));)
          next.dispatchEvent(new MouseEvent("click"));
        return selectors.map((selector) =>
          [...root.querySelectorAll(selector)].map(
            (found) => `${found.ariaLabel ?? found.textContent}`,
          ),
        );
      });
    },
    { boards, selectors, pressed },
  );

const NEXT_STEP = ".primary[aria-disabled=false]";

/**
 * The rest of each line that starts with a label.
 * @type {(stage: string, boards: string[], label: string) => string[]}
 */
const stageSays = (stage, boards, label) =>
  execFileSync(`${process.env.BUILD ?? "build"}/stage-${stage}`, boards)
    .toString()
    .split("\n")
    .filter((line) => line.startsWith(label))
    .map((line) => line.slice(label.length).trim());

/** @type {(board: string, at: number, count: number) => string} */
const without = (board, at, count) =>
  board.slice(0, at) + board.slice(at + count);

/**
 * Asks abgames about many boards at once. It has no way to be given the
 * empty board, so `empty` is the answer for that.
 * @type {(command: string, boards: string[], empty: string) => Map<string, string>}
 */
function answers(command, boards, empty) {
  const asked = boards.filter((board) => board !== "");
  const lines = abgames(command, asked);
  return new Map(asked.map((board, at) => [board, lines[at]])).set("", empty);
}

/** The value that a score and a star spell. @param {string[]} cells */
function valueOf([score, star]) {
  const number = `${Number(score.replace("−", "-"))}`;
  return star === "on" ? `${number === "0" ? "" : number}*` : number;
}

describe("the figures' answers", () => {
  useBrowser();
  const twosBoards = [...SHORT, ...seeded("twos")];
  const abbaBoards = [...SHORT, ...seeded("abba")];
  const verdicts = abgames("twos verdict", twosBoards).map((word) =>
    word === "win" ? "✓ Winnable." : "✗ Lost.",
  );
  const values = abgames("abba value", abbaBoards);
  const winners = abgames("abba solve", abbaBoards);

  it("twos: verdicts, flags, cuts and winning moves", () =>
    withFigure("04?twos=A", async (figure) => {
      const selectors = [
        ".status strong",
        ".flag",
        ".plan li",
        "[aria-label=Cuts] .chip",
      ];
      const shown = await readings(figure, twosBoards, selectors);
      const solutions = abgames("twos solve", twosBoards);
      for (const [at, [[verdict], flags, plan, cuts]] of shown.entries()) {
        const board = twosBoards[at];
        const runs = board.match(/A+|B+/g) ?? [];
        assert.equal(verdict, verdicts[at], board);
        assert.deepEqual(
          flags,
          runs.map((run) => (run.length > 1 ? "1" : "0")),
          board,
        );
        assert.deepEqual(
          plan,
          solutions.splice(0, Math.max(0, Number(solutions.shift()))),
          board,
        );
        if (runs.length % 2 === 0)
          assert.equal(
            cuts.some((cut) => cut.endsWith("works")),
            plan.length > 0,
            board,
          );
      }
    }));

  it("twos: which moves are offered, and which of them win", () =>
    withFigure("04?twos=A", async (figure) => {
      const moves = twosBoards.map((board) =>
        [...board.matchAll(/AA+|BB+/g)].flatMap(({ 0: run, index: at }) =>
          (run.length > 2 ? [2, 3] : [2]).map((count) => ({
            at,
            count,
            after: without(board, at, count),
          })),
        ),
      );
      const verdict = answers(
        "twos verdict",
        moves.flat().map((move) => move.after),
        "win",
      );
      const shown = await readings(figure, twosBoards, [
        "[aria-label=Moves] .chip",
      ]);
      for (const [place, [offered]] of shown.entries()) {
        const expected = moves[place].map(
          ({ at, count, after }) =>
            `Delete ${count} letters at ${at + 1}: ${verdict.get(after)}s`,
        );
        assert.deepEqual(offered, expected, twosBoards[place]);
      }
    }));

  it("ring: verdicts, and a gap that the flags bear out", () =>
    withFigure("05?ring=A", async (figure) => {
      const shown = await readings(figure, twosBoards, [
        ".status strong",
        ".flag",
        "text.strong",
      ]);
      for (const [at, [[verdict], flags, [, gap]]] of shown.entries()) {
        const gaps = flags.join("").repeat(2).split("1");
        const longest = Math.min(
          flags.length,
          Math.max(...gaps.map((zeros) => zeros.length)),
        );
        assert.deepEqual(
          [verdict, gap],
          [verdicts[at], `gap of ${longest}`],
          twosBoards[at],
        );
      }
    }));

  it("row: who wins, and what a zero row says of its first board", () =>
    withFigure("06?row=A", async (figure) => {
      const boards = abbaBoards.filter((board) => board.length <= 13);
      const value = answers("abba value", boards, "0");
      const balanced = boards.map((board) => {
        const name = `${value.get(board)}`;
        const score = parseInt(name) || 0;
        const points = Array(Math.abs(score)).fill(score > 0 ? "BA" : "AB");
        return [board, ...points, name.endsWith("*") ? "ABA" : ""].join("+");
      });
      const alone = await readings(figure, boards, [".facts dd"]);
      const weighed = await readings(figure, balanced, [".status"]);
      for (const [at, board] of boards.entries()) {
        const winner = winners[abbaBoards.indexOf(board)];
        const [[status]] = weighed[at];
        assert.equal(alone[at][0][0], `${winner} wins`, board);
        assert.match(status, /^Zero/, balanced[at]);
        assert.ok(status.endsWith(`worth ${value.get(board)}.`), status);
      }
    }));

  it("reduce: values and winners, and steps that add up to them", () =>
    withFigure("09?reduce=A", async (figure) => {
      const selectors = [".status", ".ledger tr:last-child .taken"];
      const shown = await readings(figure, abbaBoards, selectors, NEXT_STEP);
      for (const [at, [[status], taken]] of shown.entries()) {
        const board = abbaBoards[at];
        assert.ok(status.startsWith(`Value ${values[at]}. `), board);
        assert.ok(status.endsWith(`${winners[at]} wins.`), board);
        assert.equal(valueOf(taken), values[at], board);
      }
    }));

  it("reduce: chapter 8's figure stops where its stage does", () =>
    withFigure("08?reduce=A", async (figure) => {
      const shown = await readings(
        figure,
        SHORT,
        [".status strong"],
        NEXT_STEP,
      );
      const expected = stageSays("08", SHORT, "value").map((line) => {
        const [name] = line.split(/[ ,]/);
        return `Value ${name}${line.includes("plus") ? ", plus what is left" : ""}.`;
      });
      assert.deepEqual(shown.flat(2), expected);
    }));

  it("walk: values, winners, and the records that are drawn", () =>
    withFigure("11?walk=A", async (figure) => {
      const selectors = [".status", ".facts dd", ".record.A", ".record.B"];
      const shown = await readings(figure, abbaBoards, selectors);
      for (const [at, [[status], facts, byA, byB]] of shown.entries()) {
        const [rarer, , left] = facts;
        const drawn = (rarer === "A" ? byA : byB).length;
        assert.ok(status.endsWith(`${winners[at]} wins.`), abbaBoards[at]);
        assert.deepEqual(
          [valueOf(facts.slice(-2)), drawn],
          [values[at], Number(left)],
          abbaBoards[at],
        );
      }
    }));

  it("races: what a pair would leave, and a second touch if the race lasts", () =>
    withFigure("10?walk=A", async (figure) => {
      const boards = abbaBoards.filter((board) => /AB|BA/.test(board));
      const left = boards.map((board) =>
        without(board, board.search(/AB|BA/), 2),
      );
      const value = answers("abba value", [...boards, ...left], "0");
      const firstPair = ".chip[aria-pressed=false]:first-child";
      const selectors = [".status", ".touch"];
      const shown = await readings(figure, boards, selectors, firstPair);
      for (const [at, [[status], touches]] of shown.entries()) {
        const [was, now] = [boards[at], left[at]].map((b) => `${value.get(b)}`);
        const free = (parseInt(was) || 0) === (parseInt(now) || 0);
        const lead = `${free ? "Free" : "Costly"}: ${was} would become ${now}.`;
        const words = ["is no first touch", "is no second", "The second is"];
        assert.ok(status.startsWith(lead), `${boards[at]}: ${status}`);
        assert.ok(status.includes(words[touches.length]), boards[at]);
      }
    }));

  it("walk: which moves are free, and which win", () =>
    withFigure("11?walk=A", async (figure) => {
      const moves = abbaBoards.map((board) =>
        [...board.matchAll(/AB/g)].map(({ index: at }) => ({
          at,
          after: without(board, at, 2),
        })),
      );
      const value = answers(
        "abba value",
        moves.flat().map((move) => move.after),
        "0",
      );
      const shown = await readings(figure, abbaBoards, [
        "[aria-label=Moves] .chip",
      ]);
      for (const [place, [offered]] of shown.entries()) {
        const expected = moves[place].map(({ at, after }) => {
          const left = `${value.get(after)}`;
          const free = (parseInt(left) || 0) === (parseInt(values[place]) || 0);
          const wins = !/^[-*]/.test(left);
          return `Delete AB at ${at + 1}: ${free ? "free" : "costly"}: ${wins ? "wins" : "loses"}`;
        });
        assert.deepEqual(offered, expected, abbaBoards[place]);
      }
    }));
});
