// The names, units and digits of the figures that --json gives.
import { html } from "./dom.js";

/** @type {[RegExp, string][]} */
const UNIT_RULES = [
  [/^(\w+Rate|agreement)(Low|High|Difference|Earlier|Later)*$|^hitRate/, "%"],
  [/^angular|Angle$/, "deg"],
  [/Speed(Sd)?$/, "m/s"],
  [/^(missDistance|radialError|error[A-Z]|range|distance)|PathLength$/, "m"],
  [/^(time|duration|flightTime)$|TimeRaised$/, "s"],
];

/** @type {Record<string, string>} */
const PLAIN_LABELS = {
  errorLong: "Beyond the target",
  errorRight: "Right of the target",
  errorUp: "Above the target",
};

/** @type {Map<string, {unit: string, meaning: string}>} */
const knownMeasures = new Map();

/** @param {PageBase["measures"]} measures */
export function learnMeasures(measures) {
  for (const measure of measures) knownMeasures.set(measure.key, measure);
}

/** @param {string} path such as "hitRate" or "byWeapon.axe.hitRate" */
export function unitOf(path) {
  const key = path.slice(path.lastIndexOf(".") + 1);
  return knownMeasures.get(key)?.unit || (UNIT_RULES.find(([rule]) => rule.test(key))?.[1] ?? "");
}

/**
 * "hitRate" is "Hit rate".
 * @param {string} key
 */
export function labelOf(key) {
  if (key.includes(".")) return key;
  if (Object.hasOwn(PLAIN_LABELS, key)) return PLAIN_LABELS[key];
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * Three significant digits, or all of a whole number.
 * @param {number} number
 */
function numberText(number) {
  const isWhole = Number.isInteger(number) || Math.abs(number) >= 1000;
  return isWhole ? Math.round(number).toLocaleString("en") : number.toPrecision(3);
}

/**
 * @param {number} number
 * @param {string} unit
 * @returns {string}
 */
export function quantityText(number, unit) {
  if (unit === "%") return `${+(100 * number).toFixed(1)}%`;
  if (unit === "deg") return `${numberText(number)}°`;
  if (unit === "m" && number !== 0 && Math.abs(number) < 0.01) {
    return quantityText(1000 * number, "mm");
  }
  if (unit === "m" && number !== 0 && Math.abs(number) < 0.1) return `${number.toFixed(3)} m`;
  return `${numberText(number)} ${unit.replace("^2", "²").replace("deg", "°")}`.trim();
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function figureText(key, value) {
  return typeof value === "number" ? quantityText(value, unitOf(key)) : `${value ?? "–"}`;
}

/**
 * NaN if there is none.
 * @param {Figures} figures
 * @param {string} key
 */
export function numberIn(figures, key) {
  const value = figures[key];
  return typeof value === "number" ? value : NaN;
}

/**
 * Empty if there is none.
 * @param {Figures} figures
 * @param {string} key
 */
export function intervalText(figures, key) {
  const ends = [numberIn(figures, `${key}Low`), numberIn(figures, `${key}High`)];
  return ends.some(Number.isNaN) ? "" : ends.map((end) => figureText(key, end)).join(" to ");
}

/**
 * Without the folder that "a/../b" only passes through.
 * @param {string} path
 */
export function pathText(path) {
  return path.replace(/(?<=^|\/)[^/.][^/]*\/\.\.\//, "");
}

/** @param {Values} values */
export function valuesText(values) {
  return Object.entries(values)
    .map(([key, value]) => `${key}=${value}`)
    .join(", ");
}

/**
 * With its name in --json and all its digits as the tooltip.
 * @param {Figures} figures
 * @param {string} key
 */
export function figure(figures, key) {
  const element = html("data", "", figureText(key, figures[key]));
  element.title = `${key}: ${figures[key]}`;
  element.dataset.key = key;
  return element;
}

/**
 * @param {string} label
 * @param {Node | string} value
 */
export function tile(label, value, detail = "") {
  const parts = [html("span", "", label), html("strong", "", value)];
  return html("div", "tile", ...parts, detail && html("small", "", detail));
}

/**
 * @param {Figures} figures
 * @param {string[]} keys
 */
export function figureTiles(figures, keys) {
  const tiles = keys.map((key) => {
    const interval = intervalText(figures, key);
    const element = tile(labelOf(key), figure(figures, key), interval && `95%: ${interval}`);
    element.title = knownMeasures.get(key)?.meaning ?? "";
    return element;
  });
  return html("div", "tiles", ...tiles);
}

/**
 * The figures that say most about what was played, the most telling first.
 * @param {Figures[]} rows
 */
export function headlineKeys(rows, count = 6) {
  /** @param {string} key */
  const occurs = (key) => rows.some((row) => numberIn(row, key));
  const minor = /^(awakeBodies|damage|solver|tracking|drops|raw)/;
  const measures = [...knownMeasures.keys()].filter((key) => occurs(key) && !minor.test(key));
  const rates = measures.filter((key) => unitOf(key) === "%");
  const ofAttempts = occurs("attempts") ? ["hitRate", "hits", "attempts", "missDistance"] : [];
  const others = ["kills", ...measures, "radialError", "releaseSpeed", "duration"].filter(occurs);
  return [...new Set([...ofAttempts, ...rates, ...others])].slice(0, count);
}

/**
 * Every number that is not zero.
 * @param {Figures} figures
 */
export function figureList(figures) {
  const keys = Object.keys(figures).filter((key) => numberIn(figures, key));
  const entries = keys.map((key) =>
    html("div", "", html("dt", "", labelOf(key)), html("dd", "", figure(figures, key))),
  );
  return html("dl", "figures", ...entries);
}
