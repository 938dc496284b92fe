// Each figure keeps its board in the address, under its id less "live-":
// 03-even-split.html?twos=ABBA&twos-2=AABB

/** @param {string} id */
const addressKey = (id) => id.replace("live-", "");

/** @param {string} id */
export const boardInAddress = (id) =>
  new URLSearchParams(location.search).get(addressKey(id));

/** @type {(id: string, board: string) => URL} */
export function addressWith(id, board) {
  const address = new URL(location.href);
  address.searchParams.set(addressKey(id), board);
  return address;
}

/** @type {(id: string, board: string) => void} */
export function keepInAddress(id, board) {
  if (boardInAddress(id) !== board)
    history.replaceState(null, "", addressWith(id, board));
}
