// A take on the stage: its things, arcs and labels at one moment, from one of three views.
import * as THREE from "three";
import { arcModel } from "../scene/arcs.js";
import { Cast } from "../scene/cast.js";
import { Effects } from "../scene/effects.js";
import { actionOf, around, headingOf, overShoulder, reachOf } from "../scene/framing.js";
import { emptyGroup, groupOf, poseAt } from "../scene/parts.js";
import { Stage } from "../scene/stage.js";
import { worldModel } from "../scene/world.js";
import { outcomeColour } from "../ui/theme.js";

export const VIEWS = ["Overview", "Follow", "Player's view"];

const MOST_ARCS = 40;
const MOST_LABELLED_THINGS = 24;

export class ReplaySet {
  stage = new Stage();
  /** @type {import("../scene/stage.js").Label[]} shown before the things' own */
  labels = [];
  #arcs = groupOf();
  #view = VIEWS[0];
  #time = 0;
  #followedScale = 1;
  #effects;
  #action;
  #labelled;

  /**
   * @param {Take} take
   * @param {Take} [earlier] drawn as a ghost
   */
  constructor(take, earlier) {
    this.cast = new Cast(take);
    this.casts = earlier ? [this.cast, new Cast(earlier, "before")] : [this.cast];
    this.#effects = new Effects(this.cast);
    this.#action = this.casts.flatMap(actionOf);
    this.world = worldModel(take, new THREE.Box3().setFromPoints(this.#action));
    const groups = this.casts.map((cast) => cast.group);
    this.stage.scene.add(this.world.model, this.#arcs, this.#effects.group, ...groups);
    const named = take.looks.filter(({ role }) => role === "target" || role === "item");
    this.#labelled = new Set(named.length <= MOST_LABELLED_THINGS ? named.map(({ id }) => id) : []);
    this.setView(VIEWS[0]);
  }

  /** @param {string} view */
  setView(view) {
    this.#view = view;
    const head = this.#head();
    if (view === "Follow" && head) {
      const facing = new THREE.Vector3(0, 0, -1).applyQuaternion(head.turn);
      this.stage.frame(around(head.point, 0.75 * head.scale), overShoulder(facing, 35));
      this.#followedScale = head.scale;
    } else {
      this.stage.frame(this.#action, overShoulder(headingOf(this.cast.take.attempts)));
    }
    this.show(this.#time);
  }

  /** @param {number} time */
  show(time) {
    this.#time = time;
    for (const cast of this.casts) cast.pose(cast.film.tickAt(time));
    this.#effects.pose(this.cast.film.tickAt(time));
    this.stage.labels = [...this.labels, ...this.#thingLabels()];
    const head = this.#head();
    if (head && this.#view === "Player's view") {
      this.stage.lookThrough(head);
    } else if (head && this.#view === "Follow") {
      const chest = head.point.clone().setY(head.point.y - 0.2 * head.scale);
      this.stage.follow(chest, head.scale / this.#followedScale);
      this.#followedScale = head.scale;
    }
    for (const cast of this.casts) cast.showHead(this.#view !== "Player's view");
    this.stage.redraw();
  }

  /**
   * Draws the arcs of the attempts around one, which is bold.
   * @param {number} number
   */
  showArcs(number) {
    emptyGroup(this.#arcs);
    for (const { take, film, ghostColour } of this.casts) {
      const end = Math.min(Math.max(number + MOST_ARCS / 2, MOST_ARCS), take.attempts.length);
      for (const attempt of take.attempts.slice(Math.max(end - MOST_ARCS, 0), end)) {
        const name = ghostColour ?? (this.casts.length > 1 ? "accent" : outcomeColour(attempt));
        const how = { isBold: attempt.attempt === number, groundHeight: this.world.groundHeight };
        this.#arcs.add(arcModel(film.arcOf(attempt), name, how));
      }
    }
  }

  #head() {
    const tick = this.cast.film.tickAt(this.#time);
    const clip = this.cast.film.find("head", tick);
    return clip && poseAt(clip, tick);
  }

  /** Targets, and the items that lie about waiting to be used. */
  #thingLabels() {
    const tick = this.cast.film.tickAt(this.#time);
    return [...this.cast.onStage].flatMap(([clip, model]) => {
      const look = this.#labelled.has(clip.id) ? this.cast.lookOf(clip.id) : undefined;
      const isWaiting = this.cast.take.attempts.length === 0 && clip.stateAt(tick) !== "held";
      if (!look || (look.role === "item" && !isWaiting)) return [];
      const point = model.position.clone().setY(model.position.y + reachOf(look) * model.scale.y);
      return { text: clip.id, point };
    });
  }
}
