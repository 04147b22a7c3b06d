import { Heap, type Allocator } from "./heap.js";
import type { Value } from "./types.js";

/** A call that could not be answered, and has changed nothing. `code` is one of those in `dramaturg_c.h`. */
export class DramaturgError extends Error {
  readonly code: number;

  constructor(message: string, code: number) {
    super(message);
    this.name = "DramaturgError";
    this.code = code;
  }
}

/** A number is passed as it is, a text as a pointer, bytes as a pointer and a size, and `value` as a `dramaturg_value`. */
export type Argument = number | bigint | string | null | Uint8Array | { value: Value };

type Exports = Allocator & Record<string, (...parameters: (number | bigint)[]) => number>;

/** One instance of the WebAssembly module, and the way to call its C functions. */
export class Runtime {
  /** The functions that answer rules, by the context that each was supplied with. */
  readonly supplied = new Map<number, (values: Value[]) => void>();
  #exports!: Exports;

  static async start(wasm: BufferSource | WebAssembly.Module): Promise<Runtime> {
    const runtime = new Runtime();
    const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
    runtime.#exports = (await WebAssembly.instantiate(module, runtime.#imports(module))).exports as Exports;
    runtime.raw("_initialize");
    return runtime;
  }

  /** For a function that takes only numbers, and has no error to give. */
  raw(name: string, ...parameters: (number | bigint)[]): number {
    const exported = this.#exports[name];
    if (!exported) {
      throw new TypeError(`The module has no function “${name}”.`);
    }
    return exported(...parameters);
  }

  call(name: string, ...given: Argument[]): void {
    this.#withHeap((heap) => {
      this.#invoke(heap, name, given);
    });
  }

  // Each of these is for a function whose last parameter receives its result.

  word(name: string, ...given: Argument[]): number {
    return this.#withHeap((heap) => {
      const result = heap.reserve(4);
      this.#invoke(heap, name, [...given, result]);
      return heap.word(result);
    });
  }

  value(name: string, ...given: Argument[]): unknown {
    return new Heap(this.#exports).value(this.word(name, ...given));
  }

  bytes(name: string, ...given: Argument[]): Uint8Array<ArrayBuffer> {
    return new Heap(this.#exports).bytes(this.word(name, ...given));
  }

  #withHeap<Result>(work: (heap: Heap) => Result): Result {
    const heap = new Heap(this.#exports);
    try {
      return work(heap);
    } finally {
      heap.release();
    }
  }

  #invoke(heap: Heap, name: string, given: Argument[]): void {
    const parameters = given.flatMap((one): (number | bigint)[] => {
      if (one instanceof Uint8Array) {
        return [heap.giveBytes(one), one.length];
      }
      if (typeof one === "string") {
        return [heap.giveText(one)];
      }
      return [typeof one === "object" ? (one ? heap.giveValue(one.value) : 0) : one];
    });
    const code = this.raw(name, ...parameters);
    if (code !== 0) {
      throw new DramaturgError(heap.text(this.raw("dramaturg_error")), code);
    }
  }

  /** The C library asks for a system. It is told that there is none: no files, no clock and an empty environment. */
  #imports(module: WebAssembly.Module): WebAssembly.Imports {
    const notSupported = 52;
    const imports: WebAssembly.Imports = {};
    const known: Record<string, (...parameters: number[]) => number | undefined> = {
      environ_get: () => 0,
      environ_sizes_get: (...results) => {
        results.forEach((result) => new Uint32Array(this.#exports.memory.buffer, result, 1).fill(0));
        return 0;
      },
      answer: (context = 0, _story, values = 0) => {
        this.supplied.get(context)?.(new Heap(this.#exports).value(values) as Value[]);
        return undefined;
      },
    };
    for (const wanted of WebAssembly.Module.imports(module)) {
      (imports[wanted.module] ??= {})[wanted.name] = known[wanted.name] ?? (() => notSupported);
    }
    return imports;
  }
}
