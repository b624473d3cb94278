// A 3D view that can be orbited. It is drawn only when something has changed.
import * as THREE from "three";
import { OrbitControls } from "three/examples/jsm/controls/OrbitControls";
import { fill, html } from "../ui/dom.js";
import { colour, withTheme } from "../ui/theme.js";
import { canvasSize } from "./parts.js";

/** @typedef {{text: string, point: THREE.Vector3, tone?: string}} Label */

const ORBIT_FIELD_OF_VIEW = 35;
const EYE_FIELD_OF_VIEW = 80;

/**
 * Null without WebGL.
 * @param {HTMLCanvasElement} canvas
 */
function rendererFor(canvas) {
  const context = canvas.getContext("webgl", { antialias: true, alpha: false });
  return context && new THREE.WebGLRenderer({ canvas, context });
}

export class Stage {
  scene = new THREE.Scene();
  /** @type {Label[]} the most important first */
  labels = [];
  #canvas = html("canvas");
  #labelLayer = html("div", "labels");
  element = html("div", "stage", this.#canvas, this.#labelLayer);
  #renderer = rendererFor(this.#canvas);
  #orbiter = new THREE.PerspectiveCamera(ORBIT_FIELD_OF_VIEW);
  #eye = new THREE.PerspectiveCamera(EYE_FIELD_OF_VIEW);
  #camera = this.#orbiter;
  #controls = new OrbitControls(this.#orbiter, this.#canvas);
  #fog = new THREE.Fog(0);
  #isDrawPending = false;
  /** @type {(() => void) | undefined} keeps the framing as the size changes, until the user moves */
  #reframe;

  constructor() {
    const sun = new THREE.DirectionalLight(0xffffff, 0.45);
    sun.position.set(2, 4, 3);
    this.scene.add(sun, new THREE.HemisphereLight(0xffffff, 0x777777, 0.75));
    this.scene.fog = this.#fog;
    this.#controls.enableKeys = false;
    this.#controls.screenSpacePanning = true;
    this.#controls.addEventListener("change", () => this.redraw());
    this.#controls.addEventListener("start", () => (this.#reframe = undefined));
    new ResizeObserver(() => this.#resize()).observe(this.element);
    withTheme(() => {
      this.scene.background = this.#fog.color.set(colour("sky"));
      this.redraw();
    });
    if (!this.#renderer) {
      this.element.classList.add("blank");
      fill(this.element, [html("p", "", "The 3D view needs WebGL, which this browser lacks.")]);
    }
  }

  /**
   * Orbits the points, from as near as shows them all.
   * @param {THREE.Vector3[]} points
   * @param {THREE.Vector3} direction from them to the camera
   */
  frame(points, direction) {
    const camera = this.#useOrbit();
    this.#reframe = () => this.frame(points, direction);
    camera.position.copy(direction);
    camera.lookAt(0, 0, 0);
    const unturn = camera.quaternion.clone().conjugate();
    const seen = points.map((point) => point.clone().applyQuaternion(unturn));
    const centre = new THREE.Box3().setFromPoints(seen).getCenter(new THREE.Vector3());
    const slope = 0.8 * Math.tan(THREE.Math.degToRad(camera.fov / 2));
    const distance = seen.reduce((most, point) => {
      const { x, y, z } = point.sub(centre);
      return Math.max(most, z + Math.max(Math.abs(x) / camera.aspect, Math.abs(y)) / slope);
    }, 1e-3);
    this.#controls.target.copy(centre.applyQuaternion(camera.quaternion));
    camera.position.setLength(distance).add(centre);
    this.#controls.update();
  }

  /**
   * Moves the orbit's centre, and grows the orbit by a factor.
   * @param {THREE.Vector3} centre
   * @param {number} growth
   */
  follow(centre, growth) {
    this.#reframe = undefined;
    this.#orbiter.position.sub(this.#controls.target).multiplyScalar(growth).add(centre);
    this.#controls.target.copy(centre);
    this.#controls.update();
  }

  /** @param {{point: THREE.Vector3, turn: THREE.Quaternion, scale: number}} head */
  lookThrough({ point, turn, scale }) {
    this.#camera = this.#eye;
    this.#reframe = undefined;
    this.#controls.enabled = false;
    this.#eye.position.copy(point);
    this.#eye.quaternion.copy(turn);
    this.#setDepths(0.05 * scale, 40 * scale);
  }

  redraw() {
    if (this.#isDrawPending) return;
    this.#isDrawPending = true;
    requestAnimationFrame(() => {
      this.#isDrawPending = false;
      this.#draw();
    });
  }

  #useOrbit() {
    this.#controls.enabled = true;
    return (this.#camera = this.#orbiter);
  }

  /**
   * @param {number} near
   * @param {number} horizon
   */
  #setDepths(near, horizon) {
    Object.assign(this.#camera, { near, far: 200 * horizon }).updateProjectionMatrix();
    Object.assign(this.#fog, { near: 0.3 * horizon, far: horizon });
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0) return;
    this.#renderer?.setPixelRatio(devicePixelRatio);
    this.#renderer?.setSize(width, height, false);
    this.#orbiter.aspect = this.#eye.aspect = width / height;
    this.#eye.updateProjectionMatrix();
    this.#reframe?.();
    this.redraw();
  }

  #draw() {
    if (this.#camera === this.#orbiter) {
      const distance = this.#orbiter.position.distanceTo(this.#controls.target);
      this.#setDepths(distance / 100, 2.8 * distance);
    }
    canvasSize.set(this.element.clientWidth, this.element.clientHeight);
    this.#renderer?.render(this.scene, this.#camera);
    this.#placeLabels();
  }

  /** One that would cover another is left out. */
  #placeLabels() {
    /** @type {{x: number, y: number, reach: number}[]} */
    const placed = [];
    const elements = this.labels.map(({ text, point, tone = "" }) => {
      const { x: right, y: up, z: depth } = point.clone().project(this.#camera);
      const [x, y] = [((1 + right) * canvasSize.x) / 2, ((1 - up) * canvasSize.y) / 2];
      const reach = 3.6 * text.length + 6;
      const covers = placed.some(
        (other) => Math.abs(other.x - x) < other.reach + reach && Math.abs(other.y - y) < 19,
      );
      if (covers || Math.max(Math.abs(right), Math.abs(up), Math.abs(depth)) > 1) return null;
      placed.push({ x, y, reach });
      const element = html("span", tone, text);
      Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
      return element;
    });
    fill(this.#labelLayer, elements);
  }
}
