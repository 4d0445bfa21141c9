import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cell,
  define,
  LLVM_TOOLS,
  pageTest,
  shows,
  storeFaultyPass,
  VERIFOLD_SOURCE_DIR,
  verdictCard,
  wrongPair,
} from "./support";

const loopExample = `${VERIFOLD_SOURCE_DIR}/server/web/page/playground/examples/loop.ll`;

const branching = (flag: string) => `define i8 @f(i8 noundef %0) {
  %2 = icmp sgt i8 %0, 0
  br i1 %2, label %3, label %5
  %4 = add ${flag} i8 %0, 1
  ret i8 %4
  ret i8 0
}`;

export function reportTests() {
  pageTest("bitcode with unnamed values has its values and its path", async (page, site) => {
    const [source, target] = ["", "nsw"].map((flag) =>
      site.write(
        `f${flag}.bc`,
        execFileSync(`${LLVM_TOOLS}/llvm-as`, ["-o", "-"], { input: branching(flag) }),
      ),
    );
    const link = site.verifold("check", String(source), String(target));
    await site.serve();
    await page.goto(site.url + link);
    await shows(cell(page, "target", "%4 = add nsw").locator(".value"), "poison");
    await shows(cell(page, "source", "br i1").locator(".remark"), "to %3");
    await shows(cell(page, "source", "5:"), "not run");
    const graph = page.getByRole("img", { name: "Control flow of the source" });
    assert.deepEqual(await graph.locator(".edge title").allTextContents(), ["%1 to %3", "%1 to %5"]);
    assert.deepEqual(await graph.locator(".edge.taken title").allTextContents(), ["%1 to %3"]);

    await page.getByRole("link", { name: "Edit in the playground" }).click();
    await shows(page.getByRole("alert"), "llvm-dis");
  });

  pageTest("a loop shows each iteration, and how often each edge was taken", async (page, site) => {
    const link = site.verifold("check", loopExample);
    await site.serve();
    await page.goto(site.url + link);
    const sums = cell(page, "target", "%more = add nsw");
    await sums.waitFor();
    for (const more of await sums.getByRole("button").all()) await more.click();
    assert.deepEqual((await sums.locator(".value").allTextContents()).slice(0, 3), ["50", "100", "poison"]);
    const trips = /%n = (\d+)/.exec(String(await verdictCard(page).textContent()))?.[1];
    await shows(
      page.getByRole("img", { name: "Control flow of the source" }).locator(".edge.taken"),
      `%body to %head×${trips}`,
    );
  });

  pageTest(
    "the explanation leads to its line, and dead values stay hidden until asked for",
    async (page, site) => {
      const link = site.verifold("check", loopExample);
      await site.serve();
      await page.goto(site.url + link);
      await shows(verdictCard(page).getByRole("heading"), "For %n = 3, the source returns -106");
      await shows(verdictCard(page), /in iteration 3.*The nsw on %more makes poison.*drop nsw from %more/);
      await shows(page.locator(".block.fault"), "body");
      await verdictCard(page).getByRole("button", { name: "%more = add nsw" }).press("Enter");
      await shows(page.locator("td.target:focus"), /%more = add nsw.*The sides part here, in iteration 3/);

      const counter = cell(page, "source", "%next = add").locator(".value");
      assert.deepEqual(await counter.allTextContents(), []);
      await page.getByLabel("no bearing on the fault").check();
      await counter.first().waitFor();
      assert.deepEqual(await counter.allTextContents(), ["1", "2", "3"]);
    },
  );

  pageTest(
    "undefined behaviour in a call is marked there, and an idle input is named",
    async (page, site) => {
      const side = (name: string, attribute: string) =>
        `define void @${name}(i8 %x, i8 %idle) {\nentry:\n  call void @g(i8 ${attribute} %x) cold, !annotation !0\n  ret void\n}\n`;
      const link = site.verifold(
        "check",
        site.write(
          "call.ll",
          `declare void @g(i8)\n${side("src", "")}${side("tgt", "noundef")}!0 = !{!"note"}`,
        ),
      );
      await site.serve();
      await page.goto(site.url + link);
      await shows(page.locator("#divergence"), "call void @g(i8 noundef %x)");
      await shows(cell(page, "target", "entry:"), "ends in undefined behaviour");
      await shows(verdictCard(page), /%idle = \S+ does not matter.*@g\(poison\)/);
    },
  );

  pageTest("of two identical instructions, the first is not blamed for the second", async (page, site) => {
    const call = "  call void @g(i8 %x)\n";
    const side = (name: string, calls: string) => `define void @${name}(i8 %x) {\n${calls}  ret void\n}\n`;
    const link = site.verifold(
      "check",
      site.write("twice.ll", `declare void @g(i8)\n${side("src", call)}${side("tgt", call + call)}`),
    );
    await site.serve();
    await page.goto(site.url + link);
    await shows(page.locator("#divergence"), "call void @g(i8 %x)");
    const calls = page.locator("td.target", { hasText: "call void @g" });
    assert.deepEqual(await calls.evaluateAll((cells) => cells.map((cell) => cell.id)), ["", "divergence"]);

    await page.route(/\/v1\/reports\/\w+$/, async (route) => {
      const report = await (await route.fetch()).json();
      report.results[0].counterexample.divergence.position = undefined;
      await route.fulfill({ json: report });
    });
    await page.reload();
    await shows(page.locator("#divergence"), "call void @g(i8 %x)");
    assert.deepEqual(
      await page.locator("td.target .callout").allTextContents(),
      Array(2).fill("The sides part at one of 2 lines like this."),
    );
  });

  pageTest("a pipeline's report opens at the pass at fault", async (page, site) => {
    const link = storeFaultyPass(site);
    await site.serve();
    await page.goto(site.url + link);
    await shows(verdictCard(page), /^refuted@fat instcombine/);
    await shows(cell(page, "target", "shl nsw").locator(".value"), "poison");
    assert.equal(await cell(page, "source", "%unused").count(), 0);

    await page.getByRole("button", { name: "Input to output" }).click();
    await page.reload();
    await cell(page, "source", "%unused").waitFor();
    assert.equal(await page.locator("td .value").count(), 0);
  });

  pageTest("of many functions the worst comes first, and each has a link", async (page, site) => {
    const ir =
      define("src_ok", "mul i8 %x, 2") +
      define("tgt_ok", "shl i8 %x, 1") +
      wrongPair() +
      define("src_alone", "or i8 %x, 9");
    const link = site.verifold("check", site.write("many.ll", ir));
    await site.serve();
    await page.goto(site.url + link);
    await shows(verdictCard(page), /^refuted@src → @tgt/);
    await page.getByLabel("Function").selectOption("src_ok");
    await page.reload();
    await shows(verdictCard(page), /^proved@src_ok/);
    await cell(page, "target", "shl i8").waitFor();
    await page.getByLabel("Function").selectOption("src_alone");
    await cell(page, "source", "or i8 %x, 9").waitFor();
    assert.equal(await page.locator("td.target:not(.absent)").count(), 0);

    await page.goto(`${site.url}${link}?function=other`);
    await shows(page.getByRole("alert"), "no function @other");
    await page.goto(`${site.url}/r/0123`);
    await shows(page.getByRole("alert"), "There is no report 0123");
  });

  pageTest("a long function is folded to its change, and fits a narrow screen", async (page, site) => {
    const chain = Array.from(
      { length: 200 },
      (_, at) => `  %v${at + 1} = xor i8 %v${at}, ${at % 100}\n`,
    ).join("");
    const side = (name: string, attribute: string) =>
      `define i8 @${name}(i8 %v0) ${attribute} {\n${chain}  call void @g()\n  ret i8 %v200\n}\n`;
    const ir = `declare void @g()\n${side("src", "cold")}${side("tgt", "cold nounwind")}`;
    const link = site.verifold("check", site.write("long.ll", ir));
    await site.serve();
    await page.setViewportSize({ width: 360, height: 700 });
    await page.goto(site.url + link);
    await shows(cell(page, "target", "attributes #0").locator("mark"), "nounwind");
    assert.equal(await cell(page, "source", "%v100 =").count(), 0);
    await page
      .getByRole("button", { name: /Show \d+ unchanged lines/ })
      .first()
      .press("Enter");
    await cell(page, "source", "%v100 =").waitFor();
    assert.equal(await page.locator("tr:focus").count(), 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });

  pageTest("of a large graph the path is drawn, with the blocks that it passed by", async (page, site) => {
    const rung = (at: number) =>
      `b${at}:\n  br i1 %c, label %b${at + 1}, label %side${at}\nside${at}:\n  unreachable\n`;
    const ladder = Array.from({ length: 100 }, (_, at) => rung(at)).join("");
    const side = (name: string, result: number) =>
      `define i8 @${name}(i1 %c) {\n${ladder}b100:\n  ret i8 ${result}\n}\n`;
    const link = site.verifold("check", site.write("ladder.ll", side("src", 1) + side("tgt", 2)));
    await site.serve();
    await page.goto(site.url + link);
    const graph = page.locator("figure").first();
    await shows(graph, "70 of 201 blocks");
    assert.equal(await graph.locator(".edge.taken").count(), 59);
    await shows(graph.locator(".edge.taken"), "%b99 to %b100");
    await shows(graph.locator(".edge:not(.taken)"), "%b99 to %side99");
  });

  pageTest("a report that the first release stored opens whole", async (page, site) => {
    const load = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(open(sys.argv[2]).read())";
    execFileSync("python3", ["-c", load, site.store, `${VERIFOLD_SOURCE_DIR}/tests/service/store_v1.sql`]);
    await site.serve();
    await page.goto(`${site.url}/search?pr=1`);
    await page.getByRole("link", { name: "@src" }).click();
    await shows(verdictCard(page), /The target is poison where the source is not.*%x = 2147483647/);
    await shows(cell(page, "source", "%r = add").locator(".value"), "-2147483648");
    await shows(cell(page, "target", "ret i32").locator(".value"), "poison");
  });
}
