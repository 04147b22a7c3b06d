import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import type { Bytes, Edition } from "./protocol.js";

export interface Kept {
  bytes: Bytes;
  /** Milliseconds since 1970. */
  when: number;
  /** The story's last few words. */
  glimpse: string;
}

/** The name of the game in progress, which no reader can give to another. */
export const current = "";

/**
 * One world's saved games in the browser. They go by its identity or, if it has none, its title. Those under the title are
 * still found once it has gained an identity. Every call fails if storage is full or refused.
 */
export class Shelf {
  readonly #labels: string[];
  readonly #store: UseStore = (mode, work) => (this.#opened ??= createStore("dramaturg", "games"))(mode, work);
  #opened: UseStore | undefined;

  constructor({ identity, title }: Edition) {
    this.#labels = [...(identity ? [`identity ${identity}`] : []), `title ${title}`];
  }

  async take(name: string): Promise<Kept | undefined> {
    const all = await Promise.all(this.#labels.map((label) => get<Kept>([label, name], this.#store)));
    return all.find((kept) => kept);
  }

  async put(name: string, kept: Kept): Promise<void> {
    await set([this.#labels[0] ?? "", name], kept, this.#store);
  }

  async remove(name: string): Promise<void> {
    await Promise.all(this.#labels.map((label) => del([label, name], this.#store)));
  }

  /** The newest first. */
  async named(): Promise<(Kept & { name: string })[]> {
    const own = (await keys<[string, string]>(this.#store)).filter(([label, name]) => this.#labels.includes(label) && name !== current);
    const found = await Promise.all(
      [...new Set(own.map(([, name]) => name))].map(async (name) => {
        const kept = await this.take(name);
        return kept ? [{ ...kept, name }] : [];
      }),
    );
    return found.flat().sort((one, other) => other.when - one.when);
  }
}
