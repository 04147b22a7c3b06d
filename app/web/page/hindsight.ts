import { make } from "./dom.js";
import { typeset } from "./prose.js";
import type { Hindsight, Portraits, Thread } from "./protocol.js";
import { say } from "./words.js";

function setThread({ links }: Thread): HTMLElement {
  const items = links.flatMap(({ text, is_own, was_known, skipped }) => [
    ...(skipped > 0 ? [make("li", "skipped", say("skipped", skipped))] : []),
    make("li", is_own ? "own" : "", text, ...(was_known ? [] : [" ", make("small", "", say("unseen"))])),
  ]);
  return make("ol", "thread", ...items);
}

function originOfLie(source: string | undefined, liar: string | undefined): string {
  if (source !== undefined && source === liar) {
    return say("own_lie", source);
  }
  return [...(source === undefined ? [] : [say("lie_from", source)]), liar === undefined ? say("untrue") : say("lie_by", liar)].join(" ");
}

export function setHindsight({ missed, lies, threads }: Hindsight, portraits: Portraits): HTMLElement[] {
  const told = lies.map(({ claim, source, liar }) =>
    make("div", "lie", make("blockquote", "", claim), make("p", "remark", originOfLie(source?.name, liar?.name))),
  );
  const threadsThat = (reachEnd: boolean): HTMLElement[] => threads.filter((thread) => thread.reaches_end === reachEnd).map(setThread);
  const sections: [string, HTMLElement[], string][] = [
    [say("lies"), told, say("no_lies")],
    [say("threads"), threadsThat(true), say("no_threads")],
    [say("other_threads"), threadsThat(false), ""],
    [say("missed"), typeset(missed, portraits), say("missed_nothing")],
  ];
  const lacking = sections.flatMap(([, contents, otherwise]) => (contents.length > 0 ? [] : [otherwise]));
  return [
    make("h2", "", say("hindsight")),
    make("p", "remark lacking", lacking.join(" ")),
    ...sections.flatMap(([heading, contents]) => (contents.length > 0 ? [make("h3", "", heading), ...contents] : [])),
  ];
}
