import { DramaturgError, Runtime } from "./runtime.js";
import { Story } from "./story.js";
import { modes, type Description, type Limits, type Mode } from "./types.js";

export { DramaturgError };
export type { Story };
export type * from "./types.js";

const badArgument = 1;

/** It never changes, and may be closed before its stories are. */
export class World {
  readonly description: Description;
  readonly #runtime: Runtime;
  #handle: number;

  /** @internal */
  constructor(runtime: Runtime, json: string) {
    this.#runtime = runtime;
    this.#handle = runtime.word("dramaturg_world_open", new TextEncoder().encode(json));
    this.description = runtime.value("dramaturg_world_describe", this.#handle) as Description;
  }

  /** The seed is a whole number below 2⁵³. */
  begin(seed: number, mode: Mode = "watched", limits: Limits = {}): Story {
    if (!modes.includes(mode)) {
      throw new DramaturgError(`There is no mode ${mode}.`, badArgument);
    }
    const handle = this.#runtime.word("dramaturg_story_begin", this.#handle, BigInt(seed), modes.indexOf(mode), { value: limits });
    return new Story(this.#runtime, handle);
  }

  /** Goes on from a saved game of this world, or of an earlier version of it. */
  load(saved: Uint8Array, limits: Limits = {}): Story {
    return new Story(this.#runtime, this.#runtime.word("dramaturg_story_load", this.#handle, saved, { value: limits }));
  }

  close(): void {
    this.#runtime.raw("dramaturg_world_close", this.#handle);
    this.#handle = 0;
  }
}

export interface Engine {
  /** From the text of a world file. */
  openWorld(json: string): World;
}

/** `wasm` is the package's `dramaturg.wasm`. */
export async function start(wasm: BufferSource | WebAssembly.Module): Promise<Engine> {
  const runtime = await Runtime.start(wasm);
  return { openWorld: (json) => new World(runtime, json) };
}
