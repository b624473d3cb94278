// The page of a batch.
import { landingPlot, landingReach } from "../charts/landings.js";
import { card, columns, foldedCard, html, legend } from "../ui/dom.js";
import { figureList, figureText, figureTiles, headlineKeys } from "../ui/figures.js";
import { Table, figureColumn, textColumn } from "../ui/table.js";
import { OUTCOME_KEYS } from "../ui/verdict.js";
import { cautionsOf, intervalColumn } from "./study.js";

const MOST_PATTERNS = 60;

/**
 * @param {string} title
 * @param {string} name the key that names a row
 * @param {Figures[]} rows
 * @param {string} metric
 */
function sideBySideCard(title, name, rows, metric) {
  const figures = [
    figureColumn(metric),
    figureColumn(metric === "hitRate" ? "attempts" : "tracks"),
  ];
  const table = new Table([textColumn(name), intervalColumn(metric, rows), ...figures], rows);
  return (
    rows.length > 1 && rows.some((row) => row[metric] !== null) && card(title, "", table.element)
  );
}

/** @param {BatchRow[]} rows */
function landingsOf(rows) {
  return rows
    .flatMap((row) => row.landings ?? [])
    .map(([errorRight, errorUp, hit]) => ({ errorRight, errorUp, hit: hit === 1 }));
}

/** @param {BatchPage} page */
function patternCard({ rows, players, target }) {
  const name = players.length > 0 ? "player" : "track";
  const all = players.length > 0 ? players : rows;
  const patterns = all.slice(0, MOST_PATTERNS).map((figures) => ({
    figures,
    landings: landingsOf(rows.filter((row) => row[name] === figures[name])),
  }));
  const reach = landingReach(landingsOf(rows), target);
  const plots = patterns.map(({ figures, landings }) => {
    const rate = html("small", "", ` ${figureText("hitRate", figures.hitRate)}`);
    const caption = html("figcaption", "", `${figures[name] ?? ""}`, rate);
    const plot = landingPlot(landings, { reach, target, isSmall: true });
    return landings.length > 0 && html("figure", "", plot.element, caption);
  });
  const caption =
    "Around the target, as each player sees it, all to one scale. Hollow dots lie farther out." +
    (all.length > MOST_PATTERNS ? ` These are the first ${MOST_PATTERNS} of ${all.length}.` : "");
  const content = [legend(OUTCOME_KEYS), html("div", "patterns", ...plots)];
  return plots.some(Boolean) && card("Landing patterns", caption, ...content);
}

/**
 * Names the tracks from the folder that holds them all.
 * @param {BatchRow[]} rows
 * @returns {BatchRow[]}
 */
function withShortPaths(rows) {
  const paths = rows.map(({ track }) => `${track ?? ""}`);
  const folders = paths[0]?.match(/[^/]*\//g) ?? [];
  while (paths.some((path) => !path.startsWith(folders.join("")))) folders.pop();
  const { length } = folders.join("");
  return rows.map((row, index) => ({ ...row, track: paths[index].slice(length) || null }));
}

/** @param {BatchPage} page */
export function batchPage(page) {
  const rows = withShortPaths(page.rows);
  const { results, groups, players, metric } = page;
  const names = page.columns.filter((key) => rows.some((row) => row[key] != null));
  const table = new Table(
    [...names.map(textColumn), ...headlineKeys(rows).map((key) => figureColumn(key))],
    rows,
  );
  const areGroupsPlayers = groups.every(({ group }, index) => group === players[index]?.player);
  const rates = [
    !areGroupsPlayers && sideBySideCard("Groups", "group", groups, metric),
    players.length > 0
      ? sideBySideCard("Players", "player", players, metric)
      : sideBySideCard("Tracks", "track", rows, metric),
  ];
  return [
    figureTiles(results.total, ["tracks", ...headlineKeys([results.total], 5)]),
    ...cautionsOf(results),
    columns(rates.some(Boolean) && html("div", "stack", ...rates), patternCard({ ...page, rows })),
    card("Every track", "Click a heading to sort.", table.element),
    foldedCard("All figures, in total", () => figureList(results.total)),
  ];
}
