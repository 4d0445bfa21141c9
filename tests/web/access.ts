import assert from "node:assert/strict";
import { cell, pageTest, paste, prove, shows, verdictCard, wrongPair } from "./support";

export function accessTests() {
  pageTest(
    "the page loads without the token, asks for it, and keeps it out of every address",
    async (page, site) => {
      const token = "sesame-0123";
      const addresses: string[] = [];
      page.on("request", (request) => addresses.push(request.url()));
      const answer = async (text: string) => {
        await page.getByRole("dialog").getByLabel("Token", { exact: true }).fill(text);
        await page.keyboard.press("Enter");
      };
      await site.serve({ token });
      await page.goto(site.url);
      await paste(page, "IR with @src", wrongPair());
      await prove(page);
      await answer("wrong");
      await shows(page.getByRole("dialog"), "refused that token");
      await answer(token);
      await page.getByRole("link", { name: "Permanent link" }).click();
      await page.waitForURL(/\/r\//);
      await cell(page, "target", "add nsw").waitFor();

      await page.getByRole("button", { name: "Forget the token" }).click();
      await page.getByRole("dialog").press("Escape");
      await shows(page.getByRole("alert"), "needs its token");
      assert.equal(await verdictCard(page).count(), 0);
      await page.getByRole("button", { name: "Try again" }).click();
      await page.getByLabel("Keep it after this tab closes").check();
      await answer(token);
      await shows(verdictCard(page), "refuted");
      const secondTab = await page.context().newPage();
      await secondTab.goto(page.url());
      await shows(verdictCard(secondTab), "refuted");
      assert.doesNotMatch(addresses.join() + site.log, /same-0123|wrong/);
    },
  );

  pageTest("markup in names and labels stays text", async (page, site) => {
    const markup = "<b id=made>&amp;</b><img src=x>";
    const side = (flag: string) => `define i8 @"${markup}"(i8 %"x${markup}") {
      br label %"b${markup}"
    "b${markup}":
      %"r${markup}" = add ${flag} i8 %"x${markup}", 1
      ret i8 %"r${markup}"
    }`;
    const files = [site.write("<i id=made>.ll", side("")), site.write("b.ll", side("nsw"))];
    const link = site.verifold("check", ...files, "--label", `pr=${markup}`);
    const madeNothing = async () => assert.equal(await page.locator("#made, img").count(), 0);
    await site.serve();
    await page.goto(site.url + link);
    await shows(cell(page, "target", `%"r${markup}" = add nsw`).locator(".value"), "poison");
    for (const text of [`@${markup}`, `%"x${markup}" = 127`, "<i id=made>.ll"])
      await shows(verdictCard(page), text);
    assert.equal(await page.locator(".block title").last().textContent(), `%"b${markup}"`);
    await madeNothing();

    await page.getByRole("link", { name: `pr=${markup}` }).click();
    await page.getByRole("link", { name: `@${markup}` }).waitFor();
    assert.equal(await page.getByLabel("Pull request").inputValue(), markup);
    await madeNothing();

    await page.goto(site.url);
    await paste(page, "IR with @src", `define i8 @src() {\n  ret i8 %"${markup}"\n}`);
    await prove(page);
    await shows(page.locator(".complaint"), markup);
    await madeNothing();
  });

  pageTest("every page comes with a policy that allows only its own origin", async (page, site) => {
    await site.serve();
    for (const path of ["/", "/search", "/r/0123"]) {
      const policy = (await page.goto(site.url + path))?.headers()["content-security-policy"] ?? "";
      assert.match(policy, /^default-src 'none';.*require-trusted-types-for 'script'/);
      const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
      assert.deepEqual(new Set(sources), new Set(["'none'", "'self'", "'script'"]));
    }
    const licences = await page.locator("link[rel=license]").getAttribute("href");
    assert.match(
      await (await page.request.get(site.url + licences)).text(),
      /@codemirror\/view\s+MIT License/,
    );
    assert.equal((await page.request.get(`${site.url}/assets/missing.js`)).status(), 404);
  });
}
