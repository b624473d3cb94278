// What the camera should take in, and from where.
import * as THREE from "three";
import { poseAt, toPoint } from "./parts.js";

const MOMENTS = 12;

/**
 * The corners of a cube about a point.
 * @param {THREE.Vector3} point
 * @param {number} reach
 */
export function around(point, reach) {
  const signs = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
    [1, 2, 4].map((bit) => (bits & bit ? 1 : -1)),
  );
  return signs.map(([x, y, z]) => new THREE.Vector3(x, y, z).multiplyScalar(reach).add(point));
}

/**
 * How far it reaches from its centre along any of its axes.
 * @param {Look} look
 */
export function reachOf({ half, radius }) {
  return Math.max(...half) + radius;
}

/**
 * From behind the right shoulder of someone who faces that way.
 * @param {THREE.Vector3} heading
 */
export function overShoulder(heading, degreesAside = 55) {
  const behind = heading.clone().setY(0).negate();
  if (behind.lengthSq() < 1e-12) behind.set(0, 0, 1);
  const up = new THREE.Vector3(0, 1, 0);
  return behind.normalize().applyAxisAngle(up, THREE.Math.degToRad(degreesAside)).setY(0.36);
}

/**
 * Each flight, unless it strays far beyond the others.
 * @param {Triple[][]} arcs
 */
export function usualFlights(arcs) {
  /** @param {Triple[]} arc */
  const span = (arc) => toPoint(arc[0]).distanceTo(toPoint(arc[arc.length - 1]));
  const median = arcs.map(span).sort((a, b) => a - b)[Math.floor(arcs.length / 2)];
  return arcs.flatMap((arc) => (span(arc) <= 1.5 * median ? arc.map(toPoint) : []));
}

/**
 * Where a thing is at some moments of its life, evenly spread from its start.
 * @param {import("./film.js").Clip} clip
 * @param {number} moments
 * @param {number} reach
 */
function placesOf(clip, moments, reach) {
  return Array.from({ length: moments }, (_, moment) => {
    const { point, scale } = poseAt(
      clip,
      clip.first + (moment / moments) * (clip.last - clip.first),
    );
    return around(point, reach * scale);
  }).flat();
}

/**
 * The targets, the items where they start, the flights, and the player unless they change size: a
 * giant would leave the board too small to see.
 * @param {import("./cast.js").Cast} cast
 */
export function actionOf(cast) {
  const { film, take } = cast;
  const rig = film.find("rig", 0);
  const showsPlayer = rig?.isSteady("scale");
  const showsItems = showsPlayer || take.attempts.length === 0;
  const points = film.clips.flatMap((clip) => {
    const look = cast.lookOf(clip.id);
    const isHeld = clip.stateAt(0) === "held";
    if (look?.role === "target") return placesOf(clip, 2, reachOf(look));
    if (look?.role === "item" && clip.first === 0 && showsItems && (showsPlayer || !isHeld)) {
      return placesOf(clip, 1, look.kind === "saber" ? take.sizes["saber.length"] : reachOf(look));
    }
    const isPlayer = ["head", "left", "right"].includes(clip.id);
    return isPlayer && showsPlayer ? placesOf(clip, MOMENTS, 0.2) : [];
  });
  const head = film.find("head", 0);
  if (rig && head && showsPlayer) points.push(poseAt(head, 0).point.setY(rig.valueAt("y", 0)));
  const arcs = take.attempts.slice(0, 50).map((attempt) => film.arcOf(attempt));
  const all = points.concat(usualFlights(arcs));
  return all.length > 0 ? all : around(new THREE.Vector3(), 1);
}

/**
 * The way that the attempts go, or else forward.
 * @param {{releaseVelocity: Triple}[]} attempts
 */
export function headingOf(attempts) {
  return attempts.reduce(
    (sum, attempt) => sum.add(toPoint(attempt.releaseVelocity).normalize()),
    new THREE.Vector3(0, 0, -0.01),
  );
}
