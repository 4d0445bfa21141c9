import assert from "node:assert/strict";
import { test } from "node:test";
import { linesOf } from "../../server/web/page/report/lines";
import { rowsOf } from "../../server/web/page/report/rows";

function lines(...texts: string[]) {
  const instructions = texts.map((text) => ({ text, name: /^%\w+/.exec(text)?.[0] }));
  const blocks = [{ name: "%0", successors: [], instructions }];
  return linesOf({ header: "define i8 @f(i8 %x) {", blocks, context: [] }, "source");
}

const changes = (source: string[], target: string[]) =>
  rowsOf(lines(...source), lines(...target))
    .filter((row) => row.isChanged)
    .map((row) => [row.source?.text, row.target?.text]);

export function rowTests() {
  test("renumbering is no change", () => {
    assert.deepEqual(
      changes(["%1 = add i8 %x, 1", "ret i8 %1"], ["%1 = freeze i8 %x", "%2 = add i8 %x, 1", "ret i8 %2"]),
      [[undefined, "%1 = freeze i8 %x"]],
    );
  });

  test("another operand is a change, even under the same number", () => {
    assert.deepEqual(
      changes(["%1 = add i8 %x, 1", "ret i8 %1"], ["%1 = freeze i8 %x", "%2 = add i8 %x, 1", "ret i8 %1"]),
      [
        [undefined, "%1 = freeze i8 %x"],
        ["ret i8 %1", "ret i8 %1"],
      ],
    );
  });

  test("attribute groups are compared by what they hold", () => {
    const changed = (source: string[], target: string[]) => {
      const side = ([text = "", ...context]: string[]) =>
        linesOf(
          { header: "", blocks: [{ name: "%0", successors: [], instructions: [{ text }] }], context },
          "source",
        );
      return rowsOf(side(source), side(target)).flatMap((row) => (row.isChanged ? [row.target?.text] : []));
    };
    const source = ["call void @g() #0", "attributes #0 = { cold }"];
    const groups = ["attributes #0 = { nounwind }", "attributes #1 = { cold }"];
    assert.deepEqual(changed(source, ["call void @g() #1", ...groups]), [groups[0]]);
    assert.deepEqual(changed(source, ["call void @g() #0", ...groups]), ["call void @g() #0", groups[0]]);
  });

  test("an edited line stands beside the one of its name", () => {
    assert.deepEqual(
      changes(["%a = add i8 %x, 1", "%r = mul i8 %a, 2", "ret i8 %r"], ["%r = shl i8 %x, 1", "ret i8 %r"]),
      [
        ["%a = add i8 %x, 1", undefined],
        ["%r = mul i8 %a, 2", "%r = shl i8 %x, 1"],
      ],
    );
  });
}
