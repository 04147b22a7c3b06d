import { part } from "./dom.js";
import type { PageLanguage } from "./protocol.js";

/** `core/world/page_rows.h` has the English of each, and its blanks in the order in which `say` takes them. */
export type Word =
  | "by" | "needs_script" | "game" | "story" | "here" | "turn" | "undo" | "journal" | "menu" | "close" | "command" | "go"
  | "earlier" | "read_on" | "back" | "with_you" | "you_see" | "you_carry" | "and_more" | "undone" | "take_back" | "again"
  | "keep" | "reveal" | "known" | "nothing_known" | "known_at_start" | "told_by" | "heard" | "read_in" | "read"
  | "learned" | "made_up" | "seen" | "done" | "hindsight" | "missed" | "missed_nothing" | "lies" | "no_lies" | "own_lie"
  | "lie_from" | "lie_by" | "untrue" | "threads" | "no_threads" | "other_threads" | "unseen" | "skipped" | "saves"
  | "place_kept" | "save_name" | "save" | "open" | "delete" | "sure" | "saved" | "not_saved" | "no_saves" | "save_file"
  | "open_file" | "too_large" | "take_away" | "as_text" | "as_scenario" | "language" | "lighting" | "as_device" | "light"
  | "dark" | "notices" | "no_storage" | "before_restart" | "before_loading" | "other_tab" | "unopened" | "set_aside"
  | "too_slow" | "no_worker" | "ran_away" | "taken_back";

const categories: Intl.LDMLPluralRule[] = ["zero", "one", "two", "few", "many", "other"];

let language: PageLanguage | undefined;

/** A tag that is not well formed stands for the reader's own language. */
export function locale(): string[] {
  try {
    return Intl.getCanonicalLocales(language?.tag);
  } catch {
    return [];
  }
}

function formFor(count: number): number {
  const rules = new Intl.PluralRules(locale());
  return categories.filter((one) => rules.resolvedOptions().pluralCategories.includes(one)).indexOf(rules.select(count));
}

/** A number as the first filling picks the plural form. */
export function say(word: Word, ...fillings: (string | number)[]): string {
  const forms = language?.words[word] ?? [];
  const place = typeof fillings[0] === "number" ? Math.min(formFor(fillings[0]), forms.length - 1) : 0;
  return (forms[place] ?? []).map((piece) => (typeof piece === "number" ? fillings[piece] : piece)).join("");
}

/** Words all that stands on the page from the start. */
export function speak(chosen: PageLanguage, author: string): void {
  language = chosen;
  document.documentElement.lang = chosen.tag;
  document.documentElement.dir = /^(ar|fa|he|ps|ur|yi)\b/.test(chosen.tag) ? "rtl" : "ltr";
  document.title = part("title").textContent = part("running-title").textContent = chosen.title;
  part("author").textContent = author && say("by", author);
  part("blurb").textContent = chosen.blurb;
  for (const element of document.querySelectorAll<HTMLElement>("[data-word]")) {
    element.textContent = say(element.dataset.word as Word);
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.ariaLabel = say(element.dataset.label as Word);
    if (element instanceof HTMLInputElement) {
      element.placeholder = element.ariaLabel;
    }
  }
}
