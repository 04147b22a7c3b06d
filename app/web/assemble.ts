// Makes the player's one file, and finishes the binding's package. `packaging/web` runs it in this folder.
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const [wasm = "", page = "", npm = "", emscripten = ""] = process.argv.slice(2);

function read(path: string): string {
  return readFileSync(path, "utf8");
}

function bundle(entry: string): string {
  const target = ["chrome123", "firefox120", "safari17.5"];
  return buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false, legalComments: "none", target }).outputFiles[0]?.text ?? "";
}

function firstComment(path: string): string {
  const source = read(path);
  return source.slice(source.indexOf("/*") + 2, source.indexOf("*/"));
}

function notices(works: Record<string, string>): string {
  return Object.entries(works)
    .map(([name, terms]) => `${name}\n${"=".repeat(name.length)}\n\n${terms.replace(/^ +/gm, "")}`)
    .join("\n\n");
}

const inEngine = notices({
  Abseil: read("../../build/cross/abseil/LICENSE"),
  "{fmt}": firstComment("../../build/cross/include/fmt/format.h"),
  "JSON for Modern C++, under the same MIT licence": read("../../build/cross/include/nlohmann/json.hpp").match(/Copyright.*/g)?.join("\n") ?? "",
  utf8proc: read("../../build/cross/utf8proc/LICENSE.md"),
  Emscripten: read(`${emscripten}/LICENSE`),
  musl: read(`${emscripten}/system/lib/libc/musl/COPYRIGHT`),
  Others: "Boost (Boost Software License 1.0), tl::expected (CC0) and LLVM’s libc++ (Apache 2.0 with LLVM exceptions).",
});
const inPage = notices({
  "idb-keyval": read("node_modules/idb-keyval/LICENCE"),
  "xz-decompress, under the MIT licence": firstComment("node_modules/xz-decompress/dist/package/xz-decompress.js"),
});

const script = bundle("page/main.ts");
const parts: Partial<Record<string, string>> = {
  style: bundle("page/style/page.css"),
  script,
  hash: `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  worker: bundle("page/worker.ts"),
  engine: execFileSync("xz", ["--stdout", "--check=crc32", "--lzma2=preset=9e,dict=4MiB,pb=0", wasm]).toString("base64"),
  notices: `${inEngine}\n\n${inPage}`.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};

const version = /VERSION (\d+\.\d+\.\d+)/.exec(read("../../CMakeLists.txt"))?.[1];
const manifest = {
  name: "dramaturg",
  version,
  description: "Runs a Dramaturg storyworld in a web game, or in Node.js",
  type: "module",
  exports: { ".": "./dramaturg.js", "./dramaturg.wasm": "./dramaturg.wasm" },
  types: "./dramaturg.d.ts",
};
writeFileSync(`${npm}/package.json`, JSON.stringify(manifest, null, 2));
writeFileSync(`${npm}/NOTICES.txt`, inEngine);
copyFileSync("../../docs/embedding.md", `${npm}/README.md`);
copyFileSync(wasm, `${npm}/dramaturg.wasm`);

mkdirSync(dirname(page), { recursive: true });
writeFileSync(page, read("page/page.html").replace(/\[\[(\w+)]]/g, (mark, name: string) => parts[name] ?? mark));
