// A figure's scene lives in the address, under its id less "live-":
// 03-even-split.html?twos=ABBABAAB&twos.cut=3#live-twos

/**
 * All that a figure shows follows from its scene: the `board` that it
 * starts from, the `moves` made since, and so on. Anyone can edit an
 * address, so a figure passes over whatever it can't make sense of.
 * @typedef {{board: string} & Record<string, string | undefined>} Scene
 */

/** @param {string} id */
const addressKey = (id) => id.replace("live-", "");

/** @type {(id: string) => Partial<Scene>} */
export function sceneInAddress(id) {
  const entries = [...new URLSearchParams(location.search)].flatMap(
    ([key, value]) => {
      const [figure, name = "board"] = key.split(".");
      return figure === addressKey(id) ? [[name, value]] : [];
    },
  );
  return Object.fromEntries(entries);
}

/**
 * Makes the address open on this scene. That is no new step for Back.
 * @type {(id: string, scene: Scene) => void}
 */
export function keepInAddress(id, scene) {
  const address = new URL(`#${id}`, location.href);
  const entries = Object.entries({ ...sceneInAddress(id), ...scene });
  for (const [name] of entries) {
    const key = addressKey(id) + (name === "board" ? "" : `.${name}`);
    if (scene[name]) address.searchParams.set(key, scene[name]);
    else address.searchParams.delete(key);
  }
  history.replaceState(history.state, "", address);
}

/** Copies the address, and returns what to tell the reader. */
export async function copyAddress() {
  try {
    await navigator.clipboard.writeText(location.href);
    return "Copied a link to what you see now.";
  } catch {
    return "Your browser won’t copy it, but the link is in the address bar.";
  }
}
