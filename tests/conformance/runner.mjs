// Runs a conformance case through the JavaScript binding. README.md has the calls.
import { readFileSync } from "node:fs";

const shown = (value) => {
  if (typeof value === "number") {
    return value.toFixed(Number.isInteger(value) ? 0 : 3);
  }
  return (Array.isArray(value) ? value.map(shown).join(",") : String(value ?? "")) || "-";
};
const orNull = (word) => (word === "-" ? null : word);
const parsed = (word) => (/^(true|false|-?[\d.]+)$/.test(word) ? JSON.parse(word) : orNull(word));

/** Gives what the case's calls print. */
export function runCase(text, engine, DramaturgError) {
  const lines = [];
  const print = (...fields) => lines.push(fields.map(shown).join(" | "));
  const each = (items, ...keys) => items.forEach((item) => print(...keys.map((key) => item[key])));
  let world, story, saved = new Uint8Array();
  const take = (made) => {
    story?.close();
    story = made;
  };
  const fact = ([name, of, to]) => story.fact(name, orNull(of), orNull(to));
  const act = (call) => (verb, ...words) => {
    const cast = Object.fromEntries(words.flatMap((word, place) => (place % 2 ? [] : [[word, parsed(words[place + 1])]])));
    each([story[call](verb, cast)], "accepted", "page", "reason");
  };
  const calls = {
    world(file) {
      world?.close();
      world = engine.openWorld(readFileSync(file, "utf8"));
      print(world.description.title);
    },
    things: () => each(world.description.things, "id", "name", "kind"),
    begin: (seed, mode) => take(world.begin(Number(seed), ["watched", "played", "driven"][mode] ?? mode)),
    save: () => (saved = story.save()),
    load() {
      take(world.load(saved));
      each(story.misfits(), "kind", "id", "message");
    },
    step(count) {
      Array.from({ length: count }, () => story.step());
      const { state, minutes, pages } = story.status();
      print(["running", "asking", "ended", "stopped"].indexOf(state), minutes, pages);
    },
    question: () => each(story.question()?.choices ?? [], "id", "label"),
    choose: (...words) => story.choose(words.join(" ")),
    language: (id) => story.setLanguage(id === "-" ? "" : id),
    type: (...words) => story.type(words.join(" ")),
    passages: (viewer) => each(story.passages(orNull(viewer)), "page", "line", "speaker", "tags", "text"),
    event: (page, viewer) =>
      each([story.event(Number(page), orNull(viewer))].filter(Boolean), "verb", "subject", "is_lie", "witnesses", "causes", "text"),
    read: (...words) => print(story.read(fact(words))),
    watch: (...words) => story.watch(fact(words)),
    set: (...words) => story.set(fact(words), parsed(words[3])),
    changes: () => each(story.changes(), "name", "of", "before", "after"),
    perform: act("perform"),
    plan: act("plan"),
    deeds: (actor) => each(story.deeds(actor), "verb", "label", "playable"),
    pattern: (id) => story.watchPattern(id),
    matches: () => each(story.matches(), "pages"),
    sift: (id) => each(story.sift(id), "pages"),
    supply: (rule, value) => story.supply(rule, (...values) => print("asked", values) && parsed(value)),
  };
  for (const line of text.split("\n").filter((one) => one.startsWith("> "))) {
    const [call, ...words] = line.slice(2).split(" ");
    lines.push(line);
    try {
      calls[call](...words);
    } catch (error) {
      if (!(error instanceof DramaturgError)) {
        throw error;
      }
      print("error", error.code, error.message);
    }
  }
  return `${lines.join("\n")}\n`;
}
