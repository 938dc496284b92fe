// Each kind of live figure, played as its chapter invites.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { addressOf, withFigure } from "./figures-support.mjs";
import { abgames, useBrowser } from "./support.mjs";

/** @import { Live } from "./figures-support.mjs" */

const MOVING = { reducedMotion: /** @type {const} */ ("no-preference") };
const NEXT = "Next winning move";

/**
 * Which of 48 points round the ring's inner circle are shaded.
 * @param {Live} figure
 */
const shading = (figure) =>
  figure.root.locator(".slice").evaluate((slice) =>
    Array.from({ length: 48 }, (_, step) => {
      const angle = (2 * Math.PI * (step + 0.37)) / 48;
      const point = new DOMPoint(50 * Math.sin(angle), -50 * Math.cos(angle));
      return Number(/** @type {SVGPathElement} */ (slice).isPointInFill(point));
    }).join(""),
  );

describe("each live figure", () => {
  useBrowser();

  it("twos: keeps chapter 0's secret until it is asked", () =>
    withFigure("00?twos=AABBA", async (figure) => {
      assert.equal(await figure.text(".flag, .plan, .chip"), "−2 −2");
      await figure.press("Delete 2 letters at 1");
      assert.match(await figure.status(), /^Your move/);
      assert.equal(await figure.button(NEXT).isEnabled(), true);
      await figure.press(NEXT);
      assert.equal(await figure.text(".remark"), "No move wins from here.");
      await figure.press("Hints", "Undo");
      assert.match(await figure.status(), /Winnable/);
      assert.equal(await figure.text(".chip"), "−2✗ −2✓");
    }));

  it("twos: a wrong move gets stuck, and the right ones empty the board", () =>
    withFigure(
      "04?twos=AABBA",
      async (figure) => {
        await figure.press(
          "Delete 2 letters at 1: loses",
          /^Delete 2 letters at 1/,
        );
        assert.match(await figure.status(), /Lost. There is no move/);
        await figure.press(
          "Restart",
          "Delete 2 letters at 3: wins",
          "Delete 3 letters at 1: wins",
        );
        assert.match(await figure.status(), /Emptied/);
        await figure.press("Undo");
        assert.equal(await figure.board(), "AAA");
      },
      MOVING,
    ));

  it("twos: steps through the moves that abgames prints", () =>
    withFigure("04?twos=ABBABAAAABBBBBAABB", async (figure) => {
      const moves = abgames("twos solve", [await figure.board()]).slice(1);
      for (const move of moves) {
        assert.equal(await figure.text(".plan [aria-current=true]"), move);
        await figure.press(NEXT);
      }
      assert.match(await figure.status(), /Emptied/);
      assert.equal(await figure.text(".plan .done"), moves.join(" "));
    }));

  it("twos: chapter 2 speaks of k and the gap, and leaves an even board open", () =>
    withFigure("02", async (figure) => {
      assert.match(await figure.status(), /k = 4 and a gap of 3.*not blocked/);
      await figure.press(NEXT);
      assert.equal(await figure.text(".flag"), "1 1 0 0 1 1 1");
      await figure.paste("AABB");
      assert.match(await figure.status(), /^No middle\..*odd.*Chapter 3/);
    }));

  it("twos: shows each cut, and plays by the one chosen", () =>
    withFigure("03", async (figure) => {
      assert.equal(await figure.text("[aria-label=Cuts] .chip"), "1 ✗ 3 ✓ 5 ✗");
      await figure.press("Cut 1: fails", NEXT);
      assert.match(
        await figure.status(),
        /gap of 1 .* is blocked.*gap of 2 .* is blocked/,
      );
      assert.equal(await figure.count(".gap"), 2);
      assert.match(await figure.text(".remark"), /^Cut 1 fails/);
      assert.equal(await figure.board(), "ABBABAAB");
      for (const [cut, left] of [
        [1, "AA"],
        [3, "AABBAA"],
        [5, "AABBAABBAA"],
      ]) {
        await figure.press("AABBAABBAABB", `Cut ${cut}: works`);
        while ((await figure.board()).length > `${left}`.length)
          await figure.press(NEXT);
        assert.equal(await figure.board(), left);
      }
      await figure.press("AABBAABBAABB", "Cut 5: works", NEXT);
      assert.equal(await figure.board(), "AABBAABBAA");
      await figure.paste("AABBAABBAABBAABB");
      await figure.press("Cut 3: works", NEXT);
      assert.match(await figure.status(), /At cut 3/);
    }));

  it("ring: turns all the way round, and its verdict never changes", () =>
    withFigure(
      "05?ring=AABABABB",
      async (figure) => {
        let board = await figure.board();
        for (let turn = 0; turn < board.length; turn++) {
          await figure.press("Turn left");
          board = board.slice(1) + board[0];
          assert.equal(await figure.board(), board);
          assert.match(await figure.status(), /Lost.*6 runs.*holds 4 /);
        }
        await figure.press("Turn right");
        assert.equal(await figure.board(), "BAABABAB");
      },
      MOVING,
    ));

  it("ring: shades the gap's share of the runs, and a tied gap stays chosen", () =>
    withFigure("05", async (figure) => {
      for (const [board, points] of [
        ["AAAAAAAAABAB", 36],
        ["AAAAAAAB", 24],
        ["AABAAB", 12],
      ]) {
        await figure.paste(`${board}`);
        assert.equal(
          (await shading(figure)).replaceAll("0", "").length,
          points,
        );
      }
      let shaded = await shading(figure);
      for (let turn = 0; turn < 6; turn++) {
        await figure.press("Turn left");
        shaded = shaded.slice(8) + shaded.slice(0, 8);
        assert.equal(await shading(figure), shaded);
      }
    }));

  it("row: weighs the chapter's board as its fold says", () =>
    withFigure(
      "06",
      async (figure) => {
        for (const [weight, outcome] of [
          ["BA", "Abel wins, whoever starts."],
          ["BA", "The starter wins."],
          ["ABA", "Zero: whoever starts loses."],
        ]) {
          await figure.press(`Add ${weight}`);
          assert.equal(await figure.text(".status strong"), outcome);
        }
        assert.equal(await figure.field.inputValue(), "AABBAB + BA + BA + ABA");
        assert.match(await figure.status(), /AABBAB, which is worth 2\*/);
        for (const side of ["Abel", "Bart"]) {
          if (side === "Bart") await figure.press("Start as Bart");
          while ((await figure.moves.count()) > 0) {
            await figure.moves.last().click();
            await figure.wait();
          }
          assert.match(
            await figure.status(),
            RegExp(`You lose.*${side} has no move`),
          );
        }
        await figure.press("Restart", "Add AB");
        assert.match(await figure.status(), /^Abel wins, whoever starts/);
      },
      MOVING,
    ));

  it("row: has walls, however they are typed", () =>
    withFigure("06", async (figure) => {
      for (const [typed, moves] of [
        ["AB AB", 0],
        ["a b a b", 1],
        ["A B + A B +", 0],
      ]) {
        await figure.paste(`${typed}`);
        await figure.press(/^Start as/);
        if (await figure.button("Start as Bart").isVisible())
          await figure.press("Start as Bart");
        assert.equal(await figure.moves.count(), moves, `${typed}`);
      }
      await figure.paste("AB ".repeat(16));
      assert.match(
        await figure.text("[role=alert]"),
        /32 letters.*room for 30/,
      );
    }));

  it("reduce: takes a zigzag, a round and the finish, one at a time", () =>
    withFigure(
      "09?reduce=AAABABBAABBBAAB",
      async (figure) => {
        for (const expected of [
          ["AAABBAABBBAAB", "So far: score 0, star on."],
          ["AAB", "So far: score +1, star on."],
          ["A", "Value 2*."],
        ]) {
          await figure.press("Next step");
          assert.deepEqual(
            [await figure.board(), await figure.text(".status strong")],
            expected,
          );
        }
        await figure.press("subtraction");
        assert.equal(await figure.board(), "AAABBAABBBAAB");
      },
      MOVING,
    ));

  it("reduce: goes as far as its chapter, and gives a value only at the end", () =>
    withFigure("08?reduce=AAABBB", async (figure, page) => {
      assert.match(await figure.status(), /^So far: score 0/);
      await figure.press("Next step", "Next step");
      assert.equal(await figure.board(), "AABB");
      assert.match(await figure.status(), /^Value 1, plus what is left/);
      await page.goto(addressOf("07?reduce=ABAABB"));
      assert.equal(await figure.text(".ledger button"), "zigzag end");
      assert.match(await figure.status(), /^So far: score 0, star off/);
      await figure.press("Next step");
      assert.match(await figure.status(), /^Value \*, plus what is left/);
    }));

  it("races: shows the chapter's two moves, and the rule's counts", () =>
    withFigure(
      "10",
      async (figure) => {
        assert.equal(await figure.text(".races li"), "1B 2A 3A 4A 1A 2B 3B");
        assert.equal(await figure.text(".facts dd"), "B 8 1 2 1 on");
        await figure.press("Peak AB at 13");
        assert.match(
          await figure.status(),
          /^Free.*race 2 from the right.*B still wins/,
        );
        assert.equal(await figure.text(".touch"), "1 2");
        await figure.press("Peak AB at 6");
        assert.match(
          await figure.status(),
          /^Costly.*race 3 from the right. There is no second/,
        );
        assert.match(await figure.text(".races li"), /2B 3B → nobody$/);
        assert.equal(
          await figure.text(".facts dd"),
          "B 8 → 7 1 2 → 1 1 → 0 on",
        );
        await figure.press("Delete the pair");
        assert.equal(await figure.text(".facts dd"), "B 7 1 1 0 on");
        await figure.paste("A");
        assert.match(
          await figure.status(),
          /^The records give 0\. This walk has no peak/,
        );
      },
      MOVING,
    ));

  it("walk: one wrong move loses, and undo takes back the reply too", () =>
    withFigure(
      "11?walk=ABBAB",
      async (figure) => {
        await figure.press("Delete AB at 1: costly: loses", "Undo");
        await figure.wait();
        assert.equal(await figure.board(), "ABBAB");
        await figure.press("Delete AB at 1: costly: loses");
        assert.equal(await figure.moves.count(), 0);
        await figure.wait();
        assert.match(
          await figure.status(),
          /You lose. Bart deleted the pair at 1/,
        );
        await figure.press("Undo", "Delete AB at 4: free: wins");
        assert.match(await figure.status(), /You win/);
        await figure.paste("A");
        assert.match(await figure.status(), /^Nothing to play/);
      },
      MOVING,
    ));

  it("walk: without hints, shows the records and nothing that judges a move", () =>
    withFigure("11?walk=AABB", async (figure) => {
      await figure.press("Hints");
      assert.doesNotMatch(
        await figure.text(".play"),
        /Score|Star|free|costly|wins|✓/,
      );
      assert.equal(await figure.button("Delete AB at 2").count(), 1);
      assert.equal(await figure.count(".record.A"), 2);
      await figure.press("Read from the right");
      assert.equal(await figure.count(".record.B"), 2);
    }));

  it("walk: perfect play ends as abgames says, and the reader keeps their side", () =>
    withFigure("11", async (figure) => {
      for (const side of ["Abel", "Bart"]) {
        for (const board of ["ABBBAAABB", "ABBBAAAB"]) {
          await figure.paste(board);
          await figure.wait();
          while (await figure.button("Move for me").isEnabled()) {
            await figure.press("Move for me");
            await figure.wait();
          }
          const [winner] = abgames("abba solve", [board]);
          const end = side === winner ? /You win/ : /You lose/;
          assert.match(await figure.status(), end, `${board} as ${side}`);
        }
        await figure.press("Restart");
        await figure.wait();
        assert.match(await figure.status(), RegExp(`^Your move, as ${side}`));
        await figure.press("Swap sides");
      }
    }));
});
