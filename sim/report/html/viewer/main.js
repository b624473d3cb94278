// Reads the page's data, and builds the page of its kind.
import { batchPage } from "./pages/batch.js";
import { checkPage, diffPage } from "./pages/comparisons.js";
import { explainPage } from "./pages/explain.js";
import { runPage } from "./pages/run.js";
import { sweepPage } from "./pages/sweep.js";
import { fill, html } from "./ui/dom.js";
import { labelOf, learnMeasures, pathText } from "./ui/figures.js";

/** @param {Page} page */
function heading({ kind, title, version, note, track, synthetic, params = {} }) {
  const chips = Object.entries(params).map(([key, value]) => html("code", "", `${key}=${value}`));
  const source =
    track && html("span", "", synthetic ? `Synthetic player ${track}` : `Track ${pathText(track)}`);
  return html(
    "header",
    "heading",
    html("p", "brand", html("b", "", "vrsim"), ` ${version} · ${labelOf(kind)}`),
    html("h1", "", title),
    note && html("p", "", note),
    (source || chips.length > 0) && html("div", "chips", source, ...chips),
  );
}

/** @param {Page} page */
function sections(page) {
  switch (page.kind) {
    case "run":
      return runPage(page);
    case "diff":
      return diffPage(page);
    case "check":
      return checkPage(page);
    case "explain":
      return explainPage(page);
    case "batch":
      return batchPage(page);
    case "sweep":
    case "tune":
      return sweepPage(page);
  }
}

/** @type {Page} */
const pageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
learnMeasures(pageData.measures);
document.title = `${pageData.title} · vrsim ${pageData.kind}`;
fill(document.getElementsByTagName("main")[0], [heading(pageData), ...sections(pageData)]);
