import { make } from "./dom.js";
import { typeset } from "./prose.js";
import type { Hindsight, Portraits, Thread } from "./protocol.js";
import { words } from "./words.js";

function setThread({ links }: Thread): HTMLElement {
  const items = links.flatMap(({ text, is_own, was_known, skipped }) => [
    ...(skipped > 0 ? [make("li", "skipped", words.skipped(skipped))] : []),
    make("li", is_own ? "own" : "", text, ...(was_known ? [] : [" ", make("small", "", words.unseen)])),
  ]);
  return make("ol", "thread", ...items);
}

export function setHindsight({ missed, lies, threads }: Hindsight, portraits: Portraits): HTMLElement[] {
  const told = lies.map(({ claim, source, liar }) =>
    make("div", "lie", make("blockquote", "", claim), make("p", "remark", words.lieFrom(source?.name, liar?.name))),
  );
  const threadsThat = (reachEnd: boolean): HTMLElement[] => threads.filter((thread) => thread.reaches_end === reachEnd).map(setThread);
  const sections: [string, HTMLElement[], string][] = [
    [words.lies, told, words.noLies],
    [words.threadsToEnd, threadsThat(true), words.noThreadToEnd],
    [words.otherThreads, threadsThat(false), ""],
    [words.missed, typeset(missed, portraits), words.missedNothing],
  ];
  const lacking = sections.flatMap(([, contents, otherwise]) => (contents.length > 0 ? [] : [otherwise]));
  return [
    make("h2", "", words.hindsight),
    make("p", "remark lacking", lacking.join(" ")),
    ...sections.flatMap(([heading, contents]) => (contents.length > 0 ? [make("h3", "", heading), ...contents] : [])),
  ];
}
