// How things came out, in the terminal's own words.
import { html } from "./dom.js";
import { outcomeColour } from "./theme.js";

/** @type {[string, string][]} */
export const OUTCOME_KEYS = [
  ["hit", "Hit"],
  ["miss", "Miss"],
];

/** @param {{hit: boolean, outcome?: string} | undefined} attempt */
export function outcomeBadge(attempt, isBrief = false) {
  if (!attempt?.outcome) return "–";
  const miss = isBrief ? attempt.outcome.split(":")[0] : attempt.outcome;
  const text = attempt.hit ? attempt.outcome : miss.replace(/(?<=\d) /g, "\u00a0");
  const badge = html("span", `outcome ${outcomeColour(attempt)}`, text);
  badge.title = attempt.outcome;
  return badge;
}

/**
 * @param {"hit" | "miss" | "accent"} tone
 * @param {string} headline
 */
export function verdict(tone, headline, details = "") {
  const text = details.trim() && html("pre", "", details.trimEnd());
  return html("section", `card verdict ${tone}`, html("h2", "", headline), text);
}

/**
 * What a reader must know to take the figures rightly.
 * @param {string[]} sentences
 */
export function notes(sentences) {
  const items = sentences.map((sentence) => html("li", "", sentence));
  return items.length > 0 && html("ul", "notes", ...items);
}
