// The colours are the style sheet's, so canvases follow it between light and dark.

/** @param {string} name */
export function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/**
 * Calls it now, and whenever the colours change.
 * @param {() => void} paint
 */
export function withTheme(paint) {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);
  paint();
}

/** @param {{hit: boolean}} attempt */
export function outcomeColour(attempt) {
  return attempt.hit ? "hit" : "miss";
}

/** @param {number} index */
export function seriesColour(index) {
  return `series-${index % 6}`;
}
