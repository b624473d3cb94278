// The page of one run or replay.
import { Curves } from "../charts/curves.js";
import { hasLanded, landingPlot, landingReach } from "../charts/landings.js";
import { Replay } from "../replay/replay.js";
import { eventDetails } from "../replay/timeline.js";
import { lastUpTo } from "../scene/film.js";
import { beside, card, columns, foldedCard, html } from "../ui/dom.js";
import { figureList, figureTiles, headlineKeys, labelOf } from "../ui/figures.js";
import { Table } from "../ui/table.js";
import { outcomeColour } from "../ui/theme.js";
import { OUTCOME_KEYS, notes, outcomeBadge, verdict } from "../ui/verdict.js";

const MOST_SPEED_CURVES = 40;

/** @type {import("../ui/table.js").Column<{time: number}>} */
const TIME_COLUMN = {
  title: "Time",
  value: (row) => row.time,
  show: (row) => `${row.time.toFixed(2)} s`,
  className: "number",
};

/** @param {Replay} replay */
function attemptCard(replay) {
  const table = new Table(
    [
      { title: "#", value: (attempt) => attempt.attempt, className: "number" },
      TIME_COLUMN,
      { title: "Outcome", value: (attempt) => attempt.outcome, show: outcomeBadge },
    ],
    replay.take.attempts,
    (attempt) => replay.goTo(attempt),
  );
  replay.watch((attempt) => table.mark(attempt));
  return card("Attempts", "Click one to go to its release.", table.element);
}

/** @param {Replay} replay */
function eventTable(replay) {
  const { events, eventCounts } = replay.take;
  const total = Object.values(eventCounts).reduce((sum, count) => sum + count, 0);
  const table = new Table(
    [
      TIME_COLUMN,
      { title: "Event", value: (event) => labelOf(event.type) },
      { title: "Details", value: eventDetails, className: "text" },
    ],
    events,
    (event) => replay.seekTick(event.tick),
  );
  replay.onTick = (tick) =>
    table.mark(events[lastUpTo(events.length, (at) => events[at].tick, tick)]);
  if (events.length < total) table.element.append(html("small", "", `A sample of ${total}.`));
  return table.element;
}

/** @param {Replay} replay */
function landingCard(replay) {
  const landings = replay.take.attempts.filter(hasLanded);
  if (landings.length === 0) return null;
  const looks = [...new Set(landings.map(({ intended }) => intended))].map((id) =>
    replay.set.cast.lookOf(id ?? ""),
  );
  const shapes = new Set(looks.map((look) => [look?.half, look?.radius, look?.rotation].join()));
  const target = shapes.size === 1 ? looks[0] : undefined;
  const reach = landingReach(landings, target);
  const plot = landingPlot(landings, { reach, target, choose: (one) => replay.goTo(one, 1) });
  replay.watch(plot.mark);
  const caption = "Where each item's centre passes its target, as the player sees it.";
  return card("Landing points", caption, plot.element);
}

/** @param {Replay} replay */
function handSpeedCard(replay) {
  const attempts = replay.take.attempts.filter(({ handSpeeds }) => handSpeeds?.length);
  if (attempts.length === 0) return null;
  const stride = Math.ceil(attempts.length / MOST_SPEED_CURVES);
  const others = attempts.filter((_, index) => index % stride === 0);
  /**
   * @param {Attempt} [chosen]
   * @returns {import("../charts/curves.js").Plot}
   */
  const plotOf = (chosen) => ({
    x: { title: "Time from the release", unit: "ms", min: -400, max: 200 },
    y: { title: "Hand speed", unit: "m/s", min: 0 },
    rule: { at: 0, label: "Release" },
    series: (chosen ? [chosen, ...others] : others).map((attempt, index) => ({
      label: `Attempt ${attempt.attempt}`,
      colour: outcomeColour(attempt),
      style: chosen && index === 0 ? "line" : "faint",
      points: (attempt.handSpeeds ?? []).map(([time, speed]) => [1000 * time, speed]),
    })),
  });
  const curves = new Curves(plotOf());
  replay.watch((attempt) => curves.show(plotOf(attempt)));
  const caption = "As tracked, from sample to sample. The attempt in the replay is bold.";
  return card("Hand speed around each release", caption, curves.element);
}

/** @param {RunPage} page */
function replayVerdict({ results, comparisonText }) {
  if (comparisonText === undefined) return null;
  if (results.verified === null) {
    return verdict("accent", "What would have differed from the recording", comparisonText);
  }
  return results.verified
    ? verdict("hit", "Verified: every tick is as it was recorded")
    : verdict("miss", "This run differs from the recording", comparisonText);
}

/**
 * Opens where there is something to see: in the first flight, or at the first event of note.
 * @param {Replay} replay
 */
function openAtAction(replay) {
  const { attempts, events } = replay.take;
  const telling = /^(hit|deflect|block|push|grab|job)$/;
  const event = events.find(({ type, tick }) => tick > 0 && telling.test(type));
  if (attempts.length > 0) replay.goTo(attempts[0], 0.5);
  else if (event) replay.seekTick(event.tick);
}

/** @param {RunPage} page */
export function runPage(page) {
  const { take, results } = page;
  const hasAttempts = take.attempts.length > 0;
  const replay = new Replay(take, { keys: hasAttempts ? OUTCOME_KEYS : [] });
  const side = hasAttempts
    ? attemptCard(replay)
    : take.events.length > 0 && card("Events", "Click one to go there.", eventTable(replay));
  if (page.from > 0) replay.seek(page.from);
  else openAtAction(replay);
  const cautions = [
    results.releasesInferred && "Releases were inferred from the motion, and may be a sample off.",
    take.film.tolerance > 0.002 &&
      `To keep this page small, the replay is drawn to within ${+take.film.tolerance.toFixed(3)} m.`,
  ];
  return [
    figureTiles(results, headlineKeys([results])),
    notes(cautions.filter((caution) => typeof caution === "string")),
    replayVerdict(page),
    beside(replay.element, side),
    columns(landingCard(replay), handSpeedCard(replay)),
    hasAttempts && foldedCard("Events", () => eventTable(replay)),
    foldedCard("All figures", () => figureList(results)),
  ];
}
