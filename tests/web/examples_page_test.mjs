import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { cli, desk, example, examples, launch, phone, publish, Reader } from "./support.mjs";

const browser = await launch();
after(() => browser.close());

const lighthouseSeed = JSON.parse(readFileSync("resources/examples/lighthouse.scenario.json", "utf8")).seed;

for (const [place, name] of examples.entries()) {
  for (const [size, options] of Object.entries({ phone, desk })) {
    test(`${name} is played to an ending on a ${size}`, async () => {
      const theme = ["book", "plain", "typewriter"][place % 3];
      const seed = name === "lighthouse" ? lighthouseSeed : options === phone ? 1 : 2;
      const file = publish({ ...example(name), publication: { ...example(name).publication, theme, seed } });
      assert.ok(statSync(file).size - JSON.stringify(example(name)).length <= 990_000, "the page is too large");
      const reader = await Reader.open(browser, file, { ...options, colorScheme: options === phone ? "dark" : "light" });
      assert.deepEqual(await reader.faults(), []);
      assert.equal(await reader.button("See what really happened").count(), 0);

      await reader.playToEnd(name, options === phone, 15);
      assert.match(await reader.text(".closing"), /^The end/);
      const story = await reader.text();
      await reader.visit(file);
      assert.equal((await reader.text()).slice(-2000), story.slice(-2000));

      await reader.click("See what really happened");
      assert.match(await reader.text("#hindsight"), /The story that you missed|led to the end/i);
      assert.deepEqual(await reader.faults(), []);
      await reader.click("Menu");
      assert.equal(JSON.parse(cli("replay", await reader.download("As a scenario"), "--json")).same, true);
      await reader.close();
    });
  }
}
