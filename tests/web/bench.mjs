// Measures publishing, and the page. Each time is the median of five.
import { readFileSync, statSync } from "node:fs";
import { start } from "../../build/web/npm/dramaturg.js";
import { example, examples, launch, publish, Reader, tiny } from "./support.mjs";

async function median(measure) {
  const times = [];
  while (times.length < 5) {
    times.push(await measure());
  }
  return Math.round(times.sort((one, other) => one - other)[2]);
}

async function timed(work) {
  const begun = performance.now();
  await work();
  return performance.now() - begun;
}

/** Runs in the page. */
function noteFirstChoice() {
  new MutationObserver(() => {
    window.firstChoice ??= document.querySelector("#menu button, #command:not([hidden])") ? performance.now() : undefined;
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

const browser = await launch();
const rows = {};
for (const [name, world] of [["two actors", tiny()], ...examples.map((one) => [one, example(one)])]) {
  const file = publish(world);
  const firstChoice = await median(async () => {
    const reader = await Reader.open(browser, file, undefined, noteFirstChoice);
    const time = await reader.page.evaluate(() => window.firstChoice);
    await reader.close();
    return time;
  });
  rows[name] = { kB: Math.round(statSync(file).size / 1000), "publish, ms": await median(() => timed(() => publish(world))), "first choice, ms": firstChoice };
}
console.table(rows);

const file = publish(tiny());
const reader = await Reader.open(browser, file);
const games = {};
let made = 0;
for (const choices of [100, 1000]) {
  for (; made < choices; ++made) {
    await reader.press("1");
  }
  games[`${choices} choices`] = {
    "choice, ms": await median(() => timed(() => reader.press("1"))),
    "undo, ms": await median(() => timed(() => reader.click("Undo"))),
    "reload, ms": await median(() => timed(() => reader.visit(file))),
  };
}
console.table(games);

const mystery = await Reader.open(browser, publish({ ...example("mystery"), aims: [{ id: "frame", pattern: "frame" }] }));
const waits = [];
while (waits.length < 60 && (await mystery.page.locator("#menu button").count()) > 0) {
  waits.push(await timed(() => mystery.press("1")));
}
console.log(`The longest of ${waits.length} waits in a directed mystery: ${Math.round(Math.max(...waits))} ms`);
await browser.close();

const town = (await start(readFileSync("build/web/npm/dramaturg.wasm"))).openWorld(readFileSync("tests/cases/town.world.json", "utf8"));
const playTown = () => {
  const story = town.begin(1);
  Array.from({ length: 2000 }, () => story.step());
  story.close();
};
console.log(`The town's first 200,000 events, in Node: ${await median(() => timed(playTown))} ms`);
