import type { Draft } from "./draft";
import clamp from "./examples/clamp.ll";
import flag from "./examples/flag.ll";
import loop from "./examples/loop.ll";
import memory from "./examples/memory.ll";
import price from "./examples/price.ll";
import proved from "./examples/proved.ll";
import select from "./examples/select.ll";
import undef from "./examples/undef.ll";

const pair = (source: string): Partial<Draft> => ({ kind: "check", source, hasSecondFile: false });

export const examples = new Map<string, Partial<Draft>>([
  ["A flag that must be dropped", pair(flag)],
  ["Poison through a select", pair(select)],
  ["Wrong only for undef", pair(undef)],
  ["A load moved over a store", pair(memory)],
  ["Overflow in a loop", pair(loop)],
  ["A right rewrite", pair(proved)],
  ["Folds: a select and its condition", { kind: "fold", ir: price, folds: "" }],
  ["Pipeline: from branches to smax", { kind: "opt", ir: clamp, passes: "sroa,simplifycfg,instcombine" }],
]);

/** The title of the example that the draft still is, or else nothing. */
export function exampleIn(draft: Draft) {
  const isKept = ([key, value]: [string, unknown]) => draft[key as keyof Draft] === value;
  return [...examples].find(([, example]) => Object.entries(example).every(isKept))?.[0] ?? "";
}

export const firstDraft: Draft = {
  kind: "check",
  source: flag,
  target: "",
  hasSecondFile: false,
  ir: price,
  folds: "",
  passes: "default<O2>",
  timeout: "",
  labels: "",
  no_undef_inputs: false,
  no_poison_inputs: false,
  suggest_flags: false,
  ignore_cost: false,
};
