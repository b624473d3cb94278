// Saves the top of a page as a PNG: node picture.mjs PAGE PICTURE
import { writeFileSync } from "node:fs";
import { Browser } from "./browser.mjs";

const [page, picture] = process.argv.slice(2);
const browser = await Browser.start();
await browser.open(page, { width: 1100, height: 1000 });
await browser.evaluate(() =>
  document.querySelectorAll(".beside ~ *").forEach((rest) => rest.remove()),
);
writeFileSync(picture, await browser.picture("main", 14));
await browser.close();
