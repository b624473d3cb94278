// The things of one take, posed for a moment.
import * as THREE from "three";
import { Film } from "./film.js";
import { modelOf, playerModel } from "./models.js";
import { groupOf, matte, piece, poseAt, rodGeometry } from "./parts.js";

/** @typedef {import("./film.js").Clip} Clip */

export class Cast {
  group = groupOf();
  /** @type {Map<Clip, THREE.Object3D>} */
  onStage = new Map();
  #torso = piece(rodGeometry(0, 1, 0.16, 0.05), matte("player", 0.3));
  #looks;
  #kinds;

  /**
   * @param {Take} take
   * @param {string} [ghostColour] shows it all in one colour, to be seen through
   */
  constructor(take, ghostColour) {
    this.take = take;
    this.film = new Film(take);
    this.ghostColour = ghostColour;
    this.#looks = new Map(take.looks.map((look) => [look.id, look]));
    this.#kinds = new Map(take.kinds.map((look) => [look.id, look]));
    if (!ghostColour) this.group.add(this.#torso);
  }

  /**
   * A copy, such as "spear#2", looks like its original or its kind.
   * @param {string} id
   */
  lookOf(id) {
    const stem = id.replace(/#\d+$/, "");
    const look = this.#looks.get(stem);
    return stem === id || look?.role === "item" ? look : this.#kinds.get(stem);
  }

  /** @param {number} tick */
  pose(tick) {
    for (const clip of this.film.clips) {
      const model = this.onStage.get(clip);
      if (clip.existsAt(tick)) {
        this.#poseModel(model ?? this.#enter(clip), clip, tick);
      } else if (model) {
        this.group.remove(model);
        this.onStage.delete(clip);
      }
    }
    this.#poseTorso(tick);
  }

  /** @param {boolean} isShown */
  showHead(isShown) {
    this.#torso.visible &&= isShown;
    for (const [clip, model] of this.onStage) {
      if (clip.id === "head") model.visible = isShown;
    }
  }

  /** @param {Clip} clip */
  #enter(clip) {
    const look = this.lookOf(clip.id);
    const model = (look ? modelOf(look, this.take.sizes) : playerModel(clip.id)) ?? groupOf();
    model.traverse((part) => {
      if (this.ghostColour && part instanceof THREE.Mesh) {
        // Set back, so that it shows only where the runs differ.
        const setBack = { polygonOffset: true, polygonOffsetFactor: 2, polygonOffsetUnits: 8 };
        part.material = Object.assign(matte(this.ghostColour, 0.55), setBack);
      }
    });
    this.group.add(model);
    this.onStage.set(clip, model);
    return model;
  }

  /**
   * @param {THREE.Object3D} model
   * @param {Clip} clip
   * @param {number} tick
   */
  #poseModel(model, clip, tick) {
    const { point, turn, scale } = poseAt(clip, tick);
    model.position.copy(point);
    model.quaternion.copy(turn);
    model.scale.setScalar(Math.max(scale, 1e-9));
    const blade = model.getObjectByName("blade");
    if (blade) {
      blade.scale.z = Math.max(clip.valueAt("blade", tick), 1e-3);
      blade.visible = blade.scale.z > 0.01;
    }
    const string = model.getObjectByName("string");
    if (string instanceof THREE.Line) this.#pullString(string, model, clip, tick);
  }

  /**
   * A drawn string ends in the hand that is farther from the bow.
   * @param {THREE.Line} string
   * @param {THREE.Object3D} bow
   * @param {Clip} clip
   * @param {number} tick
   */
  #pullString(string, bow, clip, tick) {
    bow.updateMatrixWorld();
    const hands = ["left", "right"]
      .flatMap((id) => this.film.find(id, tick) ?? [])
      .map((hand) => bow.worldToLocal(poseAt(hand, tick).point))
      .sort((a, b) => b.length() - a.length());
    const nock = (clip.valueAt("draw", tick) > 0.01 && hands[0]) || new THREE.Vector3(0, 0, 0.15);
    const corners = /** @type {THREE.BufferAttribute} */ (
      /** @type {THREE.BufferGeometry} */ (string.geometry).getAttribute("position")
    );
    corners.setXYZ(1, nock.x, nock.y, nock.z);
    corners.needsUpdate = true;
  }

  /**
   * No body is tracked: this only shows where the head is over the floor.
   * @param {number} tick
   */
  #poseTorso(tick) {
    const head = this.film.find("head", tick);
    this.#torso.visible = Boolean(head);
    if (!head) return;
    const { point, turn, scale } = poseAt(head, tick);
    const behind = new THREE.Vector3(0, 0, 0.1).applyQuaternion(turn).setY(-0.17);
    const floor = this.film.find("rig", tick)?.valueAt("y", tick) ?? 0;
    this.#torso.position.copy(point).addScaledVector(behind, scale);
    this.#torso.rotation.x = -Math.PI / 2;
    this.#torso.scale.set(scale, scale, Math.max(this.#torso.position.y - floor, 0.3 * scale));
  }
}
