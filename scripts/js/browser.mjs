// Drives headless Chromium through its DevTools pipe, for the report's tests and its picture.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const CHROMIUM_OPTIONS = [
  "--headless",
  "--remote-debugging-pipe",
  "--no-sandbox", // It has none in a container, and opens only our own pages.
  "--disable-dev-shm-usage",
  "--disable-background-networking",
  "--disable-component-update",
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--hide-scrollbars",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
];

/** One tab. */
export class Browser {
  /** @type {string[]} errors, warnings and requests, since the page was opened */
  complaints = [];
  #profile = mkdtempSync(join(tmpdir(), "vrsim-chromium-"));
  #process;
  #lastId = 0;
  /** @type {Map<number | string, (message: any) => void>} by a call's id or an event's name */
  #waiting = new Map();
  /** @type {string | undefined} */
  #session;

  /** @param {string[]} options */
  constructor(options) {
    const all = [...CHROMIUM_OPTIONS, `--user-data-dir=${this.#profile}`, ...options];
    this.#process = spawn("chromium", all, {
      stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
    });
    const replies = /** @type {import("node:stream").Readable} */ (this.#process.stdio[4]);
    let unread = "";
    replies.setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop() ?? "";
      for (const message of messages) this.#receive(JSON.parse(message));
    });
  }

  /** @param {string[]} options for Chromium */
  static async start(...options) {
    const browser = new Browser(options);
    const { targetId } = await browser.call("Target.createTarget", { url: "about:blank" });
    const attached = await browser.call("Target.attachToTarget", { targetId, flatten: true });
    browser.#session = attached.sessionId;
    for (const part of ["Page", "Runtime", "Log", "Network"]) await browser.call(`${part}.enable`);
    return browser;
  }

  /**
   * @param {string} method of the DevTools protocol
   * @returns {Promise<any>}
   */
  async call(method, params = {}) {
    const id = ++this.#lastId;
    const calls = /** @type {import("node:stream").Writable} */ (this.#process.stdio[3]);
    calls.write(`${JSON.stringify({ id, method, params, sessionId: this.#session })}\0`);
    const { result, error } = await this.#next(id);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  /** @param {string} path */
  async open(path, { width = 1100, height = 800, scheme = "light" } = {}) {
    const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
    await this.call("Emulation.setDeviceMetricsOverride", metrics);
    const features = [{ name: "prefers-color-scheme", value: scheme }];
    await this.call("Emulation.setEmulatedMedia", { features });
    this.complaints = [];
    const loaded = this.#next("Page.loadEventFired");
    await this.call("Page.navigate", { url: pathToFileURL(path).href });
    await loaded;
    await this.settle();
  }

  /**
   * Calls a function in the page, where it sees only its arguments.
   * @param {(...values: any[]) => unknown} action
   * @param {unknown[]} values
   */
  async evaluate(action, ...values) {
    const { result, exceptionDetails } = await this.call("Runtime.evaluate", {
      expression: `(${action})(...${JSON.stringify(values)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  /** Waits until the page has drawn what it has put off. */
  async settle() {
    await this.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /**
   * A PNG of an element.
   * @param {string} selector
   */
  async picture(selector, margin = 0) {
    const { x, y, width, height } = await this.evaluate((/** @type {string} */ query) => {
      const box = document.querySelector(query)?.getBoundingClientRect();
      return box && { ...box.toJSON(), x: box.x + scrollX, y: box.y + scrollY };
    }, selector);
    const clip = {
      x: x - margin,
      y: y - margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
      scale: 1,
    };
    const { data } = await this.call("Page.captureScreenshot", { clip });
    return Buffer.from(data, "base64");
  }

  async close() {
    const ended = once(this.#process, "close");
    this.#session = undefined;
    void this.call("Browser.close");
    await ended;
    rmSync(this.#profile, { recursive: true, maxRetries: 5 });
  }

  /**
   * @param {number | string} key
   * @returns {Promise<any>}
   */
  #next(key) {
    return new Promise((resolve) => this.#waiting.set(key, resolve));
  }

  /** @param {any} message */
  #receive(message) {
    const { id, method, params } = message;
    this.#waiting.get(id ?? method)?.(message);
    this.#waiting.delete(id ?? method);
    const isComplaint =
      method === "Runtime.exceptionThrown" ||
      (method === "Runtime.consoleAPICalled" && params.type !== "log") ||
      (method === "Log.entryAdded" && params.entry.level === "error") ||
      (method === "Network.requestWillBeSent" &&
        params.type !== "Document" &&
        !params.request.url.startsWith("data:"));
    if (isComplaint) this.complaints.push(JSON.stringify(params));
  }
}
