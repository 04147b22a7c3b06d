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
 * One world's saved games in the browser. They go by its identity or, if it has none, its title. Those under a title are
 * still found once the world has gained an identity or, at the same address, another title. Every call fails if storage is
 * full or refused.
 */
export class Shelf {
  readonly #edition: Edition;
  readonly #store: UseStore = (mode, work) => (this.#opened ??= createStore("dramaturg", "games"))(mode, work);
  #opened: UseStore | undefined;

  constructor(edition: Edition) {
    this.#edition = edition;
  }

  async take(name: string): Promise<Kept | undefined> {
    const all = await Promise.all((await this.#labels()).map((label) => get<Kept>([label, name], this.#store)));
    return all.find((kept) => kept);
  }

  async put(name: string, kept: Kept): Promise<void> {
    const labels = await this.#labels();
    await set([labels[0] ?? "", name], kept, this.#store);
    if (!this.#edition.identity) {
      await set(["titles at", location.pathname], labels, this.#store);
    }
  }

  /** A name that is taken gets a number, so that no game replaces another. Gives the name. */
  async add(wish: string, kept: Kept): Promise<string> {
    const taken = new Set((await this.named()).map(({ name }) => name));
    let name = wish;
    for (let number = 2; taken.has(name); ++number) {
      name = `${wish} ${number}`;
    }
    await this.put(name, kept);
    return name;
  }

  /** The same, unless that very game has a name already. */
  async setAside(wish: string, kept: Kept): Promise<string> {
    const twin = (await this.named()).find(({ bytes }) => indexedDB.cmp(bytes, kept.bytes) === 0);
    return twin?.name ?? this.add(wish, kept);
  }

  async remove(name: string): Promise<void> {
    await Promise.all((await this.#labels()).map((label) => del([label, name], this.#store)));
  }

  /** The newest first. */
  async named(): Promise<(Kept & { name: string })[]> {
    const labels = await this.#labels();
    const own = (await keys<[string, string]>(this.#store)).filter(([label, name]) => labels.includes(label) && name !== current);
    const found = await Promise.all(
      [...new Set(own.map(([, name]) => name))].map(async (name) => {
        const kept = await this.take(name);
        return kept ? [{ ...kept, name }] : [];
      }),
    );
    return found.flat().sort((one, other) => other.when - one.when);
  }

  /** Games are put under the first. */
  async #labels(): Promise<string[]> {
    const { identity, title } = this.#edition;
    const earlier = await get<string[]>(["titles at", location.pathname], this.#store);
    return [...new Set([...(identity ? [`identity ${identity}`] : []), `title ${title}`, ...(earlier ?? [])])];
  }
}
