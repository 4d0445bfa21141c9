// One process, so that every test shares one browser.

import { after, describe } from "node:test";
import { accessTests } from "./access";
import { playgroundTests } from "./playground";
import { reportTests } from "./report";
import { rowTests } from "./rows";
import { searchTests } from "./search";
import { closeBrowser } from "./support";

describe("the web page", () => {
  after(closeBrowser);
  describe("diff rows", rowTests);
  describe("playground", playgroundTests);
  describe("report", reportTests);
  describe("search", searchTests);
  describe("access", accessTests);
});
