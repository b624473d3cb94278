// The stuff that scenes are built of. three.js is right-handed, so forward is -Z from here on.
import * as THREE from "three";
import { LineMaterial } from "three/examples/jsm/lines/LineMaterial";
import { LineSegments2 } from "three/examples/jsm/lines/LineSegments2";
import { LineSegmentsGeometry } from "three/examples/jsm/lines/LineSegmentsGeometry";
import { colour, withTheme } from "../ui/theme.js";

/** @type {Map<string, unknown>} */
const sharedParts = new Map();

/** The size of the canvas that is being drawn, which wide lines need. */
export const canvasSize = new THREE.Vector2(1, 1);

/**
 * @template Part
 * @param {unknown[]} description
 * @param {() => Part} make
 */
function shared(description, make) {
  const key = description.join();
  if (!sharedParts.has(key)) sharedParts.set(key, make());
  return /** @type {Part} */ (sharedParts.get(key));
}

/** @param {Triple} place in Unity's frame */
export function toPoint([x, y, z]) {
  return new THREE.Vector3(x, y, -z);
}

/** @param {number[]} rotation in Unity's frame */
export function toTurn([x, y, z, w]) {
  return new THREE.Quaternion(-x, -y, z, w).normalize();
}

/**
 * @param {import("./film.js").Clip} clip
 * @param {number} tick
 */
export function poseAt(clip, tick) {
  return {
    point: toPoint(clip.placeAt(tick)),
    turn: toTurn(["qx", "qy", "qz", "qw"].map((name) => clip.valueAt(name, tick))),
    scale: clip.valueAt("scale", tick),
  };
}

/**
 * @template {THREE.Material & {color: THREE.Color}} Material
 * @param {Material} material
 * @param {string} name
 * @param {number} opacity
 */
function painted(material, name, opacity) {
  withTheme(() => material.color.set(colour(name)));
  const transparent = opacity < 1;
  return Object.assign(material, { opacity, transparent, depthWrite: !transparent, fog: false });
}

/** @param {string} name */
export function matte(name, opacity = 1) {
  const make = () => painted(new THREE.MeshLambertMaterial(), name, opacity);
  return shared(["matte", name, opacity], make);
}

/**
 * Unshaded, and seen from both sides.
 * @param {string} name
 */
export function glow(name, opacity = 1) {
  const make = () => new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
  return shared(["glow", name, opacity], () => painted(make(), name, opacity));
}

/** @param {string} name */
export function hairline(name, opacity = 1) {
  const make = () => painted(new THREE.LineBasicMaterial(), name, opacity);
  return shared(["hairline", name, opacity], make);
}

/**
 * @param {string} name
 * @param {number} width in pixels
 */
export function stroke(name, width, opacity = 1) {
  return shared(["stroke", name, width, opacity], () => {
    const material = new LineMaterial({ linewidth: width });
    material.uniforms.resolution.value = canvasSize;
    material.uniforms.opacity.value = opacity;
    return painted(material, name, opacity);
  });
}

/**
 * A line of a steady width on the screen.
 * @param {THREE.Vector3[]} points
 * @param {LineMaterial} material
 */
export function wideLine(points, material) {
  const ends = points
    .slice(1)
    .flatMap((point, at) => [...points[at].toArray(), ...point.toArray()]);
  return new LineSegments2(new LineSegmentsGeometry().setPositions(ends), material);
}

/**
 * A box, a sphere or a capsule along Y.
 * @param {Triple} half
 * @param {number} radius
 * @returns {THREE.BufferGeometry}
 */
export function shapeGeometry([x, y, z], radius) {
  return shared(["shape", x, y, z, radius], () => {
    if (radius === 0) return new THREE.BoxBufferGeometry(2 * x, 2 * y, 2 * z);
    // With an odd number of bands, the middle one stretches into the capsule's side.
    const geometry = new THREE.SphereBufferGeometry(radius, 28, 19);
    const corners = geometry.getAttribute("position");
    for (let index = 0; index < corners.count; index++) {
      corners.setY(index, corners.getY(index) + Math.sign(corners.getY(index)) * y);
    }
    return geometry;
  });
}

/**
 * A rod along Z, which may taper to its forward end.
 * @param {number} from metres forward
 * @param {number} to
 * @param {number} radius
 */
export function rodGeometry(from, to, radius, tipRadius = radius) {
  return shared(["rod", from, to, radius, tipRadius], () =>
    new THREE.CylinderBufferGeometry(tipRadius, radius, to - from, 20)
      .rotateX(-Math.PI / 2)
      .translate(0, 0, -(from + to) / 2),
  );
}

/**
 * A flat ring of radius 1, lying level.
 * @param {number} hole
 */
export function ringGeometry(hole) {
  const make = () => new THREE.RingBufferGeometry(hole, 1, 48).rotateX(-Math.PI / 2);
  return shared(["ring", hole], make);
}

/**
 * @param {THREE.BufferGeometry} geometry
 * @param {THREE.Material} material
 * @param {Triple} place in Unity's frame
 */
export function piece(geometry, material, place = [0, 0, 0]) {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.copy(toPoint(place));
  return mesh;
}

/** @param {THREE.Object3D[]} parts */
export function groupOf(...parts) {
  const group = new THREE.Group();
  for (const part of parts) group.add(part);
  return group;
}

/**
 * Removes its children, and frees the lines among them, which are never shared.
 * @param {THREE.Object3D} group
 */
export function emptyGroup(group) {
  group.traverse((part) => part instanceof LineSegments2 && part.geometry.dispose());
  for (const child of [...group.children]) group.remove(child);
}
