// What has no body: the aim assist's capsule and lock, blasts, sparks, trails and reticles' rays.
import * as THREE from "three";
import { lastUpTo } from "./film.js";
import { ballGeometry, bladeColour } from "./models.js";
import { emptyGroup, glow, groupOf, piece, poseAt, ringGeometry } from "./parts.js";
import { shapeGeometry, stroke, toPoint, wideLine } from "./parts.js";

/** @typedef {import("./film.js").Clip} Clip */

const BLAST_SECONDS = 1;
const SPARK_SECONDS = 0.25;

/** @type {Record<string, string | undefined>} */
const SPARK_COLOURS = { hit: "hit", deflect: "accent", block: "accent", hitTaken: "miss" };

export class Effects {
  group = groupOf();
  /** @type {THREE.BufferGeometry[]} */
  #ribbons = [];
  #cast;
  #locks;

  /** @param {import("./cast.js").Cast} cast */
  constructor(cast) {
    this.#cast = cast;
    this.#locks = cast.take.events.filter((event) => event.type === "lock");
  }

  /** @param {number} tick */
  pose(tick) {
    emptyGroup(this.group);
    for (const ribbon of this.#ribbons.splice(0)) ribbon.dispose();
    const { events, rate } = this.#cast.take;
    const latest = lastUpTo(events.length, (index) => events[index].tick, tick);
    for (let at = latest; at >= 0 && events[at].tick > tick - BLAST_SECONDS * rate; at--) {
      this.#showEvent(events[at], (tick - events[at].tick) / rate);
    }
    for (const clip of this.#cast.onStage.keys()) {
      const kind = this.#cast.lookOf(clip.id)?.kind;
      if (kind === "spear" && clip.stateAt(tick) === "flying") this.#showAssist(clip, tick);
      if (kind === "saber" && clip.stateAt(tick) === "held") this.#showTrail(clip, tick);
      if (clip.id.endsWith("#reticle")) this.#showRay(clip, tick);
    }
  }

  /** @param {number} tick */
  #playerScale(tick) {
    return this.#cast.film.find("rig", tick)?.valueAt("scale", tick) ?? 1;
  }

  /**
   * @param {RunEvent} event
   * @param {number} age
   */
  #showEvent({ type, position, tick }, age) {
    const spark = SPARK_COLOURS[type];
    if (position && type === "explode") {
      const blast = groupOf(
        piece(ballGeometry(1), glow("miss", 0.1)),
        piece(ringGeometry(0.97), glow("miss", 0.9)),
      );
      blast.position.copy(toPoint(position));
      blast.scale.setScalar(this.#cast.take.sizes["bomb.radius"] * this.#playerScale(tick) || 1e-9);
      this.group.add(blast);
    } else if (position && spark && age < SPARK_SECONDS) {
      const flash = piece(ballGeometry(1), glow(spark, 0.45), position);
      flash.scale.setScalar((0.03 + 0.25 * age) * this.#playerScale(tick));
      this.group.add(flash);
    }
  }

  /**
   * The capsule stays where it found its target, and a line joins the spear to that.
   * @param {Clip} spear
   * @param {number} tick
   */
  #showAssist(spear, tick) {
    const { sizes } = this.#cast.take;
    if (!sizes["aimAssist.enabled"] || !sizes["aimAssist.radius"]) return;
    const lock = this.#locks.findLast((event) => event.item === spear.id && event.tick <= tick);
    const target = this.#cast.film.find(lock?.target, tick);
    if (target) {
      const ends = [spear, target].map((clip) => toPoint(clip.placeAt(tick)));
      this.group.add(wideLine(ends, stroke("accent", 2)));
    }
    const { point, turn, scale } = poseAt(spear, lock && target ? lock.tick : tick);
    const half = sizes["aimAssist.length"] / 2;
    const capsule = piece(
      shapeGeometry([0, half, 0], sizes["aimAssist.radius"]),
      glow("accent", 0.06),
    );
    capsule.rotation.x = Math.PI / 2;
    capsule.scale.setScalar(this.#playerScale(tick));
    capsule.position.z = -(scale * sizes["spear.length"]) / 2 - half * capsule.scale.x;
    const frame = groupOf(capsule);
    frame.position.copy(point);
    frame.quaternion.copy(turn);
    this.group.add(frame);
  }

  /**
   * Where the blade was over the trail's samples, while its tip is fast enough to have one.
   * @param {Clip} saber
   * @param {number} tick
   */
  #showTrail(saber, tick) {
    const { sizes, rate, sampleRate } = this.#cast.take;
    /** @param {number} at */
    const edgeAt = (at) => {
      const { point, turn, scale } = poseAt(saber, at);
      const length = sizes["saber.length"] * saber.valueAt("blade", at) * scale;
      return [point, new THREE.Vector3(0, 0, -length).applyQuaternion(turn).add(point)];
    };
    const speed = edgeAt(tick)[1].distanceTo(edgeAt(tick - 1)[1]) * rate;
    if (speed <= sizes["saber.trailSpeed"] * this.#playerScale(tick)) return;
    const stride = sizes["saber.trailStride"];
    const step = (stride * rate) / (sampleRate ?? rate);
    const corners = [];
    for (let strip = 0; (strip + 1) * stride < sizes["saber.trailSamples"]; strip++) {
      const [base, tip] = edgeAt(tick - strip * step);
      const [olderBase, olderTip] = edgeAt(tick - (strip + 1) * step);
      corners.push(base, tip, olderTip, base, olderTip, olderBase);
    }
    const ribbon = new THREE.BufferGeometry().setFromPoints(corners);
    this.#ribbons.push(ribbon);
    this.group.add(piece(ribbon, glow(bladeColour(saber.id), 0.25)));
  }

  /**
   * @param {Clip} reticle
   * @param {number} tick
   */
  #showRay(reticle, tick) {
    const [side] = reticle.id.split("#");
    const hand = this.#cast.film.find(side, tick);
    if (!hand) return;
    const ends = [hand, reticle].map((clip) => toPoint(clip.placeAt(tick)));
    const isSnapped = reticle.stateAt(tick) === "snapped";
    this.group.add(wideLine(ends, isSnapped ? stroke(side, 2) : stroke(side, 1, 0.5)));
  }
}
