// Where attempts crossed the plane of their target, as the thrower sees it.
import { svg } from "../ui/dom.js";
import { quantityText } from "../ui/figures.js";
import { outcomeColour } from "../ui/theme.js";

const PLOT_RADIUS = 100;
const MOST_LANDINGS = 2000;

/** @param {Landing} landing */
export function hasLanded(landing) {
  return landing.errorRight != null && landing.errorUp != null;
}

/**
 * The least of 1, 2, 5, 10, 20 and so on, at any power of ten, that is not below it.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

/**
 * The radius that shows the target and nine landings of ten.
 * @param {Landing[]} landings
 * @param {Look} [target]
 */
export function landingReach(landings, target) {
  const radii = landings.map(({ errorRight, errorUp }) =>
    Math.hypot(errorRight ?? 0, errorUp ?? 0),
  );
  const most = radii.sort((a, b) => a - b)[Math.floor(0.9 * radii.length)] ?? 0;
  const size = target ? Math.max(...target.half) + target.radius : 0;
  return 1.15 * Math.max(most, 1.3 * size) || 1;
}

/**
 * Only a target that is not turned has the outline of its own X and Y.
 * @param {Look} target
 * @param {number} scale
 */
function targetOutline({ half, radius, rotation, plane }, scale) {
  const isKnown = !plane && (!half.some(Boolean) || Math.abs(rotation?.[3] ?? 1) > 0.9999);
  const [x, y] = half.map((extent) => (extent + radius) * scale);
  const shape = { x: -x, y: -y, width: 2 * x, height: 2 * y, rx: radius * scale };
  return isKnown && svg("rect", { class: "outline", ...shape });
}

/**
 * @param {number} reach
 * @param {boolean} isSmall
 */
function rangeRings(reach, isSmall) {
  const step = roundStep(reach / (isSmall ? 2.9 : 4));
  const rings = [];
  for (let count = 1; count * step <= reach; count++) {
    const r = (count * step * PLOT_RADIUS) / reach;
    const text = quantityText(count * step, "m").replace(/(\.\d*[1-9])0+ |\.0+ /, "$1 ");
    rings.push(svg("circle", { r }), svg("text", { x: 0.71 * r + 2, y: -0.71 * r - 1 }, text));
  }
  const cross = `M${-PLOT_RADIUS} 0H${PLOT_RADIUS}M0 ${-PLOT_RADIUS}V${PLOT_RADIUS}`;
  return svg("g", { class: "rings" }, svg("path", { d: cross }), ...rings);
}

/**
 * One that is out of reach is drawn hollow, on the rim.
 * @param {Landing} landing
 * @param {number} reach
 * @param {number} size
 */
function landingDot(landing, reach, size) {
  const [right, up] = [landing.errorRight ?? 0, landing.errorUp ?? 0];
  const radius = Math.hypot(right, up);
  const scale = PLOT_RADIUS / Math.max(reach, radius);
  const className = `dot ${outcomeColour(landing)} ${radius > reach ? "beyond" : ""}`;
  const title = landing.outcome && svg("title", {}, landing.outcome);
  return svg("circle", { class: className, cx: right * scale, cy: -up * scale, r: size }, title);
}

/**
 * @template {Landing} Each
 * @param {Each[]} landings
 * @param {{reach: number, target?: Look, isSmall?: boolean, choose?: (landing: Each) => void}} how
 */
export function landingPlot(landings, { reach, target, isSmall = false, choose }) {
  const stride = Math.ceil(landings.length / MOST_LANDINGS);
  const shown = landings.filter((_, index) => index % stride === 0);
  const size = (shown.length > 100 ? 1.8 : 3) * (isSmall ? 1.3 : 1);
  const dots = new Map(shown.map((landing) => [landing, landingDot(landing, reach, size)]));
  for (const [landing, dot] of dots) dot.addEventListener("click", () => choose?.(landing));
  const sides = [
    svg("text", { y: -104 }, "high"),
    svg("text", { y: 110 }, "low"),
    svg("text", { x: -112, y: 2 }, "left"),
    svg("text", { x: 114, y: 2 }, "right"),
  ];
  const viewBox = isSmall ? "-106 -106 212 212" : "-128 -113 256 226";
  const element = svg(
    "svg",
    { class: `landings ${isSmall ? "small" : ""}`, viewBox, role: "img" },
    target && targetOutline(target, PLOT_RADIUS / reach),
    rangeRings(reach, isSmall),
    !isSmall && svg("g", { class: "sides" }, ...sides),
    ...dots.values(),
  );
  element.ariaLabel = `${shown.length} landing points`;
  /** @param {Each | undefined} landing */
  const mark = (landing) => {
    element.querySelector(".marked")?.classList.remove("marked");
    if (landing) dots.get(landing)?.classList.add("marked");
  };
  return { element, mark };
}
