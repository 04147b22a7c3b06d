import type { Calls, Reply } from "./protocol.js";
import { say } from "./words.js";

/** The worker has been stopped, and whatever book it had open is gone. */
export class Runaway extends Error {}

/** A call that takes longer is taken for a story that has run away. */
const patience = 20_000;

/** The page's end of the worker. Calls are answered in order, and a worker that is lost is replaced at the next. */
export class Engine {
  readonly #script: string;
  readonly #start: Calls["start"][0];
  #worker: Worker | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(script: string, start: Calls["start"][0]) {
    this.#script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#start = start;
  }

  /** No book is open afterwards. */
  changeLanguage(language: string): void {
    this.#start.language = language;
    this.#worker?.terminate();
    this.#worker = null;
  }

  call<Call extends keyof Calls>(call: Call, argument: Calls[Call][0]): Promise<Calls[Call][1]> {
    const result = this.#queue.then(async () => {
      if (!this.#worker) {
        this.#worker = new Worker(this.#script);
        await this.#ask(this.#worker, "start", this.#start);
      }
      return (await this.#ask(this.#worker, call, argument)) as Calls[Call][1];
    });
    this.#queue = result.catch(() => null);
    return result;
  }

  #ask(worker: Worker, call: keyof Calls, argument: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const giveUp = (cause: string): void => {
        clearTimeout(timer);
        worker.terminate();
        this.#worker = null;
        reject(new Runaway(cause));
      };
      const timer = setTimeout(giveUp, patience, say("too_slow"));
      worker.onerror = () => {
        giveUp(say("no_worker"));
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        clearTimeout(timer);
        if ("result" in data) {
          resolve(data.result);
        } else if (data.isFatal || call === "start") {
          giveUp(data.error);
        } else {
          reject(new Error(data.error));
        }
      };
      worker.postMessage({ call, argument });
    });
  }
}
