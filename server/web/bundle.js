// Usage: bundle.js OUTPUT.cpp, in the folder that holds node_modules.
// Bundles the page, and writes every file of it as the definition of webAssets().

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { build } from "esbuild";

const page = "server/web/page";
const contentTypes = new Map([
  [".css", "text/css; charset=utf-8"],
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".svg", "image/svg+xml"],
  [".txt", "text/plain; charset=utf-8"],
]);

/** @param {string[]} inputs */
function licencesOf(inputs) {
  const folders = new Set(
    inputs.flatMap((input) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  return [...folders].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
}

/** @param {Uint8Array} bytes */
function stringView(bytes) {
  const escaped = Buffer.from(bytes)
    .toString("latin1")
    .replace(/[^ -~]|["\\?]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return `{"${escaped}", ${bytes.length}}`;
}

const { outputFiles, metafile } = await build({
  entryPoints: [`${page}/main.tsx`, `${page}/style.css`, `${page}/icon.svg`],
  entryNames: "[name]-[hash]",
  outdir: "assets",
  tsconfig: "tsconfig.json",
  loader: { ".ll": "text", ".svg": "copy" },
  format: "esm",
  target: "es2022",
  bundle: true,
  splitting: true,
  minify: true,
  preserveSymlinks: true,
  metafile: true,
  write: false,
});

const files = new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
const licences = Buffer.from(licencesOf(Object.keys(metafile.inputs)).join("\n\n"));
files.set(`licences-${createHash("sha256").update(licences).digest("hex").slice(0, 8)}.txt`, licences);
// index.html names each file without its digest.
const html = readFileSync(`${page}/index.html`, "utf8").replace(
  /(?<=\/assets\/)(\w+)(\.\w+)/g,
  (written, stem, extension) =>
    [...files.keys()].find((name) => name.startsWith(`${stem}-`) && name.endsWith(extension)) ?? written,
);
files.set("index.html", Buffer.from(html));

const rows = [...files].map(
  ([name, bytes]) => `    {"${name}", "${contentTypes.get(extname(name))}", ${stringView(bytes)}},\n`,
);
writeFileSync(
  String(process.argv[2]),
  `#include "server/web/assets.h"

std::span<const verifold::WebAsset> verifold::webAssets() {
  static constexpr WebAsset assets[] = {
${rows.join("")}  };
  return assets;
}
`,
);
