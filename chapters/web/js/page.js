// Comforts for every page. The book reads well without any of them.
import { keepPlace } from "./place.js";
import { offerSearch } from "./search.js";
import { offerThemes, recallTheme } from "./theme.js";

// On a phone, a drawing grows in place instead of opening alone.
function offerZoom() {
  for (const link of document.querySelectorAll(".still a"))
    link.addEventListener("click", (event) => {
      event.preventDefault();
      link.parentElement?.classList.toggle("zoomed");
    });
}

/**
 * What is wider than its box fades at each edge that hides some of it, and
 * takes the focus so that the arrow keys can slide it.
 * @param {Element} box
 */
function cueSliding(box) {
  const hidden = box.scrollWidth - box.clientWidth;
  box.classList.toggle("slides", hidden > 1);
  box.classList.toggle("more-left", box.scrollLeft > 1);
  box.classList.toggle("more-right", hidden - box.scrollLeft > 1);
  if (hidden > 0) box.setAttribute("tabindex", "0");
  else box.removeAttribute("tabindex");
}

function watchWidths() {
  const widths = new ResizeObserver((changes) =>
    // A cue changes the box's height, which must wait for the next frame.
    requestAnimationFrame(() =>
      changes.forEach(({ target }) => cueSliding(target)),
    ),
  );
  for (const box of document.querySelectorAll(".table, .formula, pre")) {
    widths.observe(box);
    box.addEventListener("scroll", () => cueSliding(box), { passive: true });
  }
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

// This runs before the page is drawn, so the wrong theme never flashes.
recallTheme();

addEventListener("DOMContentLoaded", () => {
  offerThemes();
  offerSearch();
  offerZoom();
  watchWidths();
  followReader();
  keepPlace();
});
