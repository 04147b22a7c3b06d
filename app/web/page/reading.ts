import { Runaway, type Engine } from "./engine.js";
import type { Bytes, Calls, Edition, Paragraph, Spread } from "./protocol.js";
import { current, type Kept, type Shelf } from "./shelf.js";
import { say } from "./words.js";

export type Move = "pick" | "type" | "leave_words" | "read_on" | "undo";

export interface Reader {
  /** `cause` is how the book came to stand so. */
  show(spread: Spread, cause: Move | "opening"): Promise<void>;
  tell(message: string): void;
  noteStorage(works: boolean): void;
}

/** Keeps the engine's book, the page and the browser's storage in step. No game is replaced without being set aside. */
export class Reading {
  readonly paragraphs: Paragraph[] = [];
  readonly #edition: Edition;
  readonly #engine: Engine;
  readonly #shelf: Shelf;
  readonly #reader: Reader;
  #latest: Kept | null = null;
  /** Whether the game is one that was begun here, and has had no move. */
  #isUntouched = false;
  /** The time of the game in progress as this tab last saw it in storage. */
  #stored: number | undefined;

  constructor(edition: Edition, engine: Engine, shelf: Shelf, reader: Reader) {
    this.#edition = edition;
    this.#engine = engine;
    this.#shelf = shelf;
    this.#reader = reader;
  }

  get savedGame(): Bytes | undefined {
    return this.#latest?.bytes;
  }

  /** Goes on with the game in progress, or begins one. */
  async open(): Promise<void> {
    const kept = await this.#storing(() => this.#shelf.take(current));
    this.#stored = kept?.when;
    const spread = kept && (await this.#engine.call("load", kept.bytes).catch((error: unknown) => error as Error));
    if (kept && spread instanceof Error) {
      const name = await this.#storing(() => this.#shelf.setAside(say("unopened"), kept));
      this.#stored = name === undefined ? undefined : this.#stored;
      this.#reader.tell(say("set_aside", spread.message, name ?? say("unopened")));
    }
    const isLoaded = spread !== undefined && !(spread instanceof Error);
    this.#isUntouched = !isLoaded;
    await this.#adopt(isLoaded ? spread : await this.#begin(), "opening");
  }

  async move<Call extends Move>(call: Call, argument: Calls[Call][0]): Promise<void> {
    await this.#adopt(await this.#engine.call(call, argument), call);
  }

  /** Tells the same game again. */
  async changeLanguage(language: string): Promise<void> {
    this.#engine.changeLanguage(language);
    await this.#adopt(this.#latest ? await this.#engine.call("load", this.#latest.bytes) : await this.#begin(), "opening");
  }

  async restart(): Promise<void> {
    await this.#replaceWith(await this.#begin(), say("before_restart"), true);
  }

  async load(bytes: Bytes): Promise<void> {
    await this.#replaceWith(await this.#engine.call("load", bytes), say("before_loading"), false);
  }

  /** Gives the name under which it was stored, if it was. */
  async saveAs(wish: string): Promise<string | undefined> {
    const latest = this.#latest;
    return latest ? this.#storing(() => this.#shelf.add(wish, { ...latest, when: Date.now() })) : undefined;
  }

  /** Says what went wrong and, if the worker was lost, goes back to where the reader last was. */
  async recoverFrom(error: unknown): Promise<void> {
    const cause = error instanceof Error ? error.message : String(error);
    const latest = error instanceof Runaway ? this.#latest : null;
    if (latest) {
      await this.#engine.call("load", latest.bytes).then(
        (spread) => this.#adopt(spread, "undo"),
        () => null,
      );
    }
    this.#reader.tell(error instanceof Runaway ? [say("ran_away", cause), ...(latest ? [say("taken_back")] : [])].join(" ") : cause);
  }

  #begin(): Promise<Spread> {
    const seed = this.#edition.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] ?? 1;
    return this.#engine.call("begin", { seed, direction: this.#edition.direction });
  }

  async #replaceWith(spread: Spread, nameForOld: string, isNew: boolean): Promise<void> {
    const old = this.#isUntouched ? null : this.#latest;
    if (old) {
      await this.#storing(() => this.#shelf.setAside(nameForOld, old));
    }
    this.#isUntouched = isNew;
    await this.#adopt(spread, "opening");
  }

  async #adopt(spread: Spread, cause: Move | "opening"): Promise<void> {
    this.paragraphs.length = spread.kept;
    spread.paragraphs.forEach((paragraph) => this.paragraphs.push(paragraph));
    this.#isUntouched &&= !spread.can_undo;
    await this.#reader.show(spread, cause);
    const glimpse = this.paragraphs.at(-1)?.text.slice(0, 90) ?? "";
    const latest = { bytes: await this.#engine.call("saved_game", null), when: Date.now(), glimpse };
    this.#latest = latest;
    await this.#storing(async () => {
      const other = await this.#shelf.take(current);
      if (other && other.when !== this.#stored) {
        await this.#shelf.setAside(say("other_tab"), other);
      }
      await this.#shelf.put(current, latest);
      this.#stored = latest.when;
    });
  }

  /** Play goes on whether or not it works. */
  async #storing<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      const result = await work();
      this.#reader.noteStorage(true);
      return result;
    } catch {
      this.#reader.noteStorage(false);
      return undefined;
    }
  }
}
