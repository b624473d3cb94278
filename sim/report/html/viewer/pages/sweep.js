// The page of a sweep or a tune.
import { Curves } from "../charts/curves.js";
import { heatMap, valuesOf } from "../charts/heat.js";
import { card, columns, fill, html, legend, tabs } from "../ui/dom.js";
import { figureText, figureTiles, headlineKeys, labelOf, numberIn } from "../ui/figures.js";
import { tile, unitOf, valuesText } from "../ui/figures.js";
import { Table, figureColumn } from "../ui/table.js";
import { seriesColour } from "../ui/theme.js";
import { outcomeBadge, verdict } from "../ui/verdict.js";
import { flightsSection } from "./flights.js";
import { cautionsOf, intervalColumn } from "./study.js";

const MOST_GROUP_CURVES = 6;

/**
 * The rows in which only some keys differ from the best, and the others' values in words.
 * @param {StudyRow[]} rows
 * @param {StudyRow} best
 * @param {string[]} free
 */
function sliceThrough(rows, best, free) {
  const fixed = Object.entries(best.params).filter(([key]) => !free.includes(key));
  return {
    slice: rows.filter(({ params }) => fixed.every(([key, value]) => params[key] === value)),
    where: fixed.length > 0 ? `At ${valuesText(Object.fromEntries(fixed))}. ` : "",
  };
}

/**
 * A line with the band of its interval.
 * @param {string} label
 * @param {string} colour
 * @param {[number, Figures | undefined][]} points
 * @param {string} metric
 * @returns {import("../charts/curves.js").Series[]}
 */
function bandedLine(label, colour, points, metric) {
  /** @type {(key: string) => Pair[]} */
  const along = (key) => points.map(([x, figures]) => [x, numberIn(figures ?? {}, key)]);
  return [
    { label, colour, style: "joined", points: along(metric) },
    { label: `${label}, low end`, colour, style: "floor", points: along(`${metric}Low`) },
    { label: `${label}, high end`, colour, style: "band", points: along(`${metric}High`) },
  ];
}

/**
 * The same for words, between which a line would mean nothing.
 * @type {typeof bandedLine}
 */
function whiskeredDots(label, colour, points, metric) {
  const [middle, low, high] = bandedLine(label, colour, points, metric);
  /** @type {Pair[]} */
  const whiskers = low.points.flatMap((end, index) => [end, high.points[index], [end[0], NaN]]);
  return [
    { ...middle, style: "dots" },
    { label: `${label}, interval`, colour, style: "line", points: whiskers },
  ];
}

/**
 * @param {SweepPage} page
 * @param {StudyRow} best
 * @param {string} key
 * @param {string} metric
 */
function curveCard({ rows, results }, best, key, metric) {
  const { slice, where } = sliceThrough(rows, best, [key]);
  const values = valuesOf(slice, key);
  const words = typeof values[0] === "number" ? undefined : values.map(String);
  /** @param {StudyRow} row */
  const placeOf = ({ params }) => (words ? values.indexOf(params[key]) : Number(params[key]));
  slice.sort((a, b) => placeOf(a) - placeOf(b));
  const groups = (best.groups ?? []).map(({ group }) => `${group}`);
  const names = groups.length > 1 && groups.length <= MOST_GROUP_CURVES ? groups : [];
  /** @type {(row: StudyRow, name: string) => Figures | undefined} */
  const figuresOf = (row, name) => row.groups?.find(({ group }) => group === name);
  const seriesOf = words ? whiskeredDots : bandedLine;
  const series = names.flatMap((name, index) => {
    const aside = words ? 0.08 * (index - (names.length - 1) / 2) : 0;
    return seriesOf(
      name,
      seriesColour(index),
      slice.map((row) => [placeOf(row) + aside, figuresOf(row, name)]),
      metric,
    );
  });
  const total = seriesOf(
    labelOf(metric),
    "accent",
    slice.map((row) => [placeOf(row), row]),
    metric,
  );
  const unit = unitOf(metric);
  const range = results.ranges?.[key];
  const curves = new Curves({
    x: { title: key, words, min: placeOf(slice[0]), max: placeOf(slice[slice.length - 1]) },
    y: { title: labelOf(metric), unit, ...(unit === "%" && { min: 0, max: 1 }) },
    series: names.length > 0 ? series : total,
    rule: results.best ? { at: placeOf(best), label: `Chosen: ${best.params[key]}` } : undefined,
    spans: range && [range],
  });
  const band = best[`${metric}Low`] != null ? "With 95% intervals. " : "";
  const caption = where + band + (range ? "Shaded values do about as well." : "");
  const keys = legend(names.map((name, index) => [seriesColour(index), name]));
  return card(`${labelOf(metric)} by ${key}`, caption, keys, curves.element);
}

