// The pages of a diff and of a check.
import { Curves } from "../charts/curves.js";
import { Replay } from "../replay/replay.js";
import { dotModel } from "../scene/arcs.js";
import { stroke, toPoint, wideLine } from "../scene/parts.js";
import { beside, card, columns, fill, html } from "../ui/dom.js";
import { figure, figureTiles, tile } from "../ui/figures.js";
import { Table, textColumn } from "../ui/table.js";
import { outcomeBadge, verdict } from "../ui/verdict.js";

const MOST_GOLDEN_MARKS = 200;

/**
 * @param {Replay} replay of the later run
 * @param {Attempt[]} earlier
 * @param {[string, string]} titles
 */
function pairedAttemptCard(replay, earlier, titles) {
  const sides = [earlier, replay.take.attempts];
  const count = Math.max(earlier.length, replay.take.attempts.length);
  const rows = Array.from({ length: count }, (_, index) => sides.map((side) => side.at(index)));
  /** @type {import("../ui/table.js").Column<(Attempt | undefined)[]>[]} */
  const outcomes = titles.map((title, side) => ({
    title,
    value: (pair) => pair[side]?.outcome,
    show: (pair) => outcomeBadge(pair[side], true),
  }));
  const table = new Table(
    [{ title: "#", value: ([a, b]) => (a ?? b)?.attempt, className: "number" }, ...outcomes],
    rows,
    ([a, b]) => (b ? replay.goTo(b, 1) : replay.seek(a?.time ?? 0)),
  );
  replay.watch(({ attempt }) => table.mark(rows[attempt - 1]));
  return count > 0 && card("Attempts", "Click one to go to its end.", table.element);
}

/**
 * @param {DiffPage} page
 * @param {Replay} replay
 */
function deviationCard({ deviation, results: { first } }, replay) {
  const curves = new Curves({
    x: { title: "Time", unit: "s", min: 0, max: deviation.at(-1)?.[0] },
    y: { title: "Deviation", unit: "m", min: 0 },
    series: [{ label: "Deviation", colour: "accent", style: "line", points: deviation }],
    rule: first ? { at: first.time, label: "First difference" } : undefined,
    choose: (time) => replay.seek(time),
  });
  const caption = "The widest gap between a moving thing in A and in B. Click to go there.";
  return deviation.length > 0 && card("Deviation over time", caption, curves.element);
}

/** @param {DiffPage} page */
function diffTiles({ results: { first, largest }, a, b }) {
  /** @param {Take} take */
  const score = ({ attempts }) =>
    `${attempts.filter(({ hit }) => hit).length} of ${attempts.length}`;
  const hasAttempts = a.attempts.length + b.attempts.length > 0;
  return html(
    "div",
    "tiles",
    first && tile("First difference", figure(first, "time"), `tick ${first.tick}`),
    first && tile("In", first.thing ?? "the run", first.field),
    largest && tile("Largest deviation", figure(largest, "distance"), largest.thing),
    hasAttempts && tile("Hits in A", score(a)),
    hasAttempts && tile("Hits in B", score(b)),
  );
}

/** @param {DiffPage} page */
export function diffPage(page) {
  const { results, names } = page;
  const replay = new Replay(page.b, {
    earlier: page.a,
    keys: [
      ["before", `A: ${names[0]}`],
      ["accent", `B: ${names[1]}`],
    ],
  });
  replay.seek(results.first?.time ?? 0);
  const agreement = results.tolerance === null ? "are identical" : "agree within the tolerance";
  return [
    diffTiles(page),
    beside(replay.element, pairedAttemptCard(replay, page.a.attempts, ["A", "B"])),
    columns(
      deviationCard(page, replay),
      results.same
        ? verdict("hit", `The replays ${agreement}`, page.comparisonText)
        : verdict("miss", "The replays differ", page.comparisonText),
    ),
  ];
}

/**
 * A golden holds no arcs: only where each attempt ended, which is joined to where it ends now.
 * @param {Replay} replay
 * @param {Attempt[]} golden
 */
function markGolden(replay, golden) {
  const { stage } = replay.set;
  for (const [index, { endPosition }] of golden.slice(0, MOST_GOLDEN_MARKS).entries()) {
    const ends = [endPosition, replay.take.attempts.at(index)?.endPosition ?? endPosition];
    const link = ends[0].some((value, axis) => value !== ends[1][axis]);
    stage.scene.add(dotModel(endPosition, "before", 8));
    if (link) stage.scene.add(wideLine(ends.map(toPoint), stroke("before", 1.25, 0.7)));
  }
  replay.watch(({ attempt }) => {
    const place = golden.at(attempt - 1)?.endPosition;
    replay.set.labels = place ? [{ text: `golden ${attempt}`, point: toPoint(place) }] : [];
  });
}

/**
 * @param {Failure} failure
 * @param {CheckRow} row
 */
function failureView({ take, golden, comparisonText = "" }, { path, messages, comparison }) {
  const words = verdict("miss", path, [...messages, comparisonText].join("\n"));
  if (!take) return [words];
  /** @type {[string, string][]} */
  const keys = [
    ["hit", "Hits now"],
    ["miss", "Misses now"],
    ["before", "Where the golden's ended"],
  ];
  const replay = new Replay(take, { keys: take.attempts.length > 0 ? keys : [] });
  markGolden(replay, golden ?? []);
  const changed = take.attempts.find(({ attempt }) => attempt === comparison?.attempts[0]?.attempt);
  if (changed) replay.goTo(changed, 1);
  else replay.seek(comparison?.firstSecond ?? 0);
  return [
    beside(replay.element, pairedAttemptCard(replay, golden ?? [], ["Golden", "Now"])),
    words,
  ];
}

/** @param {CheckPage} page */
export function checkPage({ results, failures }) {
  const detail = html("div", "stack");
  /** @type {Map<CheckRow, HTMLElement[]>} */
  const views = new Map();
  /** @param {CheckRow} row */
  const choose = (row) => {
    const failure = failures.find(({ path }) => path === row.path);
    if (!failure) return;
    views.set(row, views.get(row) ?? failureView(failure, row));
    fill(detail, views.get(row) ?? []);
    table.mark(row);
  };
  /** @param {CheckRow} row */
  const isFine = ({ status }) => status !== "failed" && status !== "error";
  const rows = [...results.rows].sort((a, b) => +isFine(a) - +isFine(b));
  /** @type {Table<CheckRow>} */
  const table = new Table(
    [
      {
        ...textColumn("status"),
        className: "",
        show: (row) =>
          row.status === "skipped"
            ? row.status
            : outcomeBadge({ hit: isFine(row), outcome: row.status }),
      },
      textColumn("path"),
      { title: "Notes", value: (row) => row.messages.join(" "), className: "text" },
    ],
    rows,
    choose,
  );
  if (rows.length > 0) choose(rows[0]);
  table.element.classList.add("short");
  return [
    figureTiles(results, ["failed", "error", "passed", "updated", "skipped"]),
    results.ok && verdict("hit", "Nothing failed"),
    card("Files", failures.length > 0 ? "Click a failure to see it." : "", table.element),
    detail,
  ];
}
