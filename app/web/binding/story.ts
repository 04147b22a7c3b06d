import type { Argument, Runtime } from "./runtime.js";
import { states } from "./types.js";
import type { Cast, Change, Deed, Fact, Match, Misfit, Outcome, Passage, Question, State, Status, StoryEvent, Value } from "./types.js";

let contexts = 0;

/** One run of a world. The same world, seed, answers and calls always give the same story. Close it when you are done. */
export class Story {
  readonly #runtime: Runtime;
  #handle: number;
  readonly #contexts = new Map<string, number>();
  /** What the game's own functions have thrown during the present call. */
  readonly #thrown: unknown[] = [];
  #isAnswering = false;

  /** @internal */
  constructor(runtime: Runtime, handle: number) {
    this.#runtime = runtime;
    this.#handle = handle;
  }

  close(): void {
    this.#runtime.raw("dramaturg_story_close", this.#handle);
    this.#handle = 0;
    this.#contexts.forEach((context) => this.#runtime.supplied.delete(context));
  }

  /** What the saved game held that the world no longer has a place for. */
  misfits(): Misfit[] {
    return this.#get("misfits") as Misfit[];
  }

  save(): Uint8Array {
    return this.#runtime.bytes("dramaturg_save", this.#handle);
  }

  /** The text of a file that the editor opens. */
  scenario(): string {
    return this.#get("scenario") as string;
  }

  /** Plays a minute, or as much of it as comes before a question. */
  step(): State {
    return states[this.#rethrowing(() => this.#runtime.word("dramaturg_step", this.#handle))] ?? "stopped";
  }

  status(): Status {
    const status = this.#get("status") as Omit<Status, "state"> & { state: number };
    return { ...status, state: states[status.state] ?? "stopped" };
  }

  question(): Question | null {
    return this.#get("question") as Question | null;
  }

  choose(id: string): void {
    this.#call("choose", id);
  }

  /** One of the world's `translations`; with none, the author's own words. */
  setLanguage(translation = ""): void {
    this.#call("set_language", translation);
  }

  type(command: string): void {
    this.#call("type", command);
  }

  /** What an actor has come to know since the last call for them. Without one: all that has happened. */
  passages(viewer: string | null = null): Passage[] {
    return this.#get("passages", viewer) as Passage[];
  }

  /** The same as the plain lines of the log. */
  news(): string[] {
    return this.#get("news") as string[];
  }

  /** Null if the viewer does not know of it. */
  event(page: number, viewer: string | null = null): StoryEvent | null {
    return this.#get("event", page, viewer) as StoryEvent | null;
  }

  /** A trait or field of a thing, a relation from one to another or, with neither, a trait of the world. */
  fact(name: string, of: string | null = null, to: string | null = null): Fact {
    return this.#runtime.word("dramaturg_fact", this.#handle, name, of, to) as Fact;
  }

  read(fact: Fact): Value {
    return this.#get("read", fact) as Value;
  }

  set(fact: Fact, value: Value): void {
    this.#call("set", fact, { value });
  }

  watch(fact: Fact, isWatched = true): void {
    this.#call("watch", fact, Number(isWatched));
  }

  changes(): Change[] {
    return this.#get("changes") as Change[];
  }

  /** The cast has a `subject`. `cause` is the page that the deed answers. */
  perform(verb: string, cast: Cast, cause = 0): Outcome {
    return this.#get("perform", verb, { value: cast }, cause) as Outcome;
  }

  /** It is due in `after` minutes, or by default after the verb's `prepare`. */
  plan(verb: string, cast: Cast, cause = 0, after = -1): Outcome {
    return this.#get("plan", verb, { value: cast }, cause, after) as Outcome;
  }

  deeds(actor: string): Deed[] {
    return this.#get("deeds", actor) as Deed[];
  }

  watchPattern(pattern: string): void {
    this.#call("watch_pattern", pattern);
  }

  matches(): Match[] {
    return this.#get("matches") as Match[];
  }

  /** This plays the story again on the side. */
  sift(pattern: string): Match[] {
    return this.#get("sift", pattern) as Match[];
  }

  /**
   * Has a function answer a rule that the world marks `from_game`. It may call `fact` and `read`. If it throws, the last
   * answer holds, and the call that led to it throws the same once it is done.
   */
  supply(rule: string, answer: ((...values: Value[]) => Value) | null): void {
    const context = this.#contexts.get(rule) ?? ++contexts;
    this.#call("supply", rule, answer ? this.#runtime.raw("host_function") : 0, context);
    this.#contexts.set(rule, context);
    this.#runtime.supplied.set(context, (values) => {
      this.#isAnswering = true;
      try {
        this.#call("answer", { value: answer?.(...values) ?? null });
      } catch (error) {
        this.#thrown.push(error);
      }
      this.#isAnswering = false;
    });
  }

  #call(name: string, ...given: Argument[]): void {
    this.#rethrowing(() => {
      this.#runtime.call(`dramaturg_${name}`, this.#handle, ...given);
    });
  }

  #get(name: string, ...given: Argument[]): unknown {
    return this.#rethrowing(() => this.#runtime.value(`dramaturg_${name}`, this.#handle, ...given));
  }

  #rethrowing<Result>(work: () => Result): Result {
    const result = work();
    if (!this.#isAnswering && this.#thrown.length > 0) {
      throw this.#thrown.splice(0)[0];
    }
    return result;
  }
}