/**
 * @param {SweepPage} page
 * @param {StudyRow} best
 * @param {string} metric
 */
function chartCards(page, best, metric) {
  const keys = Object.keys(best.params).filter((key) => valuesOf(page.rows, key).length > 1);
  const curves = columns(...keys.map((key) => curveCard(page, best, key, metric)));
  if (keys.length < 2) return [curves];
  const pair = keys.slice(0, 2);
  const { slice, where } = sliceThrough(page.rows, best, pair);
  const caption = `${where}The chosen values are framed.`;
  return [card(`${labelOf(metric)} by both`, caption, heatMap(slice, pair, metric, best)), curves];
}

/**
 * @param {Goal[]} goals
 * @param {Values} engine the chosen values in the toolkit's own terms
 */
function goalCard(goals, engine) {
  /** @type {(key: string, title: string) => import("../ui/table.js").Column<Goal>} */
  const reading = (key, title) => ({
    ...figureColumn(key, title),
    show: (goal) => figureText(goal.metric, goal[key]),
  });
  const table = new Table(
    [
      {
        title: "Goal",
        value: (goal) => goal.goal,
        show: ({ met, goal }) => outcomeBadge({ hit: met, outcome: goal }),
      },
      reading("before", "Before"),
      reading("value", "Tuned"),
      ...(goals.some(({ leftOut }) => leftOut !== null)
        ? [reading("leftOut", "For someone left out of the tuning")]
        : []),
    ],
    goals,
  );
  const fields = valuesText(engine);
  return card("Goals", fields && `In your toolkit, set ${fields}.`, table.element);
}

/** @param {SweepPage} page */
export function sweepPage(page) {
  const { rows, results, metric } = page;
  const bestText = results.best && valuesText(results.best);
  const best = rows.find(({ params }) => valuesText(params) === bestText) ?? rows.at(0);
  if (!best) return cautionsOf(results);
  const judged = rows.some((row) => row[metric] !== null) ? [metric] : [];
  const keys = [...new Set([...judged, ...headlineKeys(rows)])].slice(0, 6);
  const tiles = figureTiles(best, results.best ? keys.slice(0, 4) : []);
  tiles.prepend(
    ...Object.entries(results.best ?? {}).map(([key, value]) => tile(key, `${value}`, "chosen")),
  );
  const charted = keys.filter((key) => key === metric || (key !== "hits" && key !== "attempts"));
  const charts = html("div", "stack", ...chartCards(page, best, charted[0] ?? metric));
  const metrics = tabs(charted.map(labelOf), (index) =>
    fill(charts, chartCards(page, best, charted[index])),
  );
  /** @type {import("../ui/table.js").Column<StudyRow>[]} */
  const settings = Object.keys(best.params).map((key) => ({
    title: key,
    value: (row) => row.params[key],
  }));
  const bars = keys.includes("hitRate") ? [intervalColumn("hitRate", rows)] : [];
  const table = new Table([...settings, ...bars, ...keys.map((key) => figureColumn(key))], rows);
  if (results.best) table.mark(best);
  return [
    results.met === false &&
      verdict("miss", "Not every goal can be met: this is the best compromise"),
    tiles,
    ...cautionsOf(results),
    results.goals && goalCard(results.goals, results.engine ?? {}),
    metrics,
    charts,
    page.flights && flightsSection(page.flights, best.params),
    card("All values", "Click a heading to sort.", table.element),
  ];
}
