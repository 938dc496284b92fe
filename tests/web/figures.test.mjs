// The live figures, used as a reader would use them.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  BOOK,
  Live,
  PHONE,
  TEXTS,
  abgames,
  chapterWith,
  hasFocus,
  useBrowser,
  withFigure,
  withPage,
} from "./support.mjs";

const KINDS = ["twos", "ring", "reduce", "walk"];
const LONGEST = "AABAB".repeat(8);

/** Lets the opponent reply. @param {Live} figure */
const waitForReply = (figure) => figure.page.clock.runFor(2000);

/** @type {(figure: Live, selector: string) => Promise<string>} */
const textOf = async (figure, selector) =>
  (await figure.root.locator(selector).allTextContents()).join(" ");

/** The cause that abgames gives for a bad board. @param {string} typed */
function toolsFault(typed) {
  try {
    abgames(`twos verdict ${typed}`);
  } catch (error) {
    const [, column, cause] = `${error}`.match(/:1:(\d+): (.*)/) ?? [];
    return `Column ${column}: ${cause}.`;
  }
  return assert.fail(`abgames accepts ${typed}`);
}

describe("the live figures", () => {
  useBrowser();

  for (const kind of KINDS)
    it(`${kind}: types, flips, undoes and shares a board`, () =>
      withFigure(
        kind,
        "aabb",
        async (figure, page) => {
          assert.equal(await figure.board(), "AABB");
          await figure.field.press("End");
          await figure.field.pressSequentially("ab");
          await figure.press("Flip letter 1, A");
          assert.equal(await figure.board(), "BABBAB");
          assert.equal(await figure.field.inputValue(), "BABBAB");
          await figure.press("Undo");
          assert.equal(await figure.board(), "AABBAB");
          await figure.press("Undo");
          assert.equal(await figure.board(), "AABB");
          await figure.field.fill(LONGEST);
          await page.reload();
          await figure.field.waitFor();
          assert.equal(await figure.board(), LONGEST);
          assert.equal(await figure.button("Undo").isDisabled(), true);
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            PHONE.width,
          );
        },
        { viewport: PHONE },
      ));

  it("give the tool's own message for a bad board, and keep the last good one", () =>
    withFigure("twos", "ABBA", async (figure) => {
      for (const typed of ["ABXA", "12", 'AB"', "A\\", "Aé", "<b>AB</b>"]) {
        await figure.field.fill(typed);
        assert.equal(await figure.fault(), toolsFault(typed));
      }
      const others = {
        "": /expected a board/,
        "AB BA": /a space inside/,
        [`${LONGEST}A`]: /limit of 40/,
      };
      for (const [typed, message] of Object.entries(others)) {
        await figure.field.fill(typed);
        assert.match(await figure.fault(), message);
      }
      assert.equal(await figure.field.getAttribute("aria-invalid"), "true");
      assert.equal(await figure.board(), "ABBA");
      await figure.field.fill(" ab ");
      assert.deepEqual(
        [await figure.fault(), await figure.board()],
        ["", "AB"],
      );
    }));

  it("treat a bad board in the address as text", () =>
    withFigure("ring", "<i>AB</i>", async (figure) => {
      assert.equal(await figure.field.inputValue(), "<i>AB</i>");
      assert.match(await figure.fault(), /found '<'/);
      assert.equal(await figure.root.locator("i").count(), 0);
      assert.equal(
        await figure.board(),
        await figure.root.getAttribute("data-board"),
      );
    }));

  it("keep their boards apart, and link to the one meant", () =>
    withPage({}, async (page) => {
      // No chapter need have two figures of a kind, so give one a second.
      await page.addInitScript(() =>
        document.addEventListener("readystatechange", () => {
          const first = document.getElementById("live-ring");
          if (document.readyState === "interactive")
            first?.after(
              Object.assign(first.cloneNode(), { id: "live-ring-2" }),
            );
        }),
      );
      await page.goto(BOOK + chapterWith("ring"));
      const [first, second] = [
        new Live(page, "ring"),
        new Live(page, "ring-2"),
      ];
      await first.field.fill("AAB");
      await second.field.fill("BBA");
      const link = await second.root.getByRole("link").getAttribute("href");
      await page.goto("about:blank");
      await page.goto(`${link}`);
      await second.field.waitFor();
      assert.deepEqual(
        [await first.board(), await second.board()],
        ["AAB", "BBA"],
      );
      const top = (await second.root.boundingBox())?.y ?? NaN;
      assert.ok(top >= 0 && top < 100, `the figure is at ${top}`);
    }));

  it("hold back what their chapter hasn't reached", () =>
    withPage({}, async (page) => {
      await page.goto(BOOK + TEXTS[1].address);
      const figure = new Live(page, "twos");
      await figure.field.fill("AABBA");
      assert.equal(await textOf(figure, ".flag, .plan, .chip"), "−2 −2");
      assert.match(await figure.status(), /^Your move/);
      await figure.press("Hints");
      assert.match(await figure.status(), /Winnable/);
      assert.equal(await textOf(figure, ".chip"), "−2✗ −2✓");

      await page.goto(
        `${BOOK}08-global-subtraction.html?reduce=AAABABBAABBBAAB`,
      );
      const round = new Live(page, "reduce");
      assert.match(await round.status(), /^Value 1\*, plus what is left/);
      assert.equal(
        await textOf(round, ".ledger button"),
        "zigzag subtraction end",
      );
    }));

  it("twos: a wrong move gets stuck, and the right ones empty the board", () =>
    withFigure(
      "twos",
      "AABBA",
      async (figure) => {
        await figure.press(
          "Delete 2 letters at 1: loses",
          /^Delete 2 letters at 1/,
        );
        assert.equal(await figure.board(), "A");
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
      { reducedMotion: "no-preference" },
    ));

  it("twos: steps through the moves that abgames prints", () =>
    withFigure("twos", "ABBABAAAABBBBBAABB", async (figure) => {
      let board = await figure.board();
      for (const move of abgames("twos solve", [board]).slice(1)) {
        assert.equal(await textOf(figure, ".plan [aria-current=true]"), move);
        await figure.press("Next winning move");
        const [at, count] = move.split(" ").map(Number);
        board = board.slice(0, at - 1) + board.slice(at - 1 + count);
        assert.equal(await figure.board(), board);
      }
      assert.match(await figure.status(), /Emptied/);
    }));

  it("twos: shows the flags, the gap and each cut", () =>
    withFigure("twos", "ABBABAAB", async (figure) => {
      assert.equal(await textOf(figure, ".flag"), "0 1 0 0 1 0");
      assert.equal(
        await textOf(figure, "[aria-label=Cuts] .chip"),
        "1 ✗ 3 ✓ 5 ✗",
      );
      assert.equal(await figure.root.locator(".gap").count(), 0);
      await figure.press("Cut after run 1: fails");
      assert.match(
        await figure.status(),
        /left part has a gap of 1 .* blocks.*right part has a gap of 2 .* blocks/,
      );
      assert.equal(await figure.root.locator(".gap").count(), 2);
    }));

  it("twos: can be played with the keyboard alone", () =>
    withFigure("twos", "ABBB", async (figure, { keyboard }) => {
      /** @param {string} keys */
      const press = async (keys) => {
        for (const key of keys.split(" ")) await keyboard.press(key);
      };
      await figure.button("Restart").focus();
      await press("Tab End ArrowLeft ArrowRight Space");
      assert.ok(await hasFocus(figure.button("Flip letter 4, A")));
      await press("Tab Enter");
      assert.equal(await figure.board(), "AA");
      await press("Enter");
      assert.match(await figure.status(), /Emptied/);
      await press("Enter");
      assert.equal(await figure.board(), "AA");
    }));

  it("ring: turns all the way round, and its verdict never changes", () =>
    withFigure(
      "ring",
      "AABABABB",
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
      { reducedMotion: "no-preference" },
    ));

  it("reduce: takes a zigzag, a round and the finish, one at a time", () =>
    withFigure(
      "reduce",
      "AAABABBAABBBAAB",
      async (figure) => {
        for (const [board, tally] of [
          ["AAABBAABBBAAB", "score 0, star on"],
          ["AAB", "score +1, star on"],
          ["A", "score +2, star on"],
        ]) {
          await figure.press("Next step");
          assert.deepEqual(
            [await figure.board(), await textOf(figure, ".tally")],
            [board, `So far: ${tally}`],
          );
        }
        assert.equal(await figure.button("Next step").isDisabled(), true);
        await figure.press("subtraction");
        assert.equal(await figure.board(), "AAABBAABBBAAB");
      },
      { reducedMotion: "no-preference" },
    ));

  it("walk: one wrong move loses, and undo takes back the reply too", () =>
    withFigure(
      "walk",
      "ABBAB",
      async (figure) => {
        await figure.press("Delete AB at 1: costly: loses");
        assert.equal(await figure.moves.count(), 0);
        await waitForReply(figure);
        assert.match(await figure.status(), /You lose. Bart deleted BA at 1/);
        await figure.press("Undo", "Delete AB at 4: free: wins");
        assert.match(await figure.status(), /You win/);
      },
      { reducedMotion: "no-preference" },
    ));

  it("walk: reads the records from either end", () =>
    withFigure("walk", "AABB", async (figure) => {
      assert.equal(await figure.root.locator(".record.A").count(), 2);
      await figure.press("Read from the right");
      assert.equal(await figure.root.locator(".record.B").count(), 2);
      assert.equal(await textOf(figure, ".facts dd"), "B 0 2 2");
    }));

  it("walk: undo during the pause cancels the reply", () =>
    withFigure("walk", "ABBAB", async (figure) => {
      await figure.press(/^Delete AB at 1/, "Undo");
      await waitForReply(figure);
      assert.equal(await figure.board(), "ABBAB");
    }));

  it("walk: perfect play on either side ends as abgames says", () =>
    withFigure("walk", "AB", async (figure) => {
      for (const board of ["ABBBAAABB", "ABBBAAAB", "BAABBABAAABBAB"])
        for (const side of ["Abel", "Bart"]) {
          await figure.field.fill(board);
          if (side === "Bart") await figure.press("Swap sides");
          await waitForReply(figure);
          while (await figure.button("Move for me").isEnabled()) {
            await figure.press("Move for me");
            await waitForReply(figure);
          }
          const [winner] = abgames("abba solve", [board]);
          assert.match(
            await figure.status(),
            side === winner ? /You win/ : /You lose/,
            `${board} as ${side}`,
          );
        }
    }));
});
