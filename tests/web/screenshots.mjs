// Makes the manual's picture of the published page, in the folder that it is given. With --all: every screen.
import { example, desk, launch, phone, publish, Reader } from "./support.mjs";

const [folder, all] = process.argv.slice(2);
const browser = await launch();

async function tour(name, prefix, options, theme) {
  const world = example(name);
  const reader = await Reader.open(browser, publish({ ...world, publication: { ...world.publication, theme, seed: name === "mystery" ? 2 : 1 } }), options);
  const shoot = (screen) => reader.page.screenshot({ path: `${folder}/${prefix}${screen}.png` });
  if (all) {
    await shoot("-start");
  }
  for (let picks = 0; picks < 6 && all && name !== "lighthouse"; ++picks) {
    await reader.page.locator("#menu button").first().click();
    await reader.settle();
  }
  await shoot("");
  if (all) {
    await reader.playToEnd(name);
    await shoot("-end");
    for (const [button, screen] of [["Journal", "-journal"], ["Menu", "-menu"], ["See what really happened", "-hindsight"]]) {
      if (await reader.button(button).count()) {
        await reader.click(button);
        await shoot(screen);
        await reader.press("Escape");
      }
    }
  }
}

await tour("mystery", "page", { viewport: { width: 1280, height: 880 } }, "book");
if (all) {
  await tour("harbour", "phone", { ...phone, colorScheme: "dark" }, "book");
  await tour("city", "plain", phone, "plain");
  await tour("lighthouse", "typewriter", { ...desk, colorScheme: "dark" }, "typewriter");
}
await browser.close();
