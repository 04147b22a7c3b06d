import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { cli, desk, example, launch, phone, publish, Reader } from "./support.mjs";

const browser = await launch();
after(() => browser.close());

const harbour = { ...example("harbour"), publication: { ...example("harbour").publication, seed: 2 } };
const english = /\b(the|and|you|your|with|of|is|to|that)\b/i;

/** All that is read or heard, open or not, but for the legal notices. */
const wordsOf = (reader) =>
  reader.page.evaluate(() => {
    const page = document.body.cloneNode(true);
    page.querySelectorAll("script, noscript, #terms").forEach((element) => element.remove());
    const labels = [...page.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
    return [document.title, page.textContent, ...labels].join("\n");
  });

test("a page that is published in a translation has no English, to its very end", async () => {
  const reader = await Reader.open(browser, publish(harbour, "page", "--translation", "fr"), phone);
  assert.equal(await reader.page.getAttribute("html", "lang"), "fr");
  for (let picks = 0; (await reader.page.locator("#menu button").count()) > 0; ++picks) {
    await reader.page.locator("#menu button").nth(picks < 12 ? 0 : -1).tap();
    await reader.settle();
    assert.doesNotMatch(await reader.text("#book"), english);
  }
  await reader.click("Voir ce qui", "Journal", "Fermer", "Menu");
  assert.doesNotMatch(await wordsOf(reader), english);
  assert.deepEqual(await reader.faults(), []);
  assert.match(cli("replay", await reader.download("En scénario")), /same|replays/i);
});

test("a game is told anew in the language that the reader picks, and stays in it", async () => {
  const file = publish(harbour);
  const reader = await Reader.open(browser, file);
  await reader.press("1", "1");
  const story = await reader.text();
  await reader.click("Français");
  assert.match(await reader.text(), /Mara, la patronne, fouille la caisse/);
  await reader.visit(file);
  assert.doesNotMatch(await wordsOf(reader), english);
  await reader.click("Menu");
  assert.match(readFileSync(await reader.download("En texte"), "utf8"), /^Une insulte/);
  await reader.page.selectOption("#language", { label: "English" });
  await reader.settle();
  await reader.click("Close");
  assert.equal(await reader.text(), story);
  assert.ok(await reader.button("Undo").isEnabled());
});

test("a new reader gets the language of their browser", async () => {
  const reader = await Reader.open(browser, publish(harbour), { ...desk, locale: "fr-CA" });
  assert.match(await reader.text("#title"), /^Une insulte/);
});
