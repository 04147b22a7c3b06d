import { make } from "./dom.js";
import type { JournalSection, Portraits } from "./protocol.js";
import { token } from "./surroundings.js";
import { say, type Word } from "./words.js";

function headingOf(source: JournalSection["source"], isNamed: boolean): Word {
  const unnamed = { start: "known_at_start", told: "heard", read: "read", learned: "learned", made_up: "made_up", seen: "seen", done: "done" } as const;
  if (isNamed && (source === "told" || source === "read")) {
    return source === "told" ? "told_by" : "read_in";
  }
  return unnamed[source];
}

export function setJournal(journal: JournalSection[], portraits: Portraits): HTMLElement[] {
  if (journal.length === 0) {
    return [make("p", "", say("nothing_known"))];
  }
  return journal.flatMap(({ source, from, entries }) => [
    make("h3", "", ...(from && source === "told" ? [token(from, portraits)] : []), say(headingOf(source, from !== null), from?.name ?? "")),
    make("ul", "entries", ...entries.map((entry) => make("li", "", entry))),
  ]);
}
