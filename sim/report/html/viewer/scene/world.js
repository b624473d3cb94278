// What never moves: the ground with its grid, walls and volumes.
import * as THREE from "three";
import { roundStep } from "../charts/landings.js";
import { modelOf } from "./models.js";
import { glow, groupOf, hairline, piece, ringGeometry, toPoint, toTurn } from "./parts.js";

const GRID_LINES = 60;

/**
 * The ground hides nothing, as a giant stands far below the board that they play on.
 * @param {boolean} isSolid
 * @param {number} step
 */
function groundModel(isSolid, step) {
  const reach = GRID_LINES * step;
  const ends = [];
  for (let line = -GRID_LINES; line <= GRID_LINES; line++) {
    // Short pieces, as the fog is worked out at their ends.
    for (let from = -reach; from < reach; from += reach / 10) {
      const [across, to] = [line * step, from + reach / 10];
      ends.push(across, 0, from, across, 0, to, from, 0, across, to, 0, across);
    }
  }
  const lines = new THREE.BufferGeometry();
  lines.setAttribute("position", new THREE.Float32BufferAttribute(ends, 3));
  const grid = new THREE.LineSegments(lines, hairline("grid"));
  const floor = piece(ringGeometry(1e-6), glow("ground"));
  floor.scale.setScalar(reach);
  floor.visible = isSolid;
  [floor, grid].forEach((part, index) => {
    part.renderOrder = index - 2;
    Object.assign(part.material, { depthWrite: false, fog: true });
  });
  return groupOf(floor, grid);
}

/**
 * @param {Scenery} scenery
 * @param {THREE.Box3} action where things happen
 */
export function worldModel({ looks, sizes }, action) {
  const fixed = looks.filter(
    ({ role, kind }) => role === "solid" || (role === "volume" && kind !== "button"),
  );
  const models = fixed.map((look) => {
    const model = modelOf(look, sizes);
    model.position.copy(toPoint(look.position ?? [0, 0, 0]));
    model.quaternion.copy(toTurn(look.rotation ?? [0, 0, 0, 1]));
    return model;
  });
  const plane = fixed.find((look) => look.plane && look.role === "solid");
  const gridStep = roundStep(action.getSize(new THREE.Vector3()).length() / 18);
  const ground = groundModel(Boolean(plane), gridStep);
  action.getCenter(ground.position).divideScalar(gridStep).round().multiplyScalar(gridStep);
  ground.position.y = plane?.position?.[1] ?? 0;
  return { model: groupOf(ground, ...models), gridStep, groundHeight: ground.position.y };
}
