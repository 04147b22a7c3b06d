import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { cli, desk, example, launch, publish, Reader, room, tiny } from "./support.mjs";

const browser = await launch();
after(() => browser.close());

const dot = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const plot = {
  actors: [{ id: "ann", name: "Ann", stage: "hall" }, { id: "bo", name: "Bo", stage: "hall", portrait: dot }, { id: "cy", name: "Cy", stage: "hall" }],
  backstory: [{ id: "theft", verb: "steal", with: { subject: "@bo" } }],
  verbs: [
    { id: "steal", text: "{subject} {~steals} the spoons." },
    { id: "ask", playable: true, text: "{subject} {~asks} {object}.", sockets: [{ id: "object", type: "actor" }],
      roles: [{ id: "thief", when: "reactor == @bo", effects: "queue @tell(subject = reactor, told = claim @steal(subject = @cy))" }] },
    { id: "tell", text: "{subject} {~whispers}.", sockets: [{ id: "told", type: "event" }],
      roles: [{ id: "hurt", when: "reactor == @cy", options: [{ verb: "leave" }] }] },
    { id: "leave", text: "{subject} {~leaves} for good.", effects: "end_story 'gone'" },
  ],
};

test("the keyboard alone plays, hears what is new, and sees what really happened only at the end", async () => {
  const reader = await Reader.open(browser, publish(tiny(plot)));
  await reader.press("1");
  assert.deepEqual(await reader.page.locator("#menu .label").allTextContents(), ["Bo", "Cy"]);
  await reader.press("Escape", "Tab", "Enter", "1");
  assert.match(await reader.text("#speech"), /you ask Bo\./i);
  assert.equal(await reader.page.locator("#here img").count(), 1);
  await reader.press("2");
  await reader.click("Journal");
  assert.match(await reader.text("#entries"), /From Bo\s+Cy steals the spoons\./);
  assert.deepEqual(await reader.faults(), []);
  await reader.press("Escape");
  while ((await reader.page.locator(".closing").count()) === 0) {
    assert.doesNotMatch(await reader.text("body"), /Bo st(eals|ole)|made it up/);
    await reader.press("2");
  }
  await reader.press("Enter");
  const hindsight = await reader.text("#hindsight");
  assert.match(hindsight, /Cy steals the spoons\.\s+Bo told you so, and had made it up\./);
  assert.match(hindsight, /You ask Bo\.\s+Bo whispers\.\s+Cy leaves for good\./);
  assert.match(hindsight, /Bo stole the spoons/);
  await reader.click("Undo");
  assert.ok(await reader.page.locator("#hindsight").isHidden());
});

test("the author can keep the secret", async () => {
  const reader = await Reader.open(browser, publish(tiny({ publication: { hindsight: false } })));
  await reader.click("Leave");
  assert.equal(await reader.text(".closing"), "The end: gone.");
  assert.equal(await reader.button("See what really happened").count(), 0);
});

test("an author's text stays text, and their notes stay at home", async () => {
  const text = "</script><!--<script><img src=x onerror=alert(1)>&amp;\"' $& [[script]]";
  const world = tiny({
    title: `${text} {{world}}`, notes: "SECRET", mine: "SECRET", publication: { author: text, blurb: text, cover: dot },
    actors: [{ id: "ann", stage: "hall" }, { id: "bo", name: text, stage: "hall", notes: "SECRET" }],
    verbs: [{ id: "greet", name: text, playable: true, text: "{subject} and {@bo}.", effects: "end_story # SECRET" }],
    storyboards: [{ id: "board", name: "SECRET", beats: [{}] }],
  });
  const file = publish(world);
  assert.doesNotMatch(readFileSync(file, "utf8"), /SECRET/);
  assert.match(readFileSync(file, "utf8"), /Apache License/);
  const reader = await Reader.open(browser, file);
  assert.equal(await reader.page.title(), world.title);
  for (const selector of ["h1", "#author", "#blurb", "#here", "#menu"]) {
    assert.ok((await reader.text(selector)).includes(text), selector);
  }
  await reader.press("1");
  assert.ok((await reader.text()).includes(text));
  assert.equal(await reader.page.locator("img").count(), 1);
  assert.deepEqual(await reader.faults(), []);
});

