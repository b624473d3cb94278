// The arcs of one throw under each of a study's values.
import * as THREE from "three";
import { arcModel } from "../scene/arcs.js";
import { around, overShoulder, reachOf, usualFlights } from "../scene/framing.js";
import { modelOf } from "../scene/models.js";
import { emptyGroup, groupOf, toPoint, toTurn } from "../scene/parts.js";
import { Stage } from "../scene/stage.js";
import { worldModel } from "../scene/world.js";
import { beside, card, fill, html, legend, menu } from "../ui/dom.js";
import { pathText, valuesText } from "../ui/figures.js";
import { Table } from "../ui/table.js";
import { outcomeColour } from "../ui/theme.js";
import { OUTCOME_KEYS, outcomeBadge } from "../ui/verdict.js";

/** @typedef {Flight & {name: string, isChosen: boolean}} NamedFlight */

/** Other values may move a release a little, or make a drop of it, and so change the numbers. */
const SAME_THROW_SECONDS = 0.25;

/**
 * @param {Flights} scenery
 * @param {Flight} flight
 */
function targetsOf({ looks, sizes }, { targets }) {
  return targets.flatMap(({ id, position }) => {
    const look = looks.find((each) => each.id === id);
    if (!look) return [];
    const model = modelOf(look, sizes);
    model.position.copy(toPoint(position));
    model.quaternion.copy(toTurn(look.rotation ?? [0, 0, 0, 1]));
    return { model, bounds: around(model.position, reachOf(look)) };
  });
}

class FlightView {
  stage = new Stage();
  #setting = groupOf();
  #arcs = groupOf();
  #groundHeight = 0;
  #scenery;

  /** @param {Flights} scenery */
  constructor(scenery) {
    this.#scenery = scenery;
    this.stage.scene.add(this.#setting, this.#arcs);
  }

  /**
   * @param {NamedFlight[]} flights
   * @param {Flight} own
   */
  frame(flights, own) {
    const targets = targetsOf(this.#scenery, own);
    const points = [...usualFlights(flights.map(({ arc }) => arc)), ...(targets[0]?.bounds ?? [])];
    const world = worldModel(this.#scenery, new THREE.Box3().setFromPoints(points));
    this.#groundHeight = world.groundHeight;
    emptyGroup(this.#setting);
    this.#setting.add(world.model, ...targets.map(({ model }) => model));
    const heading = toPoint(own.arc[own.arc.length - 1]).sub(toPoint(own.arc[0]));
    this.stage.frame(points, overShoulder(heading, 75));
  }

  /**
   * @param {NamedFlight[]} flights
   * @param {NamedFlight | undefined} bold
   */
  draw(flights, bold) {
    emptyGroup(this.#arcs);
    for (const flight of flights) {
      const how = { isBold: flight === bold, groundHeight: this.#groundHeight };
      this.#arcs.add(arcModel(flight.arc, outcomeColour(flight), how));
    }
    this.stage.labels = (bold ? [bold, ...flights] : flights).map((flight) => ({
      text: flight.name,
      point: toPoint(flight.arc[flight.arc.length - 1]),
      tone: outcomeColour(flight),
    }));
    this.stage.redraw();
  }
}

/**
 * @param {Flights} study
 * @param {Values} best
 */
export function flightsSection(study, best) {
  const { variants } = study;
  const keys = Object.keys(best).filter((key) =>
    variants.some(({ params }) => params[key] !== best[key]),
  );
  const chosen = variants.find(({ params }) => valuesText(params) === valuesText(best));
  if (!chosen?.flights.length) return null;
  const view = new FlightView(study);
  const list = html("div", "table");
  /** @param {number} index */
  const showThrow = (index) => {
    const own = chosen.flights[index];
    const flights = variants.flatMap((variant) => {
      /** @param {Flight} flight */
      const gap = (flight) =>
        Math.abs(flight.time - own.time) + 1e-6 * Math.abs(flight.attempt - own.attempt);
      const [same] = variant.flights
        .filter((flight) => gap(flight) < SAME_THROW_SECONDS)
        .sort((a, b) => gap(a) - gap(b));
      const name = keys.map((key) => variant.params[key]).join(", ");
      return same ? { ...same, name, isChosen: variant === chosen } : [];
    });
    /** @param {NamedFlight | undefined} flight */
    const embolden = (flight) => {
      view.draw(flights, flight);
      table.mark(flight);
    };
    /** @type {Table<NamedFlight>} */
    const table = new Table(
      [
        { title: keys.join(", "), value: (flight) => flight.name },
        {
          title: "Outcome",
          value: (flight) => flight.outcome,
          show: (flight) => outcomeBadge(flight, true),
        },
      ],
      flights,
      embolden,
    );
    fill(list, [table.element]);
    view.frame(flights, own);
    embolden(flights.find(({ isChosen }) => isChosen));
  };
  showThrow(0);
  const names = chosen.flights.map(({ attempt }) => `Attempt ${attempt}`);
  const overlays = html("div", "overlays", menu("Attempt", names, showThrow), legend(OUTCOME_KEYS));
  return beside(
    html("section", "card replay", html("div", "screen", view.stage.element, overlays)),
    card("The same attempt under each value", pathText(study.track ?? ""), list),
  );
}
