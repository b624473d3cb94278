// Lines and points over two axes, drawn by Chart.js.
import { Chart } from "chart.js";
import { html } from "../ui/dom.js";
import { quantityText } from "../ui/figures.js";
import { colour, withTheme } from "../ui/theme.js";

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {string} colour
 * @property {Pair[]} points
 * @property {"line" | "faint" | "joined" | "dots" | "floor" | "band"} style a band is filled down
 *     to the floor that comes before it
 *
 * @typedef {object} Axis
 * @property {string} title
 * @property {string} [unit]
 * @property {number} [min]
 * @property {number} [max]
 * @property {string[]} [words] stand for 0, 1, 2 and so on
 *
 * @typedef {object} Plot
 * @property {Axis} x
 * @property {Axis} y
 * @property {Series[]} series
 * @property {{at: number, label: string}} [rule] a vertical line
 * @property {Pair[]} [spans] stretches of x that are shaded
 * @property {(x: number) => void} [choose] called for a click
 */

/**
 * @param {Series} series
 * @returns {import("chart.js").ChartDataset<"scatter">}
 */
function datasetOf({ label, colour: name, points, style }) {
  const widths = { line: 2.25, joined: 2.25, faint: 1, dots: 0, floor: 0, band: 0 };
  const alpha = style === "faint" ? "55" : style === "band" ? "26" : "";
  return {
    label,
    data: points.map(([x, y]) => ({ x, y })),
    showLine: style !== "dots",
    clip: 5,
    borderColor: colour(name) + alpha,
    backgroundColor: colour(name) + alpha,
    borderWidth: widths[style],
    pointRadius: style === "dots" ? 5 : style === "joined" && points.length <= 50 ? 3 : 0,
    fill: style === "band" && "-1",
  };
}

/**
 * @param {Axis} axis
 * @param {number} value
 */
function axisText({ words, unit }, value) {
  if (words) return words[value] ?? "";
  return unit === "%" ? quantityText(value, unit) : `${+value.toPrecision(6)}`;
}

/**
 * @param {Axis} axis
 * @returns {import("chart.js").ScaleOptions<"linear">}
 */
function scaleOf(axis) {
  const { title, unit, min, max, words } = axis;
  return {
    min: words ? -0.5 : min,
    max: words ? words.length - 0.5 : max,
    title: {
      display: true,
      text: unit && unit !== "%" ? `${title} (${unit})` : title,
      color: colour("muted"),
    },
    grid: { color: colour("line"), borderColor: colour("line"), tickLength: 6 },
    afterBuildTicks: (scale) => words && (scale.ticks = words.map((_, value) => ({ value }))),
    ticks: {
      color: colour("muted"),
      includeBounds: false,
      maxTicksLimit: words ? undefined : 9,
      callback: (value) => axisText(axis, +value),
    },
  };
}

/**
 * @param {Chart} chart
 * @param {Plot} plot
 */
function drawMarks({ ctx: pen, chartArea: area, scales }, { rule, spans = [] }) {
  pen.save();
  pen.fillStyle = `${colour("hit")}2a`;
  for (const span of spans) {
    const [left, right] = span.map((end) => scales.x.getPixelForValue(end));
    pen.fillRect(left - 3, area.top, right - left + 6, area.height);
  }
  if (rule) {
    const x = scales.x.getPixelForValue(rule.at);
    const reach = pen.measureText(rule.label).width / 2 + 8;
    pen.fillStyle = colour("ink");
    for (let y = area.top; y < area.bottom; y += 7) pen.fillRect(x - 0.5, y, 1, 4);
    pen.textAlign = "center";
    pen.font = `600 12px ${Chart.defaults.font.family}`;
    pen.fillText(rule.label, Math.min(x, area.right - reach), area.top - 7);
  }
  pen.restore();
}

/**
 * @param {Plot} plot
 * @returns {import("chart.js").ChartConfiguration<"scatter">}
 */
function configurationOf(plot) {
  return {
    type: "scatter",
    data: { datasets: plot.series.map(datasetOf) },
    plugins: [{ id: "marks", beforeDatasetsDraw: (chart) => drawMarks(chart, plot) }],
    options: {
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: { top: 22, right: 8 } },
      interaction: { mode: "nearest", intersect: false },
      scales: { x: scaleOf(plot.x), y: scaleOf(plot.y) },
      onClick: ({ x }, _, chart) => plot.choose?.(chart.scales.x.getValueForPixel(x ?? 0) ?? 0),
      plugins: {
        legend: { display: false },
        tooltip: {
          callbacks: {
            label: ({ dataset, parsed: { x, y } }) =>
              `${dataset.label}: ${quantityText(y, plot.y.unit ?? "")} at ` +
              `${axisText(plot.x, x)} ${plot.x.unit ?? ""}`,
          },
        },
      },
    },
  };
}

export class Curves {
  #canvas = html("canvas");
  element = html("div", "chart", this.#canvas);
  /** @type {Chart<"scatter"> | undefined} */
  #chart;
  #plot;

  /** @param {Plot} plot */
  constructor(plot) {
    this.#plot = plot;
    this.#canvas.role = "img";
    // Chart.js measures the element, so it waits until that is on the page.
    requestAnimationFrame(() => withTheme(() => this.show(this.#plot)));
  }

  /** @param {Plot} plot */
  show(plot) {
    this.#plot = plot;
    if (!this.element.isConnected) return;
    Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
    this.#canvas.ariaLabel = `${plot.y.title} against ${plot.x.title}`;
    this.#chart?.destroy();
    this.#chart = new Chart(this.#canvas, configurationOf(plot));
  }
}
