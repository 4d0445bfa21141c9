import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { cell, define, pageTest, paste, pasteHere, prove, shows, verdictCard, wrongPair } from "./support";

async function showsWrongPair(page: Page) {
  await shows(verdictCard(page), /refuted.*%x = 127.*source gives-128.*target givespoison/);
  await shows(cell(page, "source", "%r = add").locator(".value"), "-128");
  await shows(cell(page, "target", "%r = add").locator(".value"), "poison");
  assert.deepEqual(await page.locator("mark").allTextContents(), ["nsw"]);
}

async function tabTo(page: Page, selector: string) {
  for (let presses = 0; presses < 30; ++presses) {
    await page.keyboard.press("Tab");
    if (await page.locator(selector).and(page.locator(":focus")).count()) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

export function playgroundTests() {
  pageTest(
    "a pasted pair is refuted, has a link that lasts, and is found by its label",
    async (page, site) => {
      await site.serve();
      await page.goto(site.url);
      await paste(page, "IR with @src", wrongPair());
      await page.getByLabel("Labels").fill("pr=1234, commit=5f1c09a");
      await prove(page);
      await showsWrongPair(page);

      await page.getByRole("link", { name: "Permanent link" }).click();
      await page.waitForURL(/\/r\/[0-9a-f]{16}$/);
      await showsWrongPair(page);
      const link = new URL(page.url()).pathname;
      await site.stop();
      await site.serve();
      await page.goto(site.url + link);
      await page.reload();
      await showsWrongPair(page);

      await page.getByRole("link", { name: "Counterexamples" }).click();
      await page.getByLabel("Pull request").fill("1234");
      await page.getByRole("button", { name: "Search" }).click();
      await page.waitForURL(/pr=1234/);
      await page.getByRole("link", { name: "@src" }).click();
      await showsWrongPair(page);
      assert.equal(new URL(page.url()).pathname, link);

      await page.getByRole("link", { name: "Edit in the playground" }).click();
      await shows(page.getByRole("textbox", { name: "IR with @src" }), "add nsw i8 %x, 1");
    },
  );

  pageTest("an error shows at its line, in its own editor, until the next edit", async (page, site) => {
    await site.serve();
    await page.goto(site.url);
    await page.getByLabel("Target in a second file").check();
    await paste(page, "Source IR", define("f", "add i8 %x, 1"));
    await paste(page, "Target IR", define("f", "add i8 %x, %missing").replace("%r =", '%"é" ='));
    await prove(page);
    await shows(
      page.getByRole("alert"),
      /^Line 2 of the target, column \d+: use of undefined value '%missing'/,
    );
    await shows(page.getByRole("textbox", { name: "Target IR" }).locator(".faulty"), "%missing");
    await shows(page.locator(".complaint"), "use of undefined value");
    await page.keyboard.type("HERE");
    await shows(page.getByRole("textbox", { name: "Target IR" }), "%x, HERE%missing");
    assert.equal(await page.locator(".faulty").count(), 0);

    await page.getByLabel("Labels").fill("oops");
    await prove(page);
    await shows(page.getByRole("alert"), "must be KEY=VALUE, not oops");
    await page.getByLabel("Labels").fill("");
    await site.stop();
    await prove(page);
    await shows(page.getByRole("alert"), "The server does not answer");
  });

  pageTest("every example does what its title says", async (page, site) => {
    const expected = new Map([
      ["A flag that must be dropped", /^refuted.*poison/],
      ["Poison through a select", /^refuted.*%x = poison/],
      ["Wrong only for undef", /^refuted.*%x = undef/],
      ["A load moved over a store", /^refuted.*ptr %q/],
      ["Overflow in a loop", /^refuted.*%n = \d/],
      ["A right rewrite", /^proved@src/],
      ["Folds: a select and its condition", /^proved@price/],
      ["Pipeline: from branches to smax", /^proved@clamp/],
    ]);
    await site.serve();
    await page.goto(site.url);
    const picker = page.getByLabel("Example");
    await picker.waitFor();
    assert.deepEqual((await picker.locator("option").allTextContents()).slice(1), [...expected.keys()]);
    for (const [title, verdict] of expected) {
      await picker.selectOption(title);
      await prove(page);
      await shows(verdictCard(page), verdict);
      await page.locator("td.changed").first().waitFor();
    }
    await cell(page, "target", "call i32 @llvm.smax").waitFor();
  });

  pageTest("the options reach the prover, and the draft outlives a reload", async (page, site) => {
    await site.serve();
    await page.goto(site.url);
    await page.getByLabel("Example").selectOption("Wrong only for undef");
    await page.getByLabel("No undef inputs").check();
    await page.getByLabel("Timeout").fill("7.5");
    await prove(page);
    await shows(verdictCard(page), /^proved.*assumes that no input is undef/);
    await shows(page.locator("details"), "timeout=7.5");
    await page.reload();
    await shows(page.getByRole("textbox", { name: "IR with @src" }), "mul i8 %x, 2");

    await paste(page, "IR with @src", define("src", "mul nuw i8 %x, 2") + define("tgt", "shl i8 %x, 1"));
    await page.getByLabel("Suggest flags").check();
    await prove(page);
    await shows(verdictCard(page).getByRole("listitem"), "nuw on %r");

    await page.getByRole("radio", { name: "Folds" }).check();
    await page.getByLabel("Fold or family").selectOption("loop");
    await prove(page);
    await shows(verdictCard(page), "Nothing changed");
    await page.getByLabel("Fold or family").selectOption("binop");
    await prove(page);
    await cell(page, "target", "i32 65").waitFor();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download the rewritten module" }).click();
    assert.match(
      (await (await (await download).createReadStream()).toArray()).join(""),
      /define i32 @price.*i32 65/s,
    );
  });

  pageTest("the keyboard alone is enough, and the editor does not trap it", async (page, site) => {
    await site.serve();
    await page.goto(site.url);
    await page.getByRole("textbox", { name: "IR with @src" }).waitFor();
    await tabTo(page, "[type=radio]");
    await page.keyboard.press("ArrowRight");
    await page.getByRole("textbox", { name: "IR to rewrite" }).waitFor();
    await page.keyboard.press("ArrowLeft");
    await tabTo(page, ".cm-content");
    await pasteHere(page, wrongPair());
    await page.keyboard.press("Control+Enter");
    await showsWrongPair(page);
    await tabTo(page, "a:text('Permanent link')");
    await page.keyboard.press("Enter");
    await page.waitForURL(/\/r\//);
    await showsWrongPair(page);
  });

  pageTest("a server that keeps nothing still shows the values", async (page, site) => {
    await site.serve({ flags: ["--no-cache"] });
    await page.goto(site.url);
    await paste(page, "IR with @src", wrongPair());
    await prove(page);
    await shows(page.getByRole("article"), /keeps no reports.*Source.*%r = -128.*Target.*%r = poison/);
  });

  pageTest("the theme follows the system until one is chosen", async (page, site) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await site.serve();
    await page.goto(site.url);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
    await page.getByLabel("Theme").selectOption("Light");
    await page.reload();
    await page.getByLabel("Theme").waitFor();
    assert.equal(await background(), light);
  });
}
