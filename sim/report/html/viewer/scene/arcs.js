// The line of a flight.
import { groupOf, stroke, toPoint, wideLine } from "./parts.js";

/**
 * A dot of a steady size on the screen.
 * @param {Triple} place
 * @param {string} name
 * @param {number} width
 */
export function dotModel(place, name, width) {
  return wideLine([toPoint(place), toPoint(place).addScalar(1e-4)], stroke(name, width));
}

/**
 * A bold one also has its shadow on the ground, which shows where it is in depth.
 * @param {Triple[]} places
 * @param {string} name
 * @param {{isBold?: boolean, groundHeight?: number}} how
 */
export function arcModel(places, name, { isBold = false, groundHeight } = {}) {
  const points = places.map(toPoint);
  const model = groupOf(
    wideLine(points, isBold ? stroke(name, 3.5) : stroke(name, 1.5, 0.55)),
    dotModel(places[places.length - 1], name, isBold ? 10 : 6),
  );
  if (isBold && groundHeight !== undefined) {
    const shadow = points.map((point) => point.clone().setY(groundHeight));
    model.add(wideLine(shadow, stroke("muted", 1.5, 0.35)));
  }
  return model;
}
