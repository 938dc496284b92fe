// What all the live figures share: the field, the buttons, the keyboard,
// taps, and boards that are too long for the screen.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  addressOf,
  hasFocus,
  inSight,
  withFigure,
} from "./figures-support.mjs";
import { IN_FIREFOX, PHONE, checkAccessible, useBrowser } from "./support.mjs";

const KINDS = [
  "04?twos",
  "05?ring",
  "06?row",
  "09?reduce",
  "10?walk",
  "11?walk",
];
const ON_PHONE = { viewport: PHONE };

describe("every live figure", () => {
  useBrowser();

  it("types, flips and undoes a board, and never widens the page", () =>
    withFigure(
      "00",
      async (figure, page) => {
        for (const kind of KINDS) {
          await page.goto(addressOf(`${kind}=aabb`));
          await figure.field.press("End");
          await figure.field.pressSequentially("ab");
          await figure.press("Flip letter 1, A");
          assert.equal(await figure.board(), "BABBAB");
          assert.equal(await figure.field.inputValue(), "BABBAB");
          await figure.press("Undo", "Undo");
          assert.equal(await figure.board(), "AABB");
          await figure.paste("AABAB".repeat(6));
          assert.equal(await figure.board(), "AABAB".repeat(6));
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            PHONE.width,
          );
        }
      },
      ON_PHONE,
    ));

  it("reads a board as the book prints it, and says plainly what is wrong", () =>
    withFigure("04", async (figure) => {
      for (const typed of ["A B A A B", " ab\u00a0aa b ", "A B AA B"]) {
        await figure.paste("B");
        await figure.paste(typed);
        assert.equal(await figure.board(), "ABAAB");
      }
      for (const [typed, fault] of [
        ["ABXA", "Use only the letters A and B, not “X”."],
        ["<b>AB</b>", "Use only the letters A and B, not “<”."],
        ["A🙂", "Use only the letters A and B, not “🙂”."],
        ["AB + BA", "Use only the letters A and B, not “+”."],
        [" ", "Type some letters, such as ABBA."],
        ["A".repeat(41), "That is 41 letters, and there is room for 40."],
      ]) {
        await figure.paste(typed);
        assert.equal(await figure.text("[role=alert]"), fault);
      }
      assert.equal(await figure.field.getAttribute("aria-invalid"), "true");
      assert.equal(await figure.board(), "ABAAB");
    }));

  it("plays nothing over a slip in the field, which Undo takes back", () =>
    withFigure("11?walk=ABBAB", async (figure, page) => {
      await figure.press(/^Delete AB at 1/);
      await figure.paste("ABBAX");
      await figure.wait();
      await figure.press("Swap sides", "Restart");
      assert.match(await figure.text(".remark"), /Mend the board first/);
      const box = await figure.root.locator(".tile").first().boundingBox();
      await page.mouse.click(Number(box?.x) + 9, Number(box?.y) + 9);
      assert.equal(await figure.field.inputValue(), "ABBAX");
      assert.equal(await figure.board(), "BAB");
      await figure.press("Undo");
      await figure.wait();
      assert.equal(await figure.field.inputValue(), "ABBAB");
      assert.equal(await figure.board(), "B");
    }));

  it("says why a button is grey, when it is pointed at or pressed", () =>
    withFigure("00", async (figure, page) => {
      for (const kind of [...KINDS, "07?reduce"]) {
        const board = kind.endsWith("row") ? "A".repeat(29) : "A";
        await page.goto(addressOf(`${kind}=${board}`));
        const grey = await figure.root.locator("[aria-disabled=true]").all();
        assert.ok(grey.length > 0, kind);
        for (const button of grey) {
          await button.press("Enter");
          const remark = await figure.text(".remark");
          assert.match(remark, /^[A-Z].* .*\.$/);
          assert.equal(await button.getAttribute("title"), remark);
        }
      }
    }));

  it("can be played by keyboard, and Enter never takes a move back", () =>
    withFigure("04?twos=ABBB", async (figure, page) => {
      await figure.button("Restart").focus();
      await figure.keys("Tab End ArrowLeft ArrowRight Space");
      assert.ok(await hasFocus(figure.button("Flip letter 4, A")));
      await figure.keys("Tab Enter");
      assert.equal(await figure.board(), "AA");
      await figure.keys("Enter Enter");
      assert.match(await figure.status(), /Emptied/);

      await page.goto(addressOf("11?walk=AAABBBBAA"));
      await figure.moves.focus();
      await figure.keys("Enter Enter");
      assert.equal(await figure.board(), "AABBBAA");
      await figure.wait();
      assert.ok(await hasFocus(figure.moves));
      await figure.keys("Enter");
      assert.equal(await figure.board(), "ABA");
    }));

  for (const way of ["click", "tap"])
    it(
      `plays one move for a double ${way}`,
      { skip: IN_FIREFOX && way === "tap" },
      () =>
        withFigure(
          "04?twos=AAAAAAAAAAAA",
          async (figure, page) => {
            const next = figure.button("Next winning move");
            for (const [target, length] of /** @type {const} */ ([
              [figure.moves.first(), 10],
              [next, 9],
            ])) {
              await figure.press("Restart");
              const box = await target.boundingBox();
              assert.ok(box);
              const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
              const strike = () =>
                way === "tap"
                  ? page.touchscreen.tap(x, y)
                  : page.mouse.click(x, y);
              await strike();
              await page.clock.fastForward(150);
              await strike();
              assert.equal((await figure.board()).length, length);
              await page.clock.fastForward(500);
              await strike();
              assert.ok(
                (await figure.board()).length < length,
                "a later one counts",
              );
            }
          },
          { ...ON_PHONE, hasTouch: way === "tap" },
        ),
    );

  it("counts the letters out of sight, and keeps the only move in sight", () =>
    withFigure(
      "11",
      async (figure, page) => {
        assert.equal(await figure.root.locator(".cue").isVisible(), false);
        for (const place of [
          `04?twos=${"AB".repeat(19)}B`,
          `09?reduce=${"A".repeat(37)}BAA`,
          `11?walk=${"A".repeat(38)}BB`,
        ]) {
          await page.goto(addressOf(place));
          const move = figure.root
            .locator("[data-key^=move], .outline")
            .first();
          assert.ok(await inSight(move), place);
          assert.ok(await inSight(figure.root.locator(".status")), place);
          assert.match(await figure.text(".cue"), /^← \d\d more lettersRight/);
        }
        await figure.press(/^←/, /^←|^Left end/);
        assert.ok(await inSight(figure.button("Flip letter 1, A")));
        await figure.press("Flip letter 1, A");
        assert.ok(await inSight(figure.button("Flip letter 1, B")));
      },
      ON_PHONE,
    ));

  it("has room on a desktop for the longest walk", () =>
    withFigure(`11?walk=${"AABAB".repeat(8)}`, async (figure) => {
      assert.equal(await figure.root.locator(".cue").isVisible(), false);
    }));

  for (const colorScheme of /** @type {const} */ (["light", "dark"]))
    it(`passes axe-core in mid-play, in the ${colorScheme}`, () =>
      withFigure(
        "00",
        async (_, page) => {
          await page.clock.resume();
          for (const place of [
            `04?twos=${"AABAB".repeat(8)}&twos.moves=1-2&twos.cut=1`,
            "05?ring=AX",
            "06?row=ABAB+BA&row.hints=on",
            "09?reduce=AAABABBAABBBAAB&reduce.step=1",
            "10?walk.pair=6&walk.from=right",
            "11?walk.moves=13-2+1-2",
          ]) {
            await page.goto(addressOf(place));
            await checkAccessible(page, ".live");
          }
        },
        { ...ON_PHONE, colorScheme },
      ));
});
