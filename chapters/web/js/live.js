// Brings a page's live figures to life. They stay hidden if it can't.
import { loadBridge } from "./bridge.js";
import { Figure } from "./figure.js";
import { reduceKind } from "./reduce.js";
import { ringKind } from "./ring.js";
import { twosKind } from "./twos.js";
import { walkKind } from "./walk.js";

/** @type {Record<string, import("./figure.js").Kind<any>>} */
const KINDS = {
  twos: twosKind,
  ring: ringKind,
  reduce: reduceKind,
  walk: walkKind,
};

async function openFigures() {
  // bridge-wasm.js sets this. A page opened from a file can't fetch it.
  await loadBridge(Reflect.get(window, "BRIDGE_WASM"));
  for (const root of document.querySelectorAll("figure")) {
    const name = root.dataset.live;
    if (!name) continue;
    if (!KINDS[name]) throw new Error(`there is no live figure called ${name}`);
    new Figure(root, KINDS[name]).open();
  }
  // The figures have pushed down whatever the address points at.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "navigate")
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

openFigures();
