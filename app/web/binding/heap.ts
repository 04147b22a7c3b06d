import type { Value } from "./types.js";

/** The layout of a `dramaturg_value` with 32-bit pointers. */
const layout = { number: 0, text: 8, key: 12, items: 16, size: 20, kind: 24, bytes: 32 } as const;
const kinds = { none: 0, flag: 1, number: 2, text: 3, list: 4, record: 5 } as const;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export interface Allocator {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(pointer: number): void;
}

/** Reads the module's memory, and holds what one call is given. Pointers come from the module as signed numbers. */
export class Heap {
  readonly #module: Allocator;
  readonly #held: number[] = [];

  constructor(module: Allocator) {
    this.#module = module;
  }

  word(pointer: number): number {
    return this.#view().getUint32(pointer >>> 0, true);
  }

  text(pointer: number): string {
    const rest = new Uint8Array(this.#module.memory.buffer, pointer >>> 0);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** A copy of the bytes of a value that is a text. */
  bytes(value: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#module.memory.buffer, this.word(value + layout.text), this.word(value + layout.size)).slice();
  }

  value(pointer: number): Value {
    const items = (): number[] =>
      Array.from({ length: this.word(pointer + layout.size) }, (_, place) => this.word(pointer + layout.items) + place * layout.bytes);
    const number = this.#view().getFloat64((pointer >>> 0) + layout.number, true);
    switch (this.word(pointer + layout.kind)) {
      case kinds.flag:
        return number !== 0;
      case kinds.number:
        return number;
      case kinds.text:
        return decoder.decode(this.bytes(pointer));
      case kinds.list:
        return items().map((item) => this.value(item));
      case kinds.record:
        return Object.fromEntries(items().map((item) => [this.text(this.word(item + layout.key)), this.value(item)]));
      default:
        return null;
    }
  }

  /** Zeroed. */
  reserve(size: number): number {
    const pointer = this.#module.malloc(size + 1) >>> 0;
    if (pointer === 0) {
      throw new RangeError("There is no more memory for the story.");
    }
    this.#held.push(pointer);
    new Uint8Array(this.#module.memory.buffer, pointer, size + 1).fill(0);
    return pointer;
  }

  giveBytes(bytes: Uint8Array): number {
    const pointer = this.reserve(bytes.length);
    new Uint8Array(this.#module.memory.buffer).set(bytes, pointer);
    return pointer;
  }

  giveText(text: string): number {
    return this.giveBytes(encoder.encode(text));
  }

  giveValue(value: Value): number {
    const pointer = this.reserve(layout.bytes);
    this.#write(pointer, value);
    return pointer;
  }

  release(): void {
    for (const pointer of this.#held.splice(0)) {
      this.#module.free(pointer);
    }
  }

  /** The memory may have grown since the last. */
  #view(): DataView {
    return new DataView(this.#module.memory.buffer);
  }

  #set(pointer: number, word: number): void {
    this.#view().setUint32(pointer, word, true);
  }

  #write(pointer: number, value: Value | undefined): void {
    if (typeof value === "string") {
      const bytes = encoder.encode(value);
      this.#set(pointer + layout.kind, kinds.text);
      this.#set(pointer + layout.text, this.giveBytes(bytes));
      this.#set(pointer + layout.size, bytes.length);
    } else if (typeof value === "number" || typeof value === "boolean") {
      this.#set(pointer + layout.kind, typeof value === "number" ? kinds.number : kinds.flag);
      this.#view().setFloat64(pointer + layout.number, Number(value), true);
    } else if (value) {
      const entries = Object.entries(value);
      const items = this.reserve(entries.length * layout.bytes);
      this.#set(pointer + layout.kind, Array.isArray(value) ? kinds.list : kinds.record);
      this.#set(pointer + layout.items, items);
      this.#set(pointer + layout.size, entries.length);
      entries.forEach(([key, item], place) => {
        this.#write(items + place * layout.bytes, item);
        this.#set(items + place * layout.bytes + layout.key, this.giveText(key));
      });
    }
  }
}
