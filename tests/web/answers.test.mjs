// What the figures say, against what abgames says, on many boards.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { abgames, useBrowser, withFigure } from "./support.mjs";

/** @import { Live } from "./support.mjs" */

/** Every board of up to 7 letters. */
const SHORT = Array.from({ length: 254 }, (_, rank) =>
  (rank + 2).toString(2).slice(1).replaceAll("0", "A").replaceAll("1", "B"),
);

/** Seeded boards of up to 40 letters, on both sides of the verdict. @param {string} game */
const seeded = (game) =>
  ["random", "barely-won", "barely-lost"].flatMap((family) =>
    Array.from({ length: 33 }, (_, seed) => {
      const command = `${game} gen --family ${family} --size ${8 + seed} --seed ${seed}`;
      return `${abgames(command).at(-1)}`;
    }),
  );

/**
 * Types each board, and collects what the elements under each selector
 * say: their label if they have one, or else their text.
 * @type {(figure: Live, boards: string[], selectors: string[]) => Promise<string[][][]>}
 */
const readings = (figure, boards, selectors) =>
  figure.root.evaluate(
    (root, [boards, selectors]) =>
      boards.map((board) => {
        const [field] = root.getElementsByTagName("input");
        field.value = board;
        field.dispatchEvent(new Event("input"));
        return selectors.map((selector) =>
          [...root.querySelectorAll(selector)].map(
            (found) => `${found.ariaLabel ?? found.textContent}`,
          ),
        );
      }),
    [boards, selectors],
  );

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

/** The value that a score and a star in the ledger spell. @param {string[]} cells */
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
    withFigure("twos", "A", async (figure) => {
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
    withFigure("twos", "A", async (figure) => {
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
    withFigure("ring", "A", async (figure) => {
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

  it("reduce: values and winners, and steps that add up to them", () =>
    withFigure("reduce", "A", async (figure) => {
      const shown = await readings(figure, abbaBoards, [
        ".status",
        ".ledger tr:last-child .taken",
      ]);
      for (const [at, [[status], taken]] of shown.entries()) {
        const expected = `Value ${values[at]}. With Abel moving first, ${winners[at]} wins.`;
        assert.deepEqual(
          [status, valueOf(taken)],
          [expected, values[at]],
          abbaBoards[at],
        );
      }
    }));

  it("walk: values, winners, and the records that are drawn", () =>
    withFigure("walk", "A", async (figure) => {
      const shown = await readings(figure, abbaBoards, [
        ".status",
        ".facts dd",
        ".record.A",
        ".record.B",
      ]);
      for (const [
        at,
        [[status], [rarer, left, , value], byA, byB],
      ] of shown.entries()) {
        const drawn = (rarer === "A" ? byA : byB).length;
        assert.ok(status.endsWith(`${winners[at]} wins.`), abbaBoards[at]);
        assert.deepEqual(
          [value, drawn],
          [values[at], Number(left)],
          abbaBoards[at],
        );
      }
    }));

  it("walk: which moves are free, and which win", () =>
    withFigure("walk", "A", async (figure) => {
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
