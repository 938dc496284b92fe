// Comforts for every page. The book reads well without any of them.

const THEME_KEY = "two-games-theme";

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

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches
    ? "dark"
    : "light";
  const theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  dataset.theme = theme;
  withStorage((storage) => storage.setItem(THEME_KEY, theme));
}

function offerThemes() {
  for (const control of document.querySelectorAll(".theme")) {
    control.removeAttribute("hidden");
    control.addEventListener("click", switchTheme);
  }
}

// On a phone, a still figure grows in place instead of opening alone.
function offerZoom() {
  for (const link of document.querySelectorAll(".still a"))
    link.addEventListener("click", (event) => {
      event.preventDefault();
      link.parentElement?.classList.toggle("zoomed");
    });
}

// The contents mark the section being read, and close once they are used.
function followReader() {
  const contents = document.getElementById("book-contents");
  const links = [...document.querySelectorAll(".sections a")];
  const headings = links.map((link) =>
    document.getElementById(`${link.getAttribute("href")?.slice(1)}`),
  );
  const mark = () => {
    const passed = headings.filter(
      (heading) =>
        heading && heading.getBoundingClientRect().top < innerHeight / 3,
    );
    links.forEach((link, at) =>
      link.classList.toggle("reading", at === passed.length - 1),
    );
  };
  addEventListener("scroll", mark, { passive: true });
  for (const link of links)
    link.addEventListener("click", () => contents?.togglePopover?.(false));
}

// Paper can't be unfolded, so hints and solutions are printed open.
function unfoldForPrint() {
  addEventListener("beforeprint", () => {
    const folded = [...document.querySelectorAll("details")].filter(
      (fold) => !fold.open,
    );
    for (const fold of folded) fold.open = true;
    const refold = () => folded.forEach((fold) => (fold.open = false));
    addEventListener("afterprint", refold, { once: true });
  });
}

// This runs before the page is drawn, so the wrong theme never flashes.
withStorage((storage) => {
  const theme = storage.getItem(THEME_KEY);
  if (theme) document.documentElement.dataset.theme = theme;
});

addEventListener("DOMContentLoaded", () => {
  offerThemes();
  offerZoom();
  followReader();
  unfoldForPrint();
});
