// What the pages of sweeps and batches share.
import { card, html } from "../ui/dom.js";
import { intervalText, numberIn } from "../ui/figures.js";
import { Table, textColumn } from "../ui/table.js";
import { notes, verdict } from "../ui/verdict.js";

/**
 * A rate and its interval, on a scale from none to all.
 * @param {string} key
 * @param {Figures[]} rows
 * @returns {import("../ui/table.js").Column<Figures>}
 */
export function intervalColumn(key, rows) {
  /** @param {Figures} row */
  const show = (row) => {
    const [rate, low, high] = ["", "Low", "High"].map((end) => 100 * numberIn(row, key + end));
    const [span, dot] = [html("span"), html("b")];
    Object.assign(span.style, { left: `${low}%`, width: `${high - low}%` });
    dot.style.left = `${rate}%`;
    const bar = html("div", "bar", span, !Number.isNaN(rate) && dot);
    bar.title = intervalText(row, key);
    return bar;
  };
  return {
    title: `0 to 100%${rows.some((row) => intervalText(row, key)) ? ", with 95% interval" : ""}`,
    value: (row) => row[key],
    show,
    className: "interval",
  };
}

/** @param {StudyResults} results */
export function cautionsOf({ partial, failed, notes: sentences }) {
  const failures = new Table([textColumn("track"), textColumn("error")], failed);
  return [
    partial && verdict("miss", "These results are partial"),
    failed.length > 0 && card("Tracks without a result", "", failures.element),
    notes(sentences),
  ];
}
