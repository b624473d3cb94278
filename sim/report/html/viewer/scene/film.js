// Where each thing was at each moment, from the keys that film.c kept.

/**
 * @param {string} steps
 * @param {number} unit
 */
function sumSteps(steps, unit) {
  let sum = 0;
  return Float64Array.from(steps.split(","), (step) => (sum += +step) * unit);
}

/**
 * The last index below `count` whose value is not above `limit`; -1 if there is none.
 * @param {number} count
 * @param {(index: number) => number} valueAt rising
 * @param {number} limit
 */
export function lastUpTo(count, valueAt, limit) {
  let [low, high] = [-1, count - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (valueAt(middle) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** One life of one thing. It is decoded when first asked. */
export class Clip {
  /** @type {Map<string, Float64Array>} */
  #decoded = new Map();
  #data;

  /** @param {ClipData} data */
  constructor(data) {
    this.#data = data;
    this.id = data.id;
    this.first = data.first;
    this.last = data.last;
  }

  /** @param {number} tick may lie between two */
  existsAt(tick) {
    return tick >= this.first && tick < this.last + 1;
  }

  /** @param {string} name */
  isSteady(name) {
    return typeof this.#data.channels[name] !== "object";
  }

  /** @param {number} tick */
  stateAt(tick) {
    const { states } = this.#data;
    return states[lastUpTo(states.length, (index) => states[index][0], tick)]?.[1];
  }

  /**
   * @param {string} name
   * @param {number} tick
   */
  valueAt(name, tick) {
    const channel = this.#data.channels[name];
    if (typeof channel !== "object") return channel ?? 0;
    const ticks = this.#decode("ticks", this.#data.ticks, 1);
    const values = this.#decode(name, channel.steps, channel.unit);
    const key = lastUpTo(ticks.length, (index) => ticks[index], tick);
    if (key < 0 || key === ticks.length - 1) return values[Math.max(key, 0)];
    const share = (tick - ticks[key]) / (ticks[key + 1] - ticks[key]);
    return values[key] + share * (values[key + 1] - values[key]);
  }

  /**
   * @param {number} tick
   * @returns {Triple}
   */
  placeAt(tick) {
    return [this.valueAt("x", tick), this.valueAt("y", tick), this.valueAt("z", tick)];
  }

  /**
   * @param {string} name
   * @param {string} steps
   * @param {number} unit
   */
  #decode(name, steps, unit) {
    const values = this.#decoded.get(name) ?? sumSteps(steps, unit);
    this.#decoded.set(name, values);
    return values;
  }
}

export class Film {
  /** @type {Map<string, Clip[]>} */
  #byId = new Map();

  /** @param {Take} take */
  constructor(take) {
    this.rate = take.rate;
    this.ticks = take.ticks;
    this.clips = take.film.clips.map((data) => new Clip(data));
    for (const clip of this.clips) {
      if (!this.#byId.get(clip.id)?.push(clip)) this.#byId.set(clip.id, [clip]);
    }
  }

  /**
   * A time that is a tick's, but for rounding, gives that tick.
   * @param {number} time
   */
  tickAt(time) {
    return Math.min(Math.round(time * this.rate * 1e4) / 1e4, this.ticks);
  }

  /**
   * @param {string | undefined} id
   * @param {number} tick
   */
  find(id, tick) {
    return this.#byId.get(id ?? "")?.find((clip) => clip.existsAt(tick));
  }

  /**
   * The way from an attempt's release to its end.
   * @param {Attempt} attempt
   */
  arcOf({ item, time, flightTime, releasePosition, endPosition }) {
    const [first, end] = [Math.floor(time * this.rate) + 1, (time + flightTime) * this.rate];
    const stride = Math.ceil((end - first) / 200) || 1;
    const points = [releasePosition];
    for (let tick = first; tick < end; tick += stride) {
      const clip = this.find(item, tick);
      if (clip) points.push(clip.placeAt(tick));
    }
    return [...points, endPosition];
  }
}
