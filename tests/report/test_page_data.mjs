// What goes into a page, against the program's other outputs. No browser is needed.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { Film } from "../../sim/report/html/viewer/scene/film.js";
import { RANGE, makePage, readCsv, shared, vrsim, write } from "./making.mjs";

function assertNear(actual, expected, tolerance, what = "") {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: ${actual} is not ${expected}`);
}

for (const name of ["wave", "tower-defence", "spy-room", "training-remote"]) {
  test(`the film of ${name} has every row of --frames, and nothing else`, () => {
    const { take } = makePage("run", `scenarios/${name}.json`, "--frames", "frames.csv").data;
    const film = new Film(take);
    const rows = readCsv("frames.csv");
    assert.equal(take.film.tolerance, 0.0002);
    for (const row of rows) {
      const [tick, what] = [+row.tick, `${row.id} at tick ${row.tick}`];
      const clip = film.find(row.id, tick);
      assert.equal(clip?.stateAt(tick), row.state, what);
      const turn = ["qx", "qy", "qz", "qw"];
      const sign = Math.sign(
        turn.reduce((sum, key) => sum + row[key] * clip.valueAt(key, tick), 0),
      );
      for (const key of ["x", "y", "z", "scale", "blade", "draw", ...turn]) {
        const value = clip.valueAt(key, tick) * (turn.includes(key) ? sign : 1);
        assertNear(value, +row[key], 0.00020001, `${key} of ${what}`);
      }
    }
    assert.equal(
      film.clips.reduce((sum, clip) => sum + clip.last - clip.first + 1, 0),
      rows.length,
    );
  });
}

test("an arc is the parabola of its launch", () => {
  const launch = { id: "ball", kind: "prop", time: 0, position: [1, 2, 0], velocity: [0, 5, 10] };
  const world = [{ id: "ground", shape: "plane" }];
  write("lob.json", JSON.stringify({ version: 1, world, launches: [launch] }));
  const { take } = makePage("run", "lob.json").data;
  const arc = new Film(take).arcOf(take.attempts[0]);
  assert.ok(arc.length > 100);
  for (const [x, y, z] of arc) {
    assertNear(x, 1, 0.001);
    assertNear(y, 2 + z / 2 - (9.81 / 2) * (z / 10) ** 2, 0.08); // a step's worth of fall
  }
});

test("a sweep's arcs end where the same values' attempts do", () => {
  const vary = ["--vary", "throw.forceMultiplier=1,1.25,1.5", "--attempts", "attempts.csv"];
  const { variants } = makePage("sweep", RANGE, ...vary).data.flights;
  const attempts = readCsv("attempts.csv");
  assert.deepEqual(
    variants.map(({ flights }) => flights.length),
    [6, 6, 6],
  );
  variants.forEach(({ flights }, point) => {
    flights.forEach(({ arc }, index) =>
      assertNear(arc.at(-1)[2], +attempts[10 * point + index].endPositionZ, 1e-5),
    );
  });
});

test("a batch's landings are its attempts' errors", () => {
  const { rows } = makePage("batch", RANGE, "--attempts", "attempts.csv").data;
  const attempts = readCsv("attempts.csv");
  assert.equal(rows[0].landings.length, attempts.length);
  rows[0].landings.forEach(([right, up], index) => {
    assertNear(right, +attempts[index].errorRight, 1e-5);
    assertNear(up, +attempts[index].errorUp, 1e-5);
  });
});

test("each point of a tune's chart is what a run with its values gives", () => {
  const vary = ["--vary", "throw.forceMultiplier=1:2", "--vary", "targets.dummy.z=6:8"];
  const { data, json } = makePage("tune", RANGE, ...vary);
  assert.ok(data.rows.length > 40);
  const chosen = data.rows.find(
    ({ params }) => JSON.stringify(params) === JSON.stringify(json.best),
  );
  assert.equal(chosen.hitRate, json.hitRate);
  for (const { params, missDistance } of data.rows.filter((_, index) => index % 20 === 0)) {
    const settings = Object.entries(params).flatMap((pair) => ["--set", pair.join("=")]);
    assert.equal(missDistance, JSON.parse(vrsim("run", RANGE, ...settings, "--json")).missDistance);
  }
});

test("a diff of two lobs deviates by their speeds' difference times the time", () => {
  for (const speed of [10, 12]) {
    const launches = [
      { id: "ball", kind: "prop", time: 0, position: [0, 0, 0], velocity: [0, 5, speed] },
    ];
    write("lob.json", JSON.stringify({ version: 1, duration: 1, launches }));
    vrsim("run", "lob.json", "--record", `${speed}.replay`);
  }
  const { deviation } = makePage("diff", "10.replay", "12.replay").data;
  assert.equal(deviation.length, 91);
  for (const [time, gap] of deviation) assertNear(gap, 2 * time, 1e-9);
});

test("a check holds the new run of each file that failed, and of no other", () => {
  const files = [RANGE, "scenarios/spy-room.json"];
  vrsim("check", ...files, "--update");
  const stronger = ["--set", "throw.forceMultiplier=1.35"];
  const { failures } = makePage("check", ...files, ...stronger).data;
  const endsOf = (attempts) => attempts.map(({ endPosition }) => endPosition);
  const endsOfRun = (...settings) => endsOf(makePage("run", RANGE, ...settings).data.take.attempts);
  assert.deepEqual(
    failures.map(({ path }) => path),
    [RANGE],
  );
  assert.deepEqual(endsOf(failures[0].golden), endsOfRun());
  assert.deepEqual(endsOf(failures[0].take.attempts), endsOfRun(...stronger));
});

test("an explanation's arc for the release as it was is the attempt's own", () => {
  const { data, json } = makePage("explain", RANGE, "--attempt", "4");
  const { arc } = data.results.timing.trials.find(({ offset }) => offset === 0);
  assert.deepEqual([arc[0], arc.at(-1)], [json.releasePosition, json.endPosition]);
});

test("merged shards give the rows of the whole sweep", () => {
  const sweep = ["sweep", RANGE, "--vary", "throw.forceMultiplier=1,1.25"];
  for (const part of [0, 1])
    write(`${part}.json`, vrsim(...sweep, "--shard", `${part}/2`, "--json"));
  assert.deepEqual(makePage("merge", "0.json", "1.json").data.rows, makePage(...sweep).data.rows);
});

test("a page holds the licences of its libraries, and is the same each time", () => {
  const { text } = makePage("run", RANGE);
  assert.match(
    text,
    /three\.js<\/h3>[^]*Permission is hereby[^]*Chart\.js<\/h3>[^]*Permission is hereby/,
  );
  assert.ok(text === makePage("run", RANGE).text);
});

test("five minutes of real Beat Saber take under 10 MB, in full detail", (context) => {
  if (!existsSync(shared("data/beatsaber"))) {
    console.log("Skipped: ../shared/data/beatsaber is missing");
    return context.skip();
  }
  const play = ["play1.scenario.json", "play4.bsor"].map((name) =>
    shared(`data/beatsaber/${name}`),
  );
  const { text, data } = makePage("run", ...play);
  assert.ok(data.results.duration > 290);
  assert.equal(data.take.film.tolerance, 0.0002);
  assert.ok(Buffer.byteLength(text) < 10e6, `${text.length} bytes`);
});
