// Every kind of page in headless Chromium, used as a reader would.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { Browser } from "../../scripts/js/browser.mjs";
import { RANGE, makePage, read, vrsim, write } from "./making.mjs";

const STRONGER = ["--set", "throw.forceMultiplier=1.35"];
let browser = await Browser.start();
afterEach(() => assert.deepEqual(browser.complaints, []));
after(() => browser.close());

async function open(words, how = { width: 700, height: 1000 }) {
  const page = makePage(...words);
  await browser.open(page.path, how);
  return page;
}

const texts = (selector) =>
  browser.evaluate(
    (query) => [...document.querySelectorAll(query)].map((each) => each.textContent),
    selector,
  );
const shownTick = async () => +(await texts(".clock"))[0].match(/tick (\d+)/)[1];
const scene = () => browser.picture(".stage canvas");

/** With the mouse, so that whatever covers it would be noticed. */
async function click(selector, across = 0.5) {
  const place = await browser.evaluate(
    (query, share) => {
      const element = document.querySelector(query);
      element.scrollIntoView({ block: "nearest" });
      const box = element.getBoundingClientRect();
      return { x: box.x + share * box.width, y: box.y + box.height / 2 };
    },
    selector,
    across,
  );
  for (const type of ["mousePressed", "mouseReleased"]) {
    await browser.call("Input.dispatchMouseEvent", {
      type,
      ...place,
      button: "left",
      clickCount: 1,
    });
  }
  await browser.settle();
}

/** Each figure in the element reads as that of --json, to the digits that it shows. */
async function assertFigures(selector, json) {
  const shown = await browser.evaluate(
    (query) =>
      [...document.querySelectorAll(`${query} data`)].map((each) => [
        each.dataset.key,
        each.textContent,
      ]),
    selector,
  );
  assert.ok(shown.length >= 2, `${selector} has no figures`);
  for (const [key, text] of shown) {
    const [, digits, decimals = "", unit] = text
      .replaceAll(",", "")
      .match(/^(-?\d+(?:\.(\d+))?) ?(.*)/);
    const expected = json[key] * ({ "%": 100, mm: 1000 }[unit] ?? 1);
    assert.ok(Math.abs(digits - expected) <= 0.5001 * 10 ** -decimals.length, `${key} is ${text}`);
  }
}

test("a run shows its figures, and scrubbing and clicking move the scene", async () => {
  const { json, data } = await open(["run", RANGE]);
  await assertFigures(".tiles", json);
  assert.equal((await texts("aside .outcome.hit")).length, json.hits);
  assert.equal((await texts(".landings .dot")).length, json.attempts);

  // Captions change with the clock, so only without them does a new picture show a new scene.
  await browser.evaluate(() => document.querySelector(".overlays .feed").remove());
  await click("aside tbody tr:nth-child(4)");
  const release = Math.ceil(data.take.attempts[3].time * data.take.rate);
  assert.equal(await shownTick(), release);
  const atRelease = await scene();
  await click("[title='One tick forward']");
  assert.equal(await shownTick(), release + 1);
  assert.ok(!atRelease.equals(await scene()));
  await click("[title='One tick back']");
  assert.ok(atRelease.equals(await scene()));
  await click(".timeline input", 0.8);
  assert.ok(Math.abs((await shownTick()) / json.ticks - 0.8) < 0.02);
  assert.ok(!atRelease.equals(await scene()));
  assert.equal((await texts("aside .marked td"))[0], "8");

  const before = await shownTick();
  await click("[title=Play]");
  await click("[title=Pause]");
  assert.ok((await shownTick()) > before);
  await click(".screen .tabs button:last-child");
  assert.ok((await texts(".labels span")).includes("dummy"), "the player looks at the dummy");
});

