// The records of the C interface. The manual's page "Embedding" says what each key means.

/** Things, verbs, words and traits go by their ids, and events by their pages. */
export type Value = null | boolean | number | string | Value[] | { [key: string]: Value };
export type Cast = Record<string, Value>;
export type Limits = Partial<
  Record<"script_steps" | "minute_steps" | "minute_events" | "events" | "plans" | "memory_mb", number>
>;

export const modes = ["watched", "played", "driven"] as const;
export type Mode = (typeof modes)[number];
export const states = ["running", "asking", "ended", "stopped"] as const;
export type State = (typeof states)[number];

/** A handle, which is good for the story that gave it. */
export type Fact = number & { readonly isFact: true };

export interface Named {
  id: string;
  name: string;
}

export interface Socket extends Named {
  type: string;
  many: boolean;
}

export interface Description {
  title: string;
  protagonist: string | null;
  translations: string[];
  things: (Named & { kind: string })[];
  traits: (Named & { of: string; type: string; fixed: boolean })[];
  relations: (Named & { from: string; to: string; type: string; fixed: boolean })[];
  verbs: (Named & { sockets: Socket[]; tags: string[]; playable: boolean; scheme: boolean })[];
  patterns: Named[];
  rules: (Named & { parameters: Socket[]; type: string })[];
}

export interface Status {
  state: State;
  minutes: number;
  pages: number;
  day: number;
  phase: string | null;
  ending: string | null;
  language: string | null;
  trouble: string | null;
}

export interface Question {
  prompt: string;
  choices: { id: string; label: string; detail: string; sentence: string }[];
  takes_command: boolean;
  page: number;
}

export interface Passage {
  text: string;
  line: string;
  lines: string[];
  speaker: string | null;
  words: string;
  tags: string[];
  page: number;
  pages: number[];
  stage: string | null;
  scene: number;
  paragraph: number;
}

export interface StoryEvent {
  page: number;
  minute: number;
  verb: string;
  subject: string;
  stage: string | null;
  cast: Cast;
  sockets: Record<string, string>;
  outcome: string;
  is_lie: boolean;
  causes: number[];
  witnesses: string[];
  tags: string[];
  text: string;
}

export interface Change {
  fact: Fact;
  name: string;
  of: string | null;
  to: string | null;
  before: Value;
  after: Value;
}

export interface Outcome {
  accepted: boolean;
  page: number;
  reason: string;
}

export interface Deed {
  verb: string;
  cast: Cast;
  label: string;
  detail: string;
  sentence: string;
  playable: boolean;
}

export interface Match {
  pattern: string;
  pages: number[];
  steps: Record<string, Value>;
  cast: Cast;
}

export interface Misfit {
  kind: string;
  id: string;
  message: string;
}
