// The 3D replay with its clock and controls.
import { lastUpTo } from "../scene/film.js";
import { button, fill, html, legend, menu, svg, tabs } from "../ui/dom.js";
import { labelOf } from "../ui/figures.js";
import { ReplaySet, VIEWS } from "./set.js";
import { eventDetails, eventLanes } from "./timeline.js";

const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4];
const FEED_SECONDS = 1.5;
const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M3 3h2v10H3zM13 3v10L6 8z",
  forward: "M11 3h2v10h-2zM3 3v10l7-5z",
};

/** @param {keyof ICONS} name */
function icon(name) {
  return svg("svg", { viewBox: "0 0 16 16", class: "icon" }, svg("path", { d: ICONS[name] }));
}

export class Replay {
  time = 0;
  /** @type {Attempt | undefined} the latest to have been released, or else the first */
  attempt;
  /** @type {((attempt: Attempt) => void)[]} */
  #watchers = [];
  /** @type {((tick: number) => void) | undefined} */
  onTick;
  #speed = 1;
  /** @type {number | undefined} the pending animation frame, while it plays */
  #playing;
  #playButton = button("Play", icon("play"), () => this.#togglePlay());
  #scrubber = html("input");
  #clock = html("output", "clock");
  #feed = html("div", "feed");
  #scaleNote = html("div", "scale");
  #news;

  /**
   * @param {Take} take
   * @param {{earlier?: Take, keys?: [string, string][]}} how
   */
  constructor(take, { earlier, keys = [] } = {}) {
    this.take = take;
    this.#news = take.events.filter(({ type }) => !/^(highlight|hover|reticle|fire)$/.test(type));
    this.duration = Math.max(take.ticks / take.rate, earlier ? earlier.ticks / earlier.rate : 0);
    this.set = new ReplaySet(take, earlier);
    const hasHead = this.set.cast.film.find("head", 0);
    const views = hasHead && tabs(VIEWS, (index) => this.set.setView(VIEWS[index]));
    const overlays = html("div", "overlays", views, legend(keys), this.#feed, this.#scaleNote);
    const screen = html("div", "screen", this.set.stage.element, overlays);
    const lanes = eventLanes(take, this.duration, (time) => this.seek(time));
    this.timeline = html("div", "timeline", this.#makeScrubber(), lanes);
    this.element = html("section", "card replay", screen, this.#makeControls(), this.timeline);
    this.element.tabIndex = -1;
    this.element.addEventListener("keydown", (event) => this.#pressKey(event));
    this.#show(0);
  }

  /**
   * Calls it now, and whenever another attempt comes up.
   * @param {(attempt: Attempt) => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
    if (this.attempt) watcher(this.attempt);
  }

  /** @param {number} tick */
  seekTick(tick) {
    this.#pause();
    this.#show(tick / this.take.rate);
  }

  /** @param {number} time */
  seek(time) {
    this.seekTick(this.#tickAfter(time));
  }

  /**
   * Goes to a share of its flight.
   * @param {Attempt} attempt
   */
  goTo(attempt, share = 0) {
    this.#pause();
    this.#show(
      this.#tickAfter(attempt.time + share * attempt.flightTime) / this.take.rate,
      attempt,
    );
  }

  /** @param {number} time */
  #tickAfter(time) {
    return Math.ceil(time * this.take.rate - 1e-3);
  }

  #makeScrubber() {
    const max = Math.round(this.duration * this.take.rate);
    Object.assign(this.#scrubber, { type: "range", min: 0, max, ariaLabel: "Tick" });
    this.#scrubber.oninput = () => this.seekTick(this.#scrubber.valueAsNumber);
    return this.#scrubber;
  }

  #makeControls() {
    const speeds = SPEEDS.map((speed) => `${speed}×`);
    this.#playButton.className = "primary";
    return html(
      "div",
      "controls",
      this.#playButton,
      button("One tick back", icon("back"), () => this.#step(-1)),
      button("One tick forward", icon("forward"), () => this.#step(1)),
      menu("Speed", speeds, (index) => (this.#speed = SPEEDS[index]), SPEEDS.indexOf(1)),
      this.#clock,
      html("small", "hint", "Drag to orbit, scroll to zoom, right-drag to pan"),
    );
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    if (event.target instanceof HTMLSelectElement) return;
    if (event.key === "ArrowLeft") this.#step(-1);
    else if (event.key === "ArrowRight") this.#step(1);
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) this.#togglePlay();
    else return;
    event.preventDefault();
  }

  /** @param {number} ticks */
  #step(ticks) {
    this.seekTick(Math.round(this.time * this.take.rate) + ticks);
  }

  #togglePlay() {
    if (this.#playing) return this.seek(this.time);
    if (this.time >= this.duration) this.#show(0);
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      this.#playing = requestAnimationFrame(advance);
      this.#show(this.time + (this.#speed * Math.min(now - before, 250)) / 1000);
      before = now;
      if (this.time >= this.duration) this.#pause();
    };
    this.#labelPlayButton("pause");
    advance();
  }

  #pause() {
    cancelAnimationFrame(this.#playing ?? 0);
    this.#playing = undefined;
    this.#labelPlayButton("play");
  }

  /** @param {"play" | "pause"} action */
  #labelPlayButton(action) {
    this.#playButton.title = this.#playButton.ariaLabel = labelOf(action);
    fill(this.#playButton, [icon(action)]);
  }

  /** @param {number} time */
  #attemptAt(time) {
    const { attempts } = this.take;
    return attempts[
      Math.max(
        lastUpTo(attempts.length, (at) => attempts[at].time, time + 1e-6),
        0,
      )
    ];
  }

  /** @param {number} time */
  #show(time, attempt = this.#attemptAt(time)) {
    this.time = Math.min(Math.max(time, 0), this.duration);
    if (attempt !== this.attempt) {
      this.attempt = attempt;
      this.set.showArcs(attempt.attempt);
      for (const watcher of this.#watchers) watcher(attempt);
    }
    this.set.show(this.time);
    const tick = Math.floor(this.time * this.take.rate + 1e-4);
    this.#scrubber.valueAsNumber = tick;
    this.timeline.style.setProperty("--progress", `${this.time / this.duration || 0}`);
    fill(this.#clock, [`${this.time.toFixed(3)} s`, html("small", "", ` tick ${tick}`)]);
    this.#showCaptions(tick);
    this.onTick?.(tick);
  }

  /** @param {number} tick */
  #showCaptions(tick) {
    const events = this.#news;
    const end = lastUpTo(events.length, (index) => events[index].tick, tick) + 1;
    const lines = events
      .slice(Math.max(end - 3, 0), end)
      .filter((event) => event.time > this.time - FEED_SECONDS)
      .map((event) => html("p", "", html("b", "", labelOf(event.type)), ` ${eventDetails(event)}`));
    fill(this.#feed, lines);
    const { film } = this.set.cast;
    const scale = film.find("rig", tick)?.valueAt("scale", tick) ?? 1;
    const fade = film.find("head", tick)?.valueAt("fade", tick) ?? 0;
    const notes = [
      fade > 0.01 && `View faded ${Math.round(100 * fade)}%`,
      scale !== 1 && `Rig scale ${+scale.toPrecision(3)}`,
      `Grid ${+this.set.world.gridStep.toPrecision(1)} m`,
    ];
    this.#scaleNote.textContent = notes.filter(Boolean).join(" · ");
  }
}
