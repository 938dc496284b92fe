// Brings a page's live figures to life. They stay hidden if it can't.
import { sceneInAddress } from "./address.js";
import { loadBridge } from "./bridge.js";
import { Figure } from "./figure.js";
import { racesKind } from "./races.js";
import { reduceKind } from "./reduce.js";
import { ringKind } from "./ring.js";
import { rowKind } from "./row.js";
import { twosKind } from "./twos.js";
import { walkKind } from "./walk.js";

/** @type {(chapter: number) => Record<string, import("./figure.js").Kind>} */
const kindsIn = (chapter) => ({
  twos: twosKind,
  ring: ringKind,
  row: rowKind,
  reduce: reduceKind,
  // The walk is studied in one chapter, and played on in the next.
  walk: chapter <= 10 ? racesKind : walkKind,
});

/** @param {HTMLElement} root */
function openFigure(root) {
  const chapter = Number(root.dataset.chapter ?? Infinity);
  const kind = kindsIn(chapter)[`${root.dataset.live}`];
  if (!kind) throw new Error(`${root.id} is no kind of live figure`);
  new Figure(root, kind, chapter).open();
}

/**
 * The figures have pushed down whatever the address points at. One that
 * only names a figure's board points at that figure. A reader who has come
 * back has a place of their own, which place.js restores.
 * @param {HTMLElement[]} roots
 */
function findPlace(roots) {
  const place = location.hash
    ? document.getElementById(location.hash.slice(1))
    : roots.find((root) => sceneInAddress(root.id).board !== undefined);
  if (!history.state?.place) place?.scrollIntoView();
}

// Nothing here waits, so the figures have their heights before the page has
// loaded. bridge-wasm.js has the bridge: a page in a file can't fetch it.
loadBridge(Reflect.get(window, "BRIDGE_WASM"));
const liveRoots = [...document.querySelectorAll("figure")].filter(
  (root) => root.dataset.live,
);
liveRoots.forEach(openFigure);
addEventListener("load", () => findPlace(liveRoots));