test("a world without a protagonist is read a scene at a time", async () => {
  const file = publish({ ...example("mystery"), protagonist: undefined }, "page", "--seed", 2);
  const reader = await Reader.open(browser, file);
  await reader.press("Enter", "Enter");
  const third = await reader.text();
  await reader.press("Enter");
  assert.ok((await reader.text()).length > third.length);
  await reader.visit(file);
  await reader.click("Undo");
  assert.equal(await reader.text(), third);
  while ((await reader.button("Read on").count()) > 0) {
    await reader.click("Read on");
  }
  assert.match(await reader.text(".closing"), /^The end/);
});

test("each game has its own seed, unless the author has fixed one", async () => {
  const openings = async (publication) => {
    const reader = await Reader.open(browser, publish(tiny({ opening: "say '{floor(random() * 1000000000)}'", publication })));
    const first = await reader.text();
    await reader.click("Menu", "Begin again");
    return new Set([first, await reader.text()]).size;
  };
  assert.deepEqual([await openings({}), await openings({ seed: 5 })], [2, 1]);
});

test("a runaway story ends with a message, and the move can be taken back", async () => {
  const verbs = [{ id: "spin", playable: true, effects: "perform @spin(subject = subject)" }, ...tiny().verbs];
  const reader = await Reader.open(browser, publish(tiny({ verbs })));
  await reader.click("Spin");
  assert.match(await reader.text("#notice"), /The story stopped/);
  await reader.click("Take back", "Hum");
  assert.match(await reader.text(), /you hum tune 0/i);
});

test("a story that is too slow is given up, while the page still answers", async () => {
  const crowd = Array.from({ length: 200 }, (_, place) => ({ id: `a${place}`, stage: "hall" }));
  const grind = { id: "grind", urge: "if @ann.conscious then 0 else count(a in actors where any(b in actors where now < 0 and b == a))" };
  const verbs = [{ id: "faint", playable: true, effects: "subject.conscious = false" }, grind, ...tiny().verbs];
  const reader = await Reader.open(browser, publish(tiny({ verbs, actors: [...tiny().actors, ...crowd] })), desk);
  await reader.click("Hum");
  await reader.page.clock.install();
  await reader.button("Faint").click();
  await reader.page.clock.fastForward(21_000);
  await reader.settle();
  assert.match(await reader.text("#notice"), /too long.*back where you were/);
  await reader.click("Hum");
  assert.match(await reader.text(), /tune 1/);
});

const cases = process.env.DRAMATURG_CASES ?? "../shared/cases";
test("an imported storyworld plays", { skip: !existsSync(`${cases}/storytron/BoP2K.stw`) }, async () => {
  cli("import", `${cases}/storytron/BoP2K.stw`, "-o", join(room, "imported.world.json"));
  const reader = await Reader.open(browser, publish(JSON.parse(readFileSync(join(room, "imported.world.json"), "utf8"))));
  for (let picks = 0; picks < 8; ++picks) {
    await reader.page.locator("#menu button").first().click();
    await reader.settle();
  }
  assert.ok((await reader.page.locator(".prose").count()) > 1);
});

test("an adventure plays from its Scott Adams file", async () => {
  cli("export", "resources/examples/lighthouse.world.json", "--as", "dat", "-o", join(room, "game.dat"));
  cli("publish", join(room, "game.dat"), "-o", join(room, "game.html"));
  const reader = await Reader.open(browser, join(room, "game.html"));
  const start = await reader.text("#here");
  await reader.page.keyboard.type("w");
  await reader.press("Enter");
  assert.notEqual(await reader.text("#here"), start);
  assert.equal(await reader.text(".choice"), "w");
  await reader.press("ArrowUp");
  assert.equal(await reader.page.inputValue("#line"), "w");
});

test("the director works in the page, and a reload keeps what it chose", async () => {
  const reader = await Reader.open(browser, publish(tiny({
    verbs: [{ id: "bet", playable: true, effects: "if chance(5) { perform @win(subject = subject) }" }, { id: "win", text: "Gold!" }],
    patterns: [{ id: "lucky", events: [{ id: "prize", verb: "win" }] }],
    aims: [{ id: "a", pattern: "lucky", until: 1 }],
    publication: { seed: 1 },
  })));
  await reader.press("1");
  assert.match(await reader.text(), /Gold!/);
  await reader.page.reload();
  assert.match(await (await reader.settle()).text(), /Gold!/);
});
