// A lane of marks for each type of event, under the scrubber.
import { html, svg } from "../ui/dom.js";
import { labelOf } from "../ui/figures.js";

const LANE_STEPS = 1000;

/** @type {Record<string, string | undefined>} */
const LANE_COLOURS = {
  hit: "hit",
  kill: "hit",
  deflect: "hit",
  block: "hit",
  hitTaken: "miss",
  explode: "miss",
  tracking: "miss",
  release: "accent",
  launch: "accent",
  lock: "accent",
};

/**
 * Such as "axe, target dummy, right hand".
 * @param {RunEvent} event
 */
export function eventDetails(event) {
  const { type, ...fields } = event;
  return Object.entries(fields)
    .flatMap(([key, value]) => {
      const words = [value].flat().filter((part) => typeof part === "string");
      if (words.length === 0) return [];
      const text = words.join(" ");
      if (key === "hand") return `${text} hand`;
      return ["item", "items", "part", type].includes(key)
        ? text
        : `${key === "other" ? "on" : key} ${text}`;
    })
    .join(", ");
}

/**
 * @param {RunEvent[]} events of one type
 * @param {number} count in the whole run
 * @param {number} duration
 * @param {(time: number) => void} seek
 */
function lane(events, count, duration, seek) {
  const { type } = events[0];
  const steps = new Set(events.map(({ time }) => Math.round((LANE_STEPS * time) / duration)));
  const marks = svg("path", { d: [...steps].map((step) => `M${step} 0v1`).join("") });
  const strip = svg("svg", { viewBox: `0 0 ${LANE_STEPS} 1`, preserveAspectRatio: "none" }, marks);
  strip.style.stroke = `var(--${LANE_COLOURS[type] ?? "muted"})`;
  /** @param {MouseEvent} pointer */
  const nearest = ({ clientX }) => {
    const { left, width } = strip.getBoundingClientRect();
    /** @param {RunEvent} event */
    const gap = (event) => Math.abs(event.time - (duration * (clientX - left)) / width);
    return events.reduce((best, event) => (gap(event) < gap(best) ? event : best));
  };
  const name = html("span", "", labelOf(type), html("small", "", `${count}`));
  const element = html("div", "lane", name, strip);
  element.onclick = (pointer) => seek(nearest(pointer).time);
  element.onmousemove = (pointer) => {
    const event = nearest(pointer);
    element.title = `${event.time.toFixed(3)} s: ${eventDetails(event)}`;
  };
  return element;
}

/**
 * @param {Take} take
 * @param {number} duration
 * @param {(time: number) => void} seek
 */
export function eventLanes({ events, eventCounts }, duration, seek) {
  const lanes = Object.entries(eventCounts).map(([type, count]) => {
    const ofType = events.filter((event) => event.type === type);
    return ofType.length > 0 && lane(ofType, count, duration || 1, seek);
  });
  return html("div", "lanes", ...lanes);
}
