// The live figures and the address: links, reloading and going back.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Live, addressOf, inSight, withFigure } from "./figures-support.mjs";
import { IN_FIREFOX, useBrowser, withPage } from "./support.mjs";

/** @import { Page } from "playwright-core" */

const COPY = "Copy a link to this board";

/** All that a figure shows. @param {Live} figure */
const shown = async (figure) => [
  await figure.field.inputValue(),
  await figure.text(".play"),
];

/** @param {Page} page */
const settled = (page) => page.waitForTimeout(400);

describe("sharing a live figure", () => {
  useBrowser();

  it("opens from its address on just what was on screen", () =>
    withFigure("00", async (figure, page) => {
      /** @type {[string, (string | RegExp)[]][]} */
      const plays = [
        ["00", ["Delete 3 letters at 5", "Hints"]],
        ["00?twos=AA", ["Delete 2 letters at 1"]],
        ["03", ["Cut 5: fails"]],
        ["05?ring=AABAAB", ["Turn left", "Turn left"]],
        ["06", ["Add BA", "Start as Bart", "Delete BA at 4"]],
        ["09", ["Next step", "Next step"]],
        ["10", ["Valley BA at 1", "Delete the pair", "Peak AB at 11"]],
        ["11", [/^Delete AB at 6/, "Swap sides", "Hints"]],
      ];
      for (const [place, names] of plays) {
        await page.goto(addressOf(place));
        await figure.press(...names);
        const address = await page.evaluate(() => location.href);
        const before = await shown(figure);
        await page.goto("about:blank");
        await page.goto(address);
        assert.deepEqual(await shown(figure), before, address);
        assert.ok(await inSight(figure.field), address);
      }
    }));

  it(
    "copies that address, says so, and leaves the game alone",
    { skip: IN_FIREFOX },
    () =>
      withFigure(
        "00",
        async (figure, page) => {
          await figure.press("Delete 3 letters at 5", COPY);
          await figure.root.getByText("Copied a link").waitFor();
          assert.equal(
            await page.evaluate(() => navigator.clipboard.readText()),
            addressOf("00?twos=ABAABBBAA&twos.moves=5-3#live-twos"),
          );
          assert.equal(await figure.board(), "ABAAAA");
          await figure.press("Undo");
          assert.equal(await figure.board(), "ABAABBBAA");
        },
        { permissions: ["clipboard-read", "clipboard-write"] },
      ),
  );

  it("points to the address bar where there is no clipboard", () =>
    withFigure("05", async (figure, page) => {
      await page.evaluate(() =>
        Object.defineProperty(navigator, "clipboard", { value: undefined }),
      );
      await figure.press(COPY);
      await figure.root.getByText("the link is in the address bar").waitFor();
      assert.equal(
        await page.evaluate(() => location.href),
        addressOf("05?ring=ABAABBAB#live-ring"),
      );
    }));

  it("agrees with the address after Back and Forward", () =>
    withFigure("11", async (figure, page) => {
      await figure.press("ABBAB", COPY);
      await page.locator("main a[href='#exercises']").dispatchEvent("click");
      await figure.press("BAAABBA");
      for (const [way, board] of /** @type {const} */ ([
        [-1, "ABBAB"],
        [1, "BAAABBA"],
      ])) {
        const query = await page.evaluate(async (way) => {
          history.go(way);
          await new Promise((done) => addEventListener("popstate", done));
          return location.search;
        }, way);
        assert.deepEqual(
          [query, await figure.board()],
          [`?walk=${board}`, board],
        );
      }
    }));

  it("is in view when its address is opened, and after a reload", () =>
    withPage({}, async (page) => {
      const figure = new Live(page);
      for (const place of ["03?twos=AABB#live-twos", "03?twos=ABBA"]) {
        await page.goto(addressOf(place));
        for (const visit of ["opened", "reloaded"]) {
          await settled(page);
          assert.ok(await inSight(figure.field), `${place}, ${visit}`);
          assert.ok(await inSight(figure.root.locator(".status")), place);
          await page.reload();
        }
      }
    }));

  it("takes a bad address as text, and passes over what it can't play", () =>
    withFigure("05?ring=<i>AB</i>", async (figure, page) => {
      assert.equal(await figure.field.inputValue(), "<i>AB</i>");
      assert.match(await figure.text("[role=alert]"), /not “<”/);
      assert.equal(await figure.count("i"), 0);
      assert.equal(await figure.board(), "ABAABBAB");
      for (const [place, board] of [
        ["04?twos=AABBA&twos.moves=3-2+9-2+1-3&twos.cut=-1", "AAA"],
        ["05?ring=AAB&ring.first=-7.5", "AAB"],
        ["09?reduce=ABA&reduce.step=99", "A"],
        ["11?walk=ABBA&walk.moves=3-2&walk.side=Cain&walk.from=up", "ABBA"],
      ]) {
        await page.goto(addressOf(place));
        assert.equal(await figure.board(), board, place);
      }
    }));

  it("keeps two figures on one page apart", () =>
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
      await page.goto(addressOf("05"));
      const first = new Live(page, "#live-ring");
      const second = new Live(page, "#live-ring-2");
      await first.paste("AAB");
      await second.paste("BBA");
      const address = await page.evaluate(() => location.href);
      await page.goto("about:blank");
      await page.goto(address);
      assert.deepEqual(
        [await first.board(), await second.board()],
        ["AAB", "BBA"],
      );
      assert.ok(await inSight(second.field));
    }));
});
