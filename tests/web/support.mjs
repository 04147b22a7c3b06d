// What a reader does to a published page, in headless Chromium. Any error on the page, or any request, fails a test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const require = createRequire(new URL("../../app/web/package.json", import.meta.url));

export const phone = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
export const desk = { viewport: { width: 1280, height: 800 } };
export const examples = ["harbour", "mystery", "heist", "city", "lighthouse"];

export const room = mkdtempSync(join(tmpdir(), "dramaturg-web-"));
process.on("exit", () => rmSync(room, { recursive: true, force: true }));

export const cli = (...words) => execFileSync(process.env.DRAMATURG_CLI, words, { encoding: "utf8", maxBuffer: 2 ** 28 });
export const example = (name) => JSON.parse(readFileSync(`resources/examples/${name}.world.json`, "utf8"));

/** Ann, who is played, and Bo in a hall; `keys` replace the world's own. */
export const tiny = (keys) => ({
  format: "dramaturg-world", version: 3, title: "A tale", identity: "tale", protagonist: "ann", player_walks: false,
  stages: [{ id: "hall" }],
  actors: [{ id: "ann", name: "Ann", stage: "hall" }, { id: "bo", name: "Bo", stage: "hall" }],
  verbs: [{ id: "hum", playable: true, text: "{subject} {~hums} tune {now}." }, { id: "leave", playable: true, effects: "end_story 'gone'" }],
  ...keys,
});

export function publish(world, name = "page", ...flags) {
  writeFileSync(join(room, `${name}.world.json`), JSON.stringify(world));
  cli("publish", join(room, `${name}.world.json`), "-o", join(room, `${name}.html`), ...flags);
  return join(room, `${name}.html`);
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return require("playwright-core").chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Reader {
  troubles = [];

  /** `before` runs in the page before its own scripts. */
  static async open(browser, file, options = desk, before = () => {}) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    await context.addInitScript(before);
    return new Reader(await context.newPage()).visit(file);
  }

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.troubles.push(message.text()));
    page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.isNavigationRequest() || this.troubles.push(request.url()));
  }

  async visit(file) {
    await this.page.goto(pathToFileURL(file).href);
    return this.settle();
  }

  async settle() {
    await this.page.waitForFunction(() => document.querySelector("main").ariaBusy === "false", null, { polling: 10, timeout: 90_000 });
    assert.deepEqual(this.troubles, []);
    return this;
  }

  button(name) {
    return this.page.getByRole("button", { name }).first();
  }

  async click(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.settle();
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async type(line) {
    await this.page.fill("#line", line);
    await this.press("Enter");
  }

  text(selector = "#story") {
    return this.page.locator(selector).innerText();
  }

  /** Gives the path of what the button saves. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    await file.saveAs(join(room, file.suggestedFilename()));
    return join(room, file.suggestedFilename());
  }

  async openFile(path) {
    await this.click("Menu");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click("Open a file")]);
    await chooser.setFiles(path);
    await this.page.locator("#games").waitFor({ state: "hidden" });
    await this.settle();
  }

  /** Picks at random, by touch or by number, and after `most` picks only waits. The lighthouse has its walkthrough. */
  async playToEnd(name, byTouch = false, most = 40) {
    if (name === "lighthouse") {
      for (const { typed } of JSON.parse(readFileSync("resources/examples/lighthouse.scenario.json", "utf8")).choices) {
        await this.type(typed);
      }
    }
    for (let luck = 7, picks = 0, labels; (labels = await this.page.locator("#menu .label").allTextContents()).length > 0; ++picks) {
      assert.ok(picks < 600, "the story does not end");
      luck = (luck * 48271) % 2147483647;
      const waiting = labels.findIndex((label) => label.startsWith("Wait for"));
      const entry = picks >= most && waiting >= 0 ? waiting : luck % Math.min(labels.length, 9);
      const target = this.page.locator("#menu button").nth(entry);
      await (byTouch ? target.tap() : labels.length < 10 ? this.page.keyboard.press(String(entry + 1)) : target.click());
      await this.settle();
    }
  }

  /** What axe-core finds, and anything that is wider than the window. */
  async faults() {
    await this.page.evaluate(require("axe-core").source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    const isTooWide = await this.page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
    return [...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...(isTooWide ? ["too wide"] : [])];
  }

  close() {
    return this.page.context().close();
  }
}
