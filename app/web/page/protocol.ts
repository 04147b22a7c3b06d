// What passes between the page and its worker. `core/embed/book_calls.cpp` makes the records.

export interface PageLanguage {
  /** That of a translation; empty for the author's own words. */
  id: string;
  tag: string;
  name: string;
  title: string;
  blurb: string;
  /** The forms of each, as texts and the places of blanks. */
  words: Partial<Record<string, (string | number)[][]>>;
}

/** What Publish has put into the page beside the world. */
export interface Edition {
  title: string;
  identity: string;
  author: string;
  /** That in which the world is told comes first. */
  languages: [PageLanguage, ...PageLanguage[]];
  /** Whether a new reader gets the language of their browser, if that is on offer. */
  follows_browser: boolean;
  cover: string;
  seed: number | null;
  direction: string;
  hindsight: boolean;
}

export interface Figure {
  id: string;
  name: string;
  introduction: string;
  colour: number;
}

export interface Paragraph {
  kind: "prose" | "choice" | "closing";
  text: string;
  starts_scene: boolean;
  face: string | null;
}

export interface Surroundings {
  stage: string | null;
  place: string;
  time: string;
  company: Figure[];
  props: Figure[];
  carrying: Figure[];
  intentions: string;
}

/** How the book stands after a move. `paragraphs` come after the first `kept` of those that the page has. */
export interface Spread {
  state: "asking" | "reading" | "ended" | "broken_off" | "stopped";
  kept: number;
  paragraphs: Paragraph[];
  prompt: string;
  menu: { label: string; detail: string }[];
  is_among_words: boolean;
  takes_command: boolean;
  surroundings: Surroundings | null;
  has_begun: boolean;
  can_undo: boolean;
  is_played: boolean;
  has_journal: boolean;
  trouble: string;
}

export interface JournalSection {
  source: "start" | "told" | "read" | "learned" | "made_up" | "seen" | "done";
  from: Figure | null;
  entries: string[];
}

export interface Thread {
  links: { text: string; is_own: boolean; was_known: boolean; skipped: number }[];
  reaches_end: boolean;
}

export interface Hindsight {
  missed: Paragraph[];
  lies: { claim: string; source: Figure | null; liar: Figure | null }[];
  threads: Thread[];
}

export type Bytes = Uint8Array<ArrayBuffer>;
export type Portraits = Partial<Record<string, string>>;

/** Each call's argument and result. */
export interface Calls {
  start: [{ engine: string; world: string; language: string }, null];
  begin: [{ seed: number; direction: string }, Spread];
  load: [Bytes, Spread];
  pick: [number, Spread];
  type: [string, Spread];
  leave_words: [null, Spread];
  read_on: [null, Spread];
  undo: [null, Spread];
  journal: [null, JournalSection[]];
  hindsight: [null, Hindsight | null];
  portraits: [null, Portraits];
  saved_game: [null, Bytes];
  scenario: [null, Bytes];
}

export type Request = { [Call in keyof Calls]: { call: Call; argument: Calls[Call][0] } }[keyof Calls];

/** After an error that `isFatal`, the worker is of no more use. */
export type Reply = { result: unknown } | { error: string; isFatal: boolean };
