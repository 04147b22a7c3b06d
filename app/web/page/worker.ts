// Runs the engine off the page's thread, so that no story can freeze the tab.
import { XzReadableStream } from "xz-decompress";
import { DramaturgError, Runtime } from "../binding/runtime.js";
import type { Reply, Request } from "./protocol.js";

const outOfMemory = 7;

let runtime: Runtime;
let world = 0;
let book = 0;

/** Undoes what `assemble.ts` does. The browser's own gzip would make the page a quarter larger. */
function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
  return new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer();
}

/** It is put in as text, since parsing the world would reorder keys that are numbers. */
function toldIn(json: string, language: string): string {
  return language === "" ? json : `{"told_in":${JSON.stringify(language)},${json.slice(1)}`;
}

function adopt(opened: number): unknown {
  runtime.raw("book_close", book);
  book = opened;
  return runtime.value("book_call", book, "look", null);
}

async function answer(request: Request): Promise<unknown> {
  switch (request.call) {
    case "start":
      runtime = await Runtime.start(await unpack(request.argument.engine));
      world = runtime.word("dramaturg_world_open", new TextEncoder().encode(toldIn(request.argument.world, request.argument.language)));
      return null;
    case "begin":
      return adopt(runtime.word("book_begin", world, BigInt(request.argument.seed), request.argument.direction));
    case "load":
      return adopt(runtime.word("book_load", world, request.argument));
    case "saved_game":
    case "scenario":
      return runtime.bytes("book_call", book, request.call, null);
    default:
      return runtime.value("book_call", book, request.call, { value: request.argument });
  }
}

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  answer(data).then(
    (result) => {
      reply({ result });
    },
    (error: unknown) => {
      reply({
        error: error instanceof Error ? error.message : String(error),
        isFatal: !(error instanceof DramaturgError) || error.code === outOfMemory,
      });
    },
  );
});
