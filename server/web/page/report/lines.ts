// One side of the diff: a listing's lines, with what the counterexample did on each.

import type { Block, Counterexample, Divergence, Listing, NamedValue, Side } from "../types";

export interface Line {
  kind: "frame" | "label" | "instruction" | "context";
  text: string;
  /** The value, block, attribute group or metadata node that the line defines. */
  name?: string;
  /** One for each time that it ran, as far as the trace goes. */
  values: NamedValue[];
  /** Where a branch went, or how often a block was entered. */
  remark?: string;
  isSkipped?: boolean;
  /** If the report fits several lines, each has it, with its `rank` among those `candidates`. */
  divergence?: Divergence & { rank: number; candidates: number };
}

const endsWithoutReturning = ["undefined behaviour", "does not return", "unwinds"];

function grouped<Item, Value>(items: Item[], entry: (item: Item, index: number) => [string, Value]) {
  const groups = new Map<string, Value[]>();
  for (const [key, value] of items.map(entry)) groups.get(key)?.push(value) ?? groups.set(key, [value]);
  return groups;
}

/** For each block on the path, the block that came next each time. */
export const departuresOf = (path: string[]) => grouped(path, (block, index) => [block, path[index + 1]]);

function describeVisits(departures: (string | undefined)[], result?: string) {
  const parts = departures.length > 1 ? [`entered ${departures.length} times`] : [];
  if (departures.includes(undefined) && result === "undefined behaviour")
    parts.push("ends in undefined behaviour");
  return parts.join(", ");
}

function describeBranches(departures: (string | undefined)[]) {
  const taken = [...grouped(departures, (next) => [next ?? "", next])].filter(([next]) => next);
  return taken.map(([next, { length }]) => `to ${next}${length > 1 ? ` ×${length}` : ""}`).join(", ");
}

/** A listing numbers attributes and metadata afresh, and may wrap an instruction. */
const essence = (instruction: string) => instruction.replace(/, ![\w.]+ !\d+|#\d+|\s/g, "");

/** An older report knows an instruction with no name only by its text, which others may share. */
function positionsOf(divergence: Divergence, block: Block) {
  if (divergence.block !== block.name) return [];
  if (divergence.position) return [divergence.position - 1];
  const wanted = essence(divergence.instruction);
  return block.instructions.flatMap(({ name, text }, position) =>
    (divergence.name ? name === divergence.name : essence(text) === wanted) ? [position] : [],
  );
}

export function linesOf(listing: Listing | undefined, side: Side, example?: Counterexample): Line[] {
  if (!listing) return [];
  const run = example?.[side];
  const path = run?.path ?? [];
  const departures = departuresOf(path);
  const traced = grouped(run?.trace ?? [], (value) => [value.name, value]);
  const divergence = example?.divergence?.side === side ? example.divergence : undefined;

  const lines: Line[] = [{ kind: "frame", text: listing.header, values: [] }];
  for (const block of listing.blocks) {
    const visits = departures.get(block.name) ?? [];
    const isSkipped = path.length > 0 && visits.length === 0;
    const partsAt = divergence ? positionsOf(divergence, block) : [];
    // LLVM prints no label for an unnamed entry block.
    if (block !== listing.blocks[0] || !/^%\d+$/.test(block.name)) {
      const remark = isSkipped ? "not run" : describeVisits(visits, run?.result);
      lines.push({
        kind: "label",
        text: `${block.name.slice(1)}:`,
        name: block.name,
        values: [],
        remark,
        isSkipped,
      });
    }
    for (const [position, { text, name }] of block.instructions.entries()) {
      const line: Line = { kind: "instruction", text, name, values: traced.get(name ?? "") ?? [], isSkipped };
      const rank = partsAt.indexOf(position);
      if (divergence && rank >= 0) line.divergence = { ...divergence, rank, candidates: partsAt.length };
      if (run && position === block.instructions.length - 1) {
        if (block.successors.length > 1) line.remark = describeBranches(visits);
        const returns = path.at(-1) === block.name && !endsWithoutReturning.includes(run.result);
        if (returns && /^ret (?!void)/.test(text)) line.values = [{ name: "", type: "", value: run.result }];
      }
      lines.push(line);
    }
  }
  lines.push({ kind: "frame", text: "}", values: [] });
  return lines.concat(
    listing.context.map((text) => ({
      kind: "context",
      text,
      name: /^(?:attributes )?([#!]\d+) =/.exec(text)?.[1],
      values: [],
    })),
  );
}
