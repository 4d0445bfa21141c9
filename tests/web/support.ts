import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import type { Report } from "../../server/web/page/types";

export const { VERIFOLD_PROGRAM = "", LLVM_TOOLS = "", VERIFOLD_SOURCE_DIR = "" } = process.env;

let browser: Promise<Browser> | undefined;

function launchBrowser() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export const closeBrowser = async () => (await browser)?.close();

/** A scratch folder with a store, and a server on it once `serve` is called. */
export class Site {
  readonly folder = mkdtempSync(join(tmpdir(), "verifold-web-"));
  readonly store = join(this.folder, "store.db");
  url = "";
  /** The server's log, which has every path that was asked for. */
  log = "";
  private server?: ChildProcess;

  write(name: string, contents: string | Buffer) {
    writeFileSync(join(this.folder, name), contents, { mode: 0o755 });
    return name;
  }

  /** Stores a report from the command line, and returns the path of its page. */
  verifold(...words: string[]) {
    const ran = spawnSync(VERIFOLD_PROGRAM, [...words, "--json", "--store", this.store], {
      cwd: this.folder,
      encoding: "utf8",
    });
    const report: Report = JSON.parse(ran.stdout);
    assert.ok(report.id, ran.stdout);
    return `/r/${report.id}`;
  }

  async serve({ token = "", flags = ["--store", this.store] } = {}) {
    const server = spawn(VERIFOLD_PROGRAM, ["serve", "--port", "0", "--jobs", "1", ...flags], {
      env: { ...process.env, VERIFOLD_TOKEN: token },
    });
    this.server = server;
    server.stderr.on("data", (text) => {
      this.log += text;
    });
    const [line] = await Promise.race([once(server.stdout, "data"), once(server, "close")]);
    this.url = /http:\S+/.exec(line)?.[0] ?? assert.fail(this.log);
  }

  async stop() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
    this.server = undefined;
  }
}

/** Every such test also fails on a script's error, a breach of the page's policy, or a request to elsewhere. */
export function pageTest(name: string, body: (page: Page, site: Site) => Promise<void>) {
  test(name, async () => {
    browser ??= launchBrowser();
    const context = await (await browser).newContext({ permissions: ["clipboard-read", "clipboard-write"] });
    const site = new Site();
    const faults: string[] = [];
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== site.url) faults.push(`a request for ${request.url()}`);
    });
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("console", (message) => {
      const isRefusedCall =
        message.text().startsWith("Failed to load resource") && message.location().url.includes("/v1/");
      if (message.type() === "error" && !isRefusedCall) faults.push(message.text());
    });
    try {
      await body(await context.newPage(), site);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      await site.stop();
      rmSync(site.folder, { recursive: true });
    }
  });
}

/** Waits until the element holds the text. */
export const shows = (element: Locator, text: string | RegExp) => element.filter({ hasText: text }).waitFor();

export const verdictCard = (page: Page) => page.getByRole("region", { name: "Verdict" });

/** The diff's cell on that side that holds the text. */
export const cell = (page: Page, side: "source" | "target", text: string) =>
  page.locator(`td.${side}`, { hasText: text });

export async function paste(page: Page, editor: string | RegExp, text: string) {
  await page.getByRole("textbox", { name: editor }).focus();
  await pasteHere(page, text);
}

export async function pasteHere(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+v");
}

export const prove = (page: Page) => page.getByRole("button", { name: "Prove" }).click();

export const define = (name: string, instruction: string) =>
  `define i8 @${name}(i8 %x) {\n  %r = ${instruction}\n  ret i8 %r\n}\n`;

/** Wrong only for %x = 127. */
export const wrongPair = (suffix = "") =>
  define(`src${suffix}`, "add i8 %x, 1") + define(`tgt${suffix}`, "add nsw i8 %x, 1");

/** Stores a report in which instcombine, as a faulty build of opt runs it, adds a flag to @f. */
export function storeFaultyPass(site: Site, ...flags: string[]) {
  const patch = "sed 's/shl i8/shl nsw i8/'";
  const opt = site.write(
    "opt",
    `#!/bin/sh\n"${LLVM_TOOLS}/opt" "$@" >out 2>err; ${patch} out; ${patch} err >&2\n`,
  );
  const file = site.write(
    "f.ll",
    define("f", "mul i8 %x, 2").replace("  %r", "  %unused = add i8 %x, 1\n  %r"),
  );
  return site.verifold("opt", file, "--passes", "dce,instcombine", "--opt", `./${opt}`, ...flags);
}
