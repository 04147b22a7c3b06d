import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { runCase } from "../conformance/runner.mjs";
import { cli, example, examples, room, tiny } from "./support.mjs";

// The package is used as a game would have it: packed, and then installed.
const npm = (...words) => execFileSync("npm", [...words, "--offline", "--silent"], { cwd: room, encoding: "utf8" }).trim();
writeFileSync(join(room, "package.json"), "{}");
npm("install", `./${npm("pack", join(process.cwd(), "build/web/npm"))}`);
const { resolve } = createRequire(join(room, "package.json"));
const { start, DramaturgError } = await import(resolve("dramaturg"));
const engine = await start(readFileSync(resolve("dramaturg/dramaturg.wasm")));

for (const file of readdirSync("tests/conformance").filter((name) => name.endsWith(".case"))) {
  test(`conformance: ${file}`, () => {
    const expected = readFileSync(`tests/conformance/${file}`, "utf8");
    assert.equal(runCase(expected, engine, DramaturgError), expected);
  });
}

for (const name of examples) {
  test(`${name} is the story that the native build tells, and its saves go both ways`, () => {
    const path = `resources/examples/${name}.world.json`;
    const world = engine.openWorld(JSON.stringify(example(name)));
    for (const seed of [1, 2, 3, 2 ** 53 - 1]) {
      cli("run", path, "--seed", seed, "--minutes", 50, "--save-game", join(room, "native.save"));
      const story = seed === 2 ? world.load(readFileSync(join(room, "native.save"))) : world.begin(seed);
      while (story.step() === "running" && story.status().minutes < 300);
      writeFileSync(join(room, "web.save"), story.save());
      assert.equal(
        cli("run", path, "--load", join(room, "web.save"), "--minutes", 300, "--json"),
        cli("run", path, "--seed", seed, "--minutes", 300, "--json"),
      );
      story.close();
    }
  });
}

test("what a game's function throws comes out of the call, and the story goes on", () => {
  const keys = { rules: [{ id: "wind", from_game: true, value: "1" }], verbs: [{ id: "sigh", urge: "wind()" }] };
  const story = engine.openWorld(JSON.stringify(tiny(keys))).begin(1);
  story.supply("wind", () => {
    throw new RangeError("becalmed");
  });
  assert.throws(() => story.step(), /becalmed/);
  story.supply("wind", null);
  assert.equal(story.step(), "running");
  assert.equal(story.status().pages, 4);
  story.close();
  assert.throws(() => story.step(), DramaturgError);
});