test("a replay's what-if opens at --from, dark and narrow, with nothing cut off", async () => {
  vrsim("run", RANGE, "--record", "a.replay");
  const words = ["replay", "a.replay", "--from", "2", ...STRONGER];
  const { json } = await open(words, { width: 360, height: 700, scheme: "dark" });
  await assertFigures(".tiles", json);
  assert.equal(await shownTick(), 180);
  assert.match((await texts(".verdict"))[0], /1\.25 → 1\.35/);
  assert.equal(await browser.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a diff opens at the first difference", async () => {
  vrsim("run", RANGE, "--record", "a.replay");
  vrsim("run", RANGE, "--record", "b.replay", ...STRONGER);
  const { json, data } = await open(["diff", "a.replay", "b.replay"]);
  assert.equal(await shownTick(), json.first.tick);
  await assertFigures(".tiles", { time: json.first.time, distance: json.largest.distance });
  assert.equal(Math.max(...data.deviation.map(([, gap]) => gap)), json.largest.distance);
});

test("a failed check sets the new attempts beside the golden's", async () => {
  vrsim("check", RANGE, "--update");
  const { json } = await open(["check", RANGE, ...STRONGER]);
  await assertFigures(".tiles", json);
  for (const [column, settings] of [
    [2, []],
    [3, STRONGER],
  ]) {
    const { hits } = JSON.parse(vrsim("run", RANGE, "--json", ...settings));
    assert.equal((await texts(`aside td:nth-child(${column}) .hit`)).length, hits);
  }
});

test("an explanation has the terminal's findings and each estimator's outcome", async () => {
  const words = ["explain", RANGE, "--attempt", "4"];
  const { json } = await open(words);
  await assertFigures(".tiles", json);
  const printed = vrsim(...words).replace(/\s+/g, " ");
  const findings = await texts(".findings dd, .verdict h2");
  assert.ok(findings.length > 5);
  for (const finding of findings) assert.ok(printed.includes(finding), finding);
  assert.equal(
    (await texts("table .outcome.hit")).length,
    json.estimators.trials.filter(({ hit }) => hit).length,
  );
});

test("a sweep of two keys marks the best, in its table and its heat map", async () => {
  const vary = ["--vary", "throw.forceMultiplier=1.1,1.25,1.4", "--vary", "targets.dummy.z=6,7"];
  const { json } = await open(["sweep", RANGE, ...vary]);
  const best = json.rows.find(({ params }) => JSON.stringify(params) === JSON.stringify(json.best));
  await assertFigures(".tiles", best);
  await assertFigures("main > .card tr.marked", best);
  const cells = [1, 3, 5, 0, 2, 4].map((row) => `${Math.round(100 * json.rows[row].hitRate)}%`);
  assert.deepEqual(await texts(".heat td"), cells);
  assert.deepEqual(await texts(".heat .best"), [`${Math.round(100 * best.hitRate)}%`]);
  assert.equal((await texts("aside .outcome")).length, 6);
});

test("a tune shows its choice", async () => {
  const { json } = await open(["tune", RANGE, "--vary", "throw.forceMultiplier=1:2"]);
  await assertFigures(".tiles", json);
  assert.equal((await texts(".tile strong"))[0], `${json.best["throw.forceMultiplier"]}`);
});

test("a batch has a pattern for each player, and its table sorts", async () => {
  const { json } = await open(["batch", "scenarios/throwers.json"]);
  await assertFigures(".tiles", json.total);
  assert.equal((await texts(".patterns figure")).length, json.players.length);
  await click("main > .card [title='Sort by Miss distance']");
  const closest = json.rows.reduce((a, b) => (b.missDistance < a.missDistance ? b : a));
  await assertFigures("main > .card tbody tr:first-child", closest);
});

test("markup in an id, a note or a file name stays text", async () => {
  const id = "</script><img src=x onerror=alert(1)><!--";
  const name = "<img src=y onerror=alert(2)>@DATA@.json";
  const scenario = { ...JSON.parse(read(RANGE)), note: id, track: "recordings/throws.csv" };
  scenario.targets[0].id = id;
  write(name, JSON.stringify(scenario));
  await open(["run", name]);
  assert.deepEqual(await texts("h1, h1 + p, .labels span"), [name, id, id]);
  assert.ok((await texts(".outcome")).includes(`hit ${id}`));
  assert.deepEqual(await texts("img"), []);
});

test("without WebGL, the rest of the page works", async () => {
  await browser.close();
  browser = await Browser.start("--disable-3d-apis");
  const { json, data } = await open(["run", RANGE]);
  assert.match((await texts(".stage"))[0], /needs WebGL/);
  await assertFigures(".tiles", json);
  await click("aside tbody tr:nth-child(2)");
  assert.equal(await shownTick(), Math.ceil(data.take.attempts[1].time * data.take.rate));
  assert.equal(await browser.evaluate(() => Object.keys(Chart.instances).length), 1);
});
