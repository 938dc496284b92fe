// Light or dark: the system's choice, until the reader makes their own.

const THEME_KEY = "two-games-theme";
const YEAR = 365 * 24 * 60 * 60;

/**
 * Some browsers refuse storage. The choice then lasts for this page.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export function recallTheme() {
  withStorage((storage) => {
    const cookie = document.cookie.match(`${THEME_KEY}=(\\w+)`)?.[1];
    const theme = cookie ?? storage.getItem(THEME_KEY);
    if (theme) document.documentElement.dataset.theme = theme;
  });
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches
    ? "dark"
    : "light";
  const theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  dataset.theme = theme;
  withStorage((storage) => {
    // Firefox gives each file a storage of its own, but lets them share cookies.
    if (location.protocol === "file:")
      document.cookie = `${THEME_KEY}=${theme}; path=/; max-age=${YEAR}; samesite=lax`;
    storage.setItem(THEME_KEY, theme);
  });
}

export function offerThemes() {
  const control = document.querySelector(".theme");
  control?.removeAttribute("hidden");
  control?.addEventListener("click", switchTheme);
  // The reader may choose in another tab, or on a later page and come Back.
  addEventListener("storage", recallTheme);
  addEventListener("pageshow", recallTheme);
}
