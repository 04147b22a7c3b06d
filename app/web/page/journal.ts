import { make } from "./dom.js";
import type { JournalSection, Portraits } from "./protocol.js";
import { token } from "./surroundings.js";
import { words } from "./words.js";

export function setJournal(journal: JournalSection[], portraits: Portraits): HTMLElement[] {
  if (journal.length === 0) {
    return [make("p", "", words.journalIsEmpty)];
  }
  return journal.flatMap(({ source, from, entries }) => [
    make("h3", "", ...(from && source === "told" ? [token(from, portraits)] : []), words.journalHeadings[source](from?.name)),
    make("ul", "entries", ...entries.map((entry) => make("li", "", entry))),
  ]);
}
