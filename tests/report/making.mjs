// Makes pages with the program under test, in a folder that is removed afterwards.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "vrsim-report-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
for (const name of ["scenarios", "recordings"]) {
  cpSync(join(root, name), join(folder, name), { recursive: true });
}

export const RANGE = "scenarios/throwing-range.json";
export const shared = (name) => join(root, "../shared", name);
export const read = (name) => readFileSync(join(folder, name), "utf8");
export const write = (name, text) => writeFileSync(join(folder, name), text);

/** Its standard output. A failed comparison is no error here. */
export function vrsim(...words) {
  const options = { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(process.env.VRSIM, words, options);
  assert.ok(status === 0 || status === 1, stderr);
  assert.doesNotMatch(stderr, /Sanitizer|runtime error|CRITICAL/);
  return stdout;
}

let pageCount = 0;

/** The page that a command writes, beside what it prints for --json without --html. */
export function makePage(...words) {
  const name = `page${++pageCount}.html`;
  const printed = vrsim(...words, "--json");
  assert.equal(vrsim(...words, "--json", "--html", name), printed);
  const text = read(name);
  const data = JSON.parse(text.match(/<script id="data"[^>]*>([^<]*)<\/script>/)[1]);
  return { path: join(folder, name), text, data, json: JSON.parse(printed) };
}

/** Objects by the header's names. No cell may hold a comma. */
export function readCsv(name) {
  const [header, ...lines] = read(name)
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return lines.map((cells) => Object.fromEntries(header.map((key, at) => [key, cells[at]])));
}
