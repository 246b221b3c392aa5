// A card's picture moves while the pointer or the focus is on it. Nothing is fetched until then.

/** A pointer that is only passing over should fetch nothing. */
const DELAY_MS = 120;
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {HTMLImageElement | null} */
let current = null;
let stopCurrent = () => {};

/** @param {EventTarget | null} target */
function animateAt(target) {
  const link = target instanceof Element && !prefersStill.matches ? target.closest("a") : null;
  const still = /** @type {HTMLImageElement | null} */ (
    link?.querySelector("[data-moves]") ?? null
  );
  if (still === current) return;
  stopCurrent();
  current = still;
  stopCurrent = still ? animate(still) : () => {};
}

/**
 * @param {HTMLImageElement} still
 * @returns {() => void} brings the still picture back
 */
function animate(still) {
  const moving = Object.assign(new Image(), { alt: "", className: "moving" });
  const cell = Number(still.dataset.cell);
  moving.dataset.cell = still.dataset.cell;
  moving.onload = () => {
    moving.width = moving.naturalWidth * cell || still.width;
    moving.height = moving.naturalHeight * cell || still.height;
    still.before(moving);
  };
  const timer = setTimeout(() => {
    moving.src = still.src.replace(/\.[^/]*$/, ".moving.gif");
  }, DELAY_MS);
  return () => {
    clearTimeout(timer);
    moving.onload = null;
    moving.remove();
  };
}

// Taking the focus can scroll other cards under a resting pointer, which must not take over.
let isFocusLeading = false;

document.addEventListener("focusin", ({ target }) => {
  isFocusLeading = true;
  animateAt(target);
});
document.addEventListener("focusout", ({ relatedTarget }) => animateAt(relatedTarget));
document.addEventListener("pointermove", ({ target }) => {
  isFocusLeading = false;
  animateAt(target);
});
document.addEventListener("pointerover", ({ target }) => {
  if (!isFocusLeading) animateAt(target);
});
document.addEventListener("pointerout", ({ relatedTarget }) => {
  if (!isFocusLeading) animateAt(relatedTarget);
});
prefersStill.addEventListener("change", () => animateAt(null));
