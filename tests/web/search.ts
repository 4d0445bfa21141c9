import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { pageTest, shows, storeFaultyPass, wrongPair } from "./support";

async function namesFound(page: Page) {
  await page.getByRole("navigation", { name: "Pages" }).waitFor({ state: "attached" });
  return page.locator(".found .name").allTextContents();
}

export function searchTests() {
  pageTest("each filter narrows the list, and the pages cover it once", async (page, site) => {
    const numbers = Array.from({ length: 30 }, (_, number) => String(number));
    storeFaultyPass(site, "--label", "pr=8", "--label", "commit=abc");
    site.verifold(
      "check",
      site.write("many.ll", numbers.map(wrongPair).join("")),
      "--label",
      "pr=7",
      "--label",
      "repo=a&b=c",
    );
    await site.serve();
    const search = async (filters: Record<string, string>) => {
      await page.goto(`${site.url}/search`);
      for (const [field, value] of Object.entries(filters)) await page.getByLabel(field).fill(value);
      await page.keyboard.press("Enter");
      await page.waitForURL(/\?/);
      return namesFound(page);
    };
    assert.deepEqual(await search({ Commit: " abc " }), ["@f"]);
    assert.deepEqual(await search({ "Fold or pass": "instcombine" }), ["@f"]);
    assert.deepEqual(await search({ Function: "@src3", "Other label": "repo=a&b=c" }), ["@src3"]);
    assert.deepEqual(await search({ "Pull request": "7", Commit: "abc" }), []);
    await shows(page.getByRole("status"), "No stored counterexample matches");

    const first = await search({ "Pull request": "7" });
    await page.getByRole("link", { name: "Older" }).click();
    await page.waitForURL(/cursor=/);
    assert.deepEqual(
      [...first, ...(await namesFound(page))],
      numbers.map((number) => `@src${number}`).reverse(),
    );
    assert.equal(await page.getByRole("link", { name: "Older" }).count(), 0);
  });
}
