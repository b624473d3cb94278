// A figure over two parameters.
import { html } from "../ui/dom.js";
import { figureText, labelOf, numberIn, valuesText } from "../ui/figures.js";

const MOST_CELLS_ACROSS = 60;

/**
 * The values that a key takes: numbers rising, and words as they came.
 * @param {{params: Values}[]} rows
 * @param {string} key
 */
export function valuesOf(rows, key) {
  const values = [...new Set(rows.map(({ params }) => params[key]))];
  return values.sort((a, b) => (typeof a === "number" && typeof b === "number" ? a - b : 0));
}

/**
 * @param {StudyRow[]} rows one for each pair of values
 * @param {string[]} keys across and up
 * @param {string} metric
 * @param {StudyRow} best
 */
export function heatMap(rows, keys, metric, best) {
  const [across, up] = keys.map((key) =>
    valuesOf(rows, key).filter(
      (value, index, all) =>
        index % Math.ceil(all.length / MOST_CELLS_ACROSS) === 0 || value === best.params[key],
    ),
  );
  const byValues = new Map(rows.map((row) => [keys.map((key) => row.params[key]).join(), row]));
  const figures = rows.map((row) => numberIn(row, metric)).filter(Number.isFinite);
  const [least, most] = [Math.min, Math.max].map((pick) =>
    figures.reduce((a, b) => pick(a, b), figures[0]),
  );
  const hasRoom = across.length <= 12 && up.length <= 20;
  /** @param {StudyRow | undefined} row */
  const cell = (row) => {
    if (!row) return html("td");
    const share = (numberIn(row, metric) - least) / (most - least) || 0;
    const text = figureText(metric, row[metric]);
    const className = `${row === best ? "best" : ""} ${share > 0.6 ? "deep" : ""}`;
    const element = html("td", className, hasRoom && html("span", "", text));
    element.title = `${valuesText(row.params)}: ${text}`;
    element.style.setProperty("--share", `${share}`);
    return element;
  };
  /** @param {Value[]} values */
  const headings = (values) =>
    values.map((value, index) =>
      html("th", "", index % Math.ceil(values.length / 12) === 0 && `${value}`),
    );
  const sides = headings(up);
  const lines = up.map((y, index) =>
    html("tr", "", sides[index], ...across.map((x) => cell(byValues.get([x, y].join())))),
  );
  const caption = html(
    "caption",
    "",
    `Across: ${keys[0]}. Up: ${keys[1]}.`,
    html("br"),
    `${labelOf(metric)} from ${figureText(metric, least)} (faint) to ${figureText(metric, most)} (strong).`,
  );
  return html(
    "table",
    "heat",
    caption,
    ...lines.reverse(),
    html("tr", "", html("th"), ...headings(across)),
  );
}
