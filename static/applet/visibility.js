// Whether the reader can see an element.

/** A slide that waits just outside its carousel touches the edge, which counts as intersecting. */
const LEAST_SHARE = 0.001;
/** No event tells when an ancestor's opacity or visibility changes. */
const CHECK_EVERY_MS = { hidden: 200, visible: 1000 };

/**
 * Calls back soon, and then whenever the element comes into sight or leaves it.
 * @param {Element} element
 * @param {(isVisible: boolean) => void} onChange
 * @returns {() => void} stops watching
 */
export function watchVisibility(element, onChange) {
  /** @type {boolean | undefined} */
  let wasVisible;
  let timer = 0;
  /** @param {boolean} isInWindow */
  const check = (isInWindow) => {
    clearTimeout(timer);
    const isVisible = isInWindow && isDrawn(element);
    const delay = isVisible ? CHECK_EVERY_MS.visible : CHECK_EVERY_MS.hidden;
    if (isInWindow) timer = setTimeout(check, delay, true);
    if (isVisible === wasVisible) return;
    wasVisible = isVisible;
    onChange(isVisible);
  };
  const observer = new IntersectionObserver(
    (changes) => check(changes[changes.length - 1].intersectionRatio > 0),
    { threshold: [0, LEAST_SHARE] },
  );
  observer.observe(element);
  return () => {
    observer.disconnect();
    clearTimeout(timer);
  };
}

/** @param {Element} element */
function isDrawn(element) {
  const { width, height } = element.getBoundingClientRect();
  const options = { checkOpacity: true, checkVisibilityCSS: true };
  return width * height > 0 && element.checkVisibility(options);
}
