// What each thing looks like, at a scale of 1.
import * as THREE from "three";
import { glow, groupOf, hairline, matte, piece } from "./parts.js";
import { ringGeometry, rodGeometry, shapeGeometry } from "./parts.js";

/** @param {number} radius */
export function ballGeometry(radius) {
  return shapeGeometry([0, 0, 0], radius);
}

/**
 * @param {Look} look
 * @param {string} name
 */
function plainModel({ half, radius, plane }, name, opacity = 1) {
  if (plane) return groupOf();
  const geometry = shapeGeometry(half, radius);
  const model = groupOf(piece(geometry, matte(name, opacity)));
  if (radius === 0 && opacity < 1) {
    model.add(new THREE.LineSegments(new THREE.EdgesGeometry(geometry), hairline(name, 0.9)));
  }
  return model;
}

/**
 * @param {number} back
 * @param {number} tip
 * @param {number} radius
 */
function shaftModel(back, tip, radius) {
  const neck = tip - 12 * radius;
  return groupOf(
    piece(rodGeometry(back, neck, radius), matte("item")),
    piece(rodGeometry(neck, tip, 2.5 * radius, 0), matte("steel")),
  );
}

function bowModel() {
  const tips = [-0.5, 0.5].map((y) => new THREE.Vector3(0, y, 0.15));
  const limbs = new THREE.QuadraticBezierCurve3(tips[0], new THREE.Vector3(0, 0, -0.15), tips[1]);
  const cord = new THREE.BufferGeometry().setFromPoints([tips[0], new THREE.Vector3(), tips[1]]);
  const string = Object.assign(new THREE.Line(cord, hairline("ink")), { name: "string" });
  return groupOf(piece(new THREE.TubeBufferGeometry(limbs, 16, 0.014), matte("item")), string);
}

/**
 * @param {Look} look
 * @param {Scenery["sizes"]} sizes
 */
function saberModel({ id }, sizes) {
  const radius = Math.max(sizes["saber.radius"], 0.012);
  const blade = piece(rodGeometry(0, sizes["saber.length"], radius), glow(bladeColour(id)));
  blade.name = "blade";
  return groupOf(piece(rodGeometry(-0.12, 0.1, 0.02), matte("steel")), blade);
}

/** @param {string} id */
export function bladeColour(id) {
  return /left/i.test(id) ? "left" : "right";
}

/**
 * @param {Look} look
 * @param {Scenery["sizes"]} sizes
 */
function itemModel(look, sizes) {
  if (look.kind === "saber") return saberModel(look, sizes);
  switch (look.ownShape ? "" : look.kind) {
    case "spear":
      return shaftModel(-look.half[2], look.half[2], 0.015);
    case "arrow":
      return shaftModel(-0.6, 0, 0.007);
    case "bolt":
      return groupOf(piece(rodGeometry(-0.25, 0, 0.004, 0.014), glow("miss")));
    case "flag":
      // A shrunken player stands where it is, so its box would hide them.
      return groupOf(
        piece(shapeGeometry([0, 0.04, 0], 0.001), matte("steel"), [-0.01, 0, 0.01]),
        piece(shapeGeometry([0.01, 0.007, 0.0005], 0), matte("left"), [-0.02, 0.033, 0.01]),
      );
    case "bow":
      return bowModel();
    case "axe":
      return groupOf(
        piece(rodGeometry(-0.15, 0.15, 0.014), matte("item")),
        piece(shapeGeometry([0.008, 0.06, 0.04], 0), matte("steel"), [0, -0.02, 0.11]),
      );
    default:
      return plainModel(look, look.kind === "bomb" ? "steel" : "item");
  }
}

/**
 * @param {Look} look
 * @param {Scenery["sizes"]} sizes
 */
export function modelOf(look, sizes) {
  switch (look.role) {
    case "item":
      return itemModel(look, sizes);
    case "target":
      return plainModel(look, "target");
    case "volume":
      return plainModel(look, "accent", look.kind === "button" ? 0.7 : 0.08);
    case "light":
      return groupOf(piece(ballGeometry(0.012), glow("target")));
    default:
      return plainModel(look, "solid", look.role === "lid" ? 0.8 : 0.35);
  }
}

/**
 * The player and their marks, whose ids are reserved; undefined for any other id.
 * @param {string} id
 */
export function playerModel(id) {
  const [device, part] = id.split("#");
  if (id === "head") {
    const visor = piece(shapeGeometry([0.085, 0.04, 0.04], 0), matte("visor"), [0, 0, -0.02]);
    return groupOf(piece(ballGeometry(0.1), matte("player"), [0, 0, -0.09]), visor);
  }
  if (id === "rig") return groupOf(piece(ringGeometry(0.97), glow("player", 0.7)));
  if (device !== "left" && device !== "right") return undefined;
  switch (part) {
    case "reticle":
      return groupOf(piece(ballGeometry(0.06), glow(device, 0.6)));
    case "rawReticle":
      return groupOf(piece(ballGeometry(0.02), glow("ink")));
    case "anchor":
      return groupOf(piece(ballGeometry(0.05), glow(device, 0.5)));
    case "follower":
      return groupOf(piece(ballGeometry(0.05), matte(device, 0.4)));
    default:
      return groupOf(
        piece(ballGeometry(0.04), matte(device, 0.6)),
        piece(rodGeometry(0.04, 0.08, 0.012, 0.002), matte(device)),
      );
  }
}
