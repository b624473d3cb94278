// The page that says why one attempt hit or missed.
import { Curves } from "../charts/curves.js";
import { Replay } from "../replay/replay.js";
import { arcModel } from "../scene/arcs.js";
import { emptyGroup, groupOf, toPoint } from "../scene/parts.js";
import { beside, card, columns, html, tabs } from "../ui/dom.js";
import { figureTiles, numberIn } from "../ui/figures.js";
import { Table, figureColumn } from "../ui/table.js";
import { outcomeColour } from "../ui/theme.js";
import { OUTCOME_KEYS, outcomeBadge, verdict } from "../ui/verdict.js";

/**
 * @param {Figures} results
 * @returns {TrialSet[]}
 */
function trialSetsOf(results) {
  const members = /** @type {(TrialSet | null)[]} */ (Object.values(results));
  return members.flatMap((member) => (member?.applies ? member : []));
}

/** @param {TrialSet} set */
function nameOfSet({ key, alternative }) {
  return key ?? alternative?.key ?? "Moment of release";
}

/** @param {Trial} trial */
function nameOfTrial({ offset, value }) {
  if (offset === undefined) return `${value}`;
  const size = `${Math.abs(1000 * offset).toFixed(0)} ms`;
  return offset === 0 ? "on time" : `${size} ${offset < 0 ? "earlier" : "later"}`;
}

/** @param {TrialSet} set */
function flownTrials({ trials = [], windows = [], alternative }) {
  const all = [...trials, ...windows.map(({ middle }) => middle), alternative];
  return all.flatMap((trial) => (trial?.arc?.length ? { ...trial, arc: trial.arc } : []));
}

/**
 * Lets the reader lay each set's arcs over the attempt's own.
 * @param {Replay} replay
 * @param {TrialSet[]} sets
 */
function arcChooser(replay, sets) {
  const arcs = groupOf();
  replay.set.stage.scene.add(arcs);
  const flown = sets.filter((set) => flownTrials(set).length > 0);
  /** @param {number} index */
  const choose = (index) => {
    const trials = flownTrials(flown[index]).sort((a, b) => +b.hit - +a.hit);
    emptyGroup(arcs);
    for (const trial of trials) arcs.add(arcModel(trial.arc, outcomeColour(trial)));
    replay.set.labels = trials.map((trial) => ({
      text: nameOfTrial(trial),
      point: toPoint(trial.arc[trial.arc.length - 1]),
      tone: outcomeColour(trial),
    }));
    replay.set.show(replay.time);
  };
  if (flown.length === 0) return "";
  choose(0);
  const label = html("small", "", "Thin arcs: the same attempt with another");
  return html("div", "controls", label, tabs(flown.map(nameOfSet), choose));
}

/** @param {TrialSet} set of numbers or of moments */
function scanCard(set) {
  const { key, value, trials = [], windows = [] } = set;
  const factor = key ? 1 : 1000;
  const now = key ? Number(value) : 0;
  /** @param {Trial[]} some */
  const pointsOf = (some) =>
    some.flatMap(({ value: at, offset, missDistance }) =>
      missDistance === null
        ? []
        : [/** @type {Pair} */ ([factor * Number(at ?? offset), missDistance])],
    );
  const ofNote = [now, ...windows.flatMap(({ from, to }) => [from, to])];
  const [low, high] = [Math.min(...ofNote), Math.max(...ofNote)];
  const margin = key && windows.length > 0 ? high - low || Infinity : Infinity;
  const shown = trials.filter(
    (trial) => !key || Math.abs(Number(trial.value) - (low + high) / 2) <= 2 * margin,
  );
  const curves = new Curves({
    x: key ? { title: key } : { title: "Earlier or later", unit: "ms" },
    y: { title: "Miss distance", unit: "m", min: 0 },
    series: [
      {
        label: "Miss distance",
        colour: "accent",
        style: key ? "line" : "joined",
        points: pointsOf(shown),
      },
    ],
    rule: { at: now, label: key ? `Now ${now}` : "As released" },
    spans: windows.map(({ from, to }) => [factor * from, factor * to]),
  });
  const caption = windows.length > 0 ? "It hits where the chart is shaded." : "None of these hits.";
  return card(nameOfSet(set), caption, curves.element);
}

/** @param {TrialSet} set of words */
function choiceCard(set) {
  const trials = set.trials ?? [];
  /** @type {Table<Trial>} */
  const table = new Table(
    [
      { title: "Value", value: (trial) => trial.value },
      figureColumn("releaseSpeed", "Speed"),
      figureColumn("releaseAngle", "Angle"),
      { title: "Outcome", value: (trial) => trial.missDistance, show: outcomeBadge },
    ],
    trials,
  );
  table.mark(trials.find(({ value }) => value === set.value));
  return card(nameOfSet(set), "The one in use is highlighted.", table.element);
}

/** @param {ExplainPage["findings"]} findings */
function findingsCard(findings) {
  const entries = findings.map(({ topic, text, applies }) =>
    html("div", applies ? "" : "idle", html("dt", "", topic), html("dd", "", text)),
  );
  const caption = "Each comes from running it again.";
  return card("Findings", caption, html("dl", "findings", ...entries));
}

/** @param {ExplainPage} page */
export function explainPage({ results, headline, findings, take }) {
  const attempts = take.attempts.filter(({ attempt }) => attempt === results.attempt);
  const replay = new Replay({ ...take, attempts }, { keys: OUTCOME_KEYS });
  replay.goTo(attempts[0], 0.5);
  const sets = trialSetsOf(results);
  replay.element.append(arcChooser(replay, sets));
  const keys = [
    "missDistance",
    "errorLong",
    "errorRight",
    "errorUp",
    "releaseSpeed",
    "releaseAngle",
  ];
  const cards = sets
    .filter(({ trials }) => trials)
    .map((set) => (typeof set.value === "string" ? choiceCard(set) : scanCard(set)));
  return [
    verdict(outcomeColour(attempts[0]), headline),
    figureTiles(
      results,
      keys.filter((key) => !Number.isNaN(numberIn(results, key))),
    ),
    beside(replay.element, findingsCard(findings)),
    columns(...cards),
  ];
}
