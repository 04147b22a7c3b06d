import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { cli, desk, launch, publish, Reader, room, tiny } from "./support.mjs";

const browser = await launch();
after(() => browser.close());

const tunes = async (reader) => (await reader.text()).match(/(?<=tune )\d+/g)?.join(" ") ?? "";

test("a game outlasts reloading, and can then be taken back to its start", async () => {
  const file = publish(tiny());
  const reader = await Reader.open(browser, file);
  assert.ok(await reader.button("Undo").isDisabled());
  await reader.click("Hum", "Hum", "Hum", "Undo");
  const story = await reader.text();
  assert.equal(await tunes(reader), "0 1");
  await reader.visit(file);
  assert.equal(await reader.text(), story);
  await reader.click("Undo", "Undo");
  assert.equal(await reader.text(), "");
  assert.ok(await reader.button("Undo").isDisabled());
});

test("no save replaces another, and neither does beginning again", async () => {
  const reader = await Reader.open(browser, publish(tiny()));
  for (let times = 0; times < 2; ++times) {
    await reader.click("Hum", "Menu");
    await reader.page.fill("#save-name", "Mine");
    await reader.click(/^Save$/, "Close");
  }
  await reader.click("Hum", "Menu");
  assert.deepEqual(await reader.faults(), []);
  await reader.click("Begin again");
  assert.equal(await tunes(reader), "");
  for (const [name, expected] of [["Before beginning again", "0 1 2"], ["Mine 2", "0 1"], ["Mine", "0"]]) {
    await reader.click("Menu", new RegExp(`^Open ${name}$`));
    assert.equal(await tunes(reader), expected);
  }
  await reader.click("Menu", /^Delete Mine$/, "Really delete");
  assert.deepEqual(await reader.page.locator("#saves b").allTextContents(), ["Before beginning again", "Mine 2"]);
  await reader.click("Close", "Wait a minute", "Menu", "Begin again", "Menu", /^Open Before beginning again$/);
  assert.equal(await tunes(reader), "0 1 2");
});

test("a game goes to a file and back, and to its author", async () => {
  const file = publish(tiny());
  const reader = await Reader.open(browser, file);
  await reader.click("Hum", "Hum", "Menu");
  const saved = await reader.download("Save to a file");
  assert.equal(readFileSync(await reader.download("As text"), "utf8"), "A tale\n\n> Hum\n\nYou hum tune 0.\n\n> Hum\n\nYou hum tune 1.\n");
  assert.match(cli("why", join(room, "page.world.json"), "--load", saved, "--page", 2), /Ann hums tune 1/);

  const friend = await Reader.open(browser, file);
  await friend.openFile(saved);
  assert.equal(await tunes(friend), "0 1");
  writeFileSync(saved, readFileSync(saved).subarray(0, 90));
  await friend.openFile(saved);
  assert.match(await friend.text("#notice"), /cut off/);
  await friend.click("Hum");
  assert.equal(await tunes(friend), "0 1 2");
});

test("a republished world keeps the past of its games, and follows its new rules", async () => {
  const reader = await Reader.open(browser, publish(tiny({ identity: undefined })));
  await reader.click("Hum");
  await reader.visit(publish(tiny({ identity: undefined, title: "Retitled" })));
  await reader.click("Hum");
  await reader.visit(publish(tiny({ title: "Retitled" }), "moved"));
  const verbs = [{ id: "bow", playable: true }, { id: "sing", first_id: "hum", playable: true, text: "{subject} {~sings}." }];
  await reader.visit(publish(tiny({ title: "Another name", verbs }), "elsewhere"));
  await reader.click("Sing", "Undo", "Sing");
  assert.equal(await tunes(reader), "0 1");
  assert.equal((await reader.text()).match(/You sing\./g).length, 1);
  await reader.click("Menu");
  assert.equal(JSON.parse(cli("replay", await reader.download("As a scenario"), "--json")).same, true);
});

test("a game that the world would now tell otherwise opens where it was left", async () => {
  const reader = await Reader.open(browser, publish(tiny({ opening: `say '${"A long way down. ".repeat(300)}\\n'; say 'Here.\\n'` })));
  await reader.click("Hum", "Hum", "Hum");
  await reader.visit(publish(tiny({ verbs: [{ id: "hum", playable: true }] })));
  assert.ok(await reader.page.evaluate(() => scrollY > 500));
});

test("worlds do not share games, and one that cannot be opened is kept", async () => {
  const reader = await Reader.open(browser, publish(tiny({ identity: undefined })));
  await reader.click("Hum");
  await reader.visit(publish(tiny({ identity: "other", title: "Other" }), "other"));
  assert.equal(await tunes(reader), "");
  await reader.visit(publish(tiny({ identity: undefined, protagonist: "cy", stages: [{ id: "yard" }], actors: [{ id: "cy", stage: "yard" }] })));
  assert.match(await reader.text("#notice"), /could not be opened.*another world/);
  await reader.visit(publish(tiny({ identity: undefined })));
  await reader.click("Menu");
  await reader.page.getByRole("button", { name: "Open Could not be opened" }).last().click();
  assert.equal(await tunes(await reader.settle()), "0");
});

test("a second tab does not lose the first one's game", async () => {
  const file = publish(tiny());
  const first = await Reader.open(browser, file);
  const second = await new Reader(await first.page.context().newPage()).visit(file);
  await first.click("Hum", "Hum");
  await second.click("Wait a minute", "Menu", "Open From another tab");
  assert.equal(await tunes(second), "0 1");
});

const refusals = {
  refused: () => {
    for (const store of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, store, { get() { throw new DOMException("No.", "SecurityError"); } });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("Full.", "QuotaExceededError"); };
  },
};
for (const [how, refuse] of Object.entries(refusals)) {
  test(`play goes on when storage is ${how}`, async () => {
    const reader = await Reader.open(browser, publish(tiny()), desk, refuse);
    await reader.click("Hum", "Hum", "Undo", "Menu", /^Save$/);
    assert.match(await reader.text("#games-remark"), /would not store/);
    const saved = await reader.download("Save to a file");
    await reader.click("Close", "Hum");
    await reader.openFile(saved);
    assert.equal(await tunes(reader), "0");
    assert.ok(await reader.page.locator("#storage").isVisible());
    assert.deepEqual(await reader.faults(), []);
  });
}
